#pragma once

#include "core/import/source/byte_stream.h"

#include <QJsonObject>

namespace benchscope::reading {

/// A line of text without what mail, terminals and containers put around it.
struct Line {
    QString text;
    qint64 number = 0;
    int quoteDepth = 0;
    /// The container that wrote it, where a prefix says so.
    QString writer;
    /// The last line of a file that does not end with a line break.
    bool unterminated = false;
};

/// The first bytes of a file as text, to recognise it by.
[[nodiscard]] QString decoded(std::string_view head);

/// Calls `visit` for each line, whether it ends in LF, CRLF or CR. Of several empty lines it gives the first.
/// Text that is neither UTF-8 nor marked as UTF-16 is an error.
[[nodiscard]] Result<void> forEachLine(ByteStream& stream, const std::function<Result<void>(const Line&)>& visit);

/// Empty if the document is a list.
[[nodiscard]] Result<QJsonObject> readJsonObject(ByteStream& stream);

} // namespace benchscope::reading
