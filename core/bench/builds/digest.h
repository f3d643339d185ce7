#pragma once

#include <QStringList>

// The SHA-256 digests by which builds, datasets and jobs are known. Studies hold them, so they must not change.
namespace benchscope::bench {

/// The whole digest, as bytes.
[[nodiscard]] QByteArray digestOf(const QStringList& parts);

/// The first twelve hex digits.
[[nodiscard]] QString shortDigest(const QByteArray& bytes);
/// The same for a file's content; empty if that cannot be read.
[[nodiscard]] QString fileDigest(const QString& path);

} // namespace benchscope::bench
