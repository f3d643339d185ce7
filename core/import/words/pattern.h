#pragma once

#include <QRegularExpression>

namespace benchscope::reading {

/// Matches in any letter case.
[[nodiscard]] inline QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Whole words in any letter case, where a space stands for any joint: "avg latency" finds `Avg_Latency` too.
[[nodiscard]] inline QRegularExpression words(QString alternatives) {
    return anyCase(R"((?<![\p{L}\d])(?:)" + alternatives.replace(u' ', R"([\s_.-]*)") + R"()(?![\p{L}\d]))");
}

/// The same for a whole text.
[[nodiscard]] inline QRegularExpression onlyWords(QString alternatives) {
    return anyCase(R"(^[\s_]*(?:)" + alternatives.replace(u' ', R"([\s_.-]*)") + R"()[\s_.:]*$)");
}

/// Removes every match from `text`, and tells whether there was one.
inline bool take(QString& text, const QRegularExpression& pattern) {
    const bool found = text.contains(pattern);
    if (found) {
        text.replace(pattern, " ");
    }
    return found;
}

} // namespace benchscope::reading
