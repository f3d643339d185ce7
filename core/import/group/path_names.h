#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// What the names in paths say. Thousands of paths share their parts, so it remembers those.
class PathReader {
public:
    /// A label for each folder, and last for the file.
    [[nodiscard]] std::vector<Label> read(const QString& path, bool isLog);

private:
    std::map<QString, Label> m_labels;
};

/// A number in a name, as one run has it.
struct NumberInName {
    QString text;
    const Run* run = nullptr;
};

/// What the numbers in one place of several names stand for: the parameter whose value each of them is, `repeat` if
/// they count 1, 2, 3, `_` if they give the server's version, and empty if nothing explains them.
[[nodiscard]] QString meaningOf(std::span<const NumberInName> numbers);

/// The text before, between and after the numbers at even places, and the numbers at odd ones.
[[nodiscard]] QStringList splitAtNumbers(const QString& name);

} // namespace benchscope::reading
