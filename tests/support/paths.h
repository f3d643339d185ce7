#pragma once

#include <QString>

namespace benchscope::test {

/// The built `benchscope`.
[[nodiscard]] QString programPath();
/// A file of the source tree, such as "tests/fixtures/study-1.benchscope".
[[nodiscard]] QString sourcePath(const QString& relative);

/// Writes a file, with the folders above it, and returns its path.
QString writeFile(const QString& path, const QByteArray& content);
[[nodiscard]] QByteArray readFile(const QString& path);

} // namespace benchscope::test
