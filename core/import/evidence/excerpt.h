#pragma once

#include <QStringList>

#include <string_view>
#include <vector>

namespace benchscope {

/// The start of one file as text, to show beside what was read from it.
struct Excerpt {
    struct Line {
        QString text;
        bool isRead = false;
    };

    QString path;
    /// Empty if the file is no text. Very long lines lose their end.
    std::vector<Line> lines;
    /// The file goes on after the last line.
    bool isCut = false;
};

namespace reading {

/// The numbers of the first and the last line, from 1.
using LineRange = std::pair<qint64, qint64>;

/// `head` is the first bytes of the file, and `isWhole` tells that there are no more.
[[nodiscard]] Excerpt excerptOf(const QString& path, std::string_view head, bool isWhole);
void markAsRead(Excerpt& excerpt, LineRange lines);

} // namespace reading
} // namespace benchscope
