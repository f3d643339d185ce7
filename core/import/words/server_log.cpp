#include "core/import/words/server_log.h"

#include "core/formats/time_zones.h"

#include <QDateTime>
#include <QRegularExpression>

namespace benchscope::reading {

namespace {

void readTime(const QString& line, qsizetype messageAt, LoggedCheckpoint& checkpoint) {
    static const QRegularExpression calendar(R"((\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(\.\d+)?)"
                                             R"((?: ?(?!LOG\b)([A-Z]{1,5}\b|[+-]\d\d(?::?\d\d)?))?)");
    static const QRegularExpression epoch(R"((?<![\d.])\d{10}\.\d{3}\b)");
    // In jsonlog the keys could come in any order.
    const qsizetype key = line.indexOf(u"\"timestamp\"");
    const QString prefix = key >= 0 ? line.mid(key) : line.left(messageAt);
    if (const auto match = calendar.match(prefix); match.hasMatch()) {
        const auto time = QDateTime::fromString(match.captured(1) + u'T' + match.captured(2) + u'Z', Qt::ISODate);
        if (time.isValid()) {
            checkpoint.wallClock = static_cast<double>(time.toSecsSinceEpoch()) + match.captured(3).toDouble();
            checkpoint.zone = match.captured(4);
            checkpoint.offsetsS = utcOffsetsOf(checkpoint.zone);
        }
    } else if (const auto seconds = epoch.match(prefix); seconds.hasMatch()) {
        checkpoint.wallClock = seconds.captured().toDouble();
        checkpoint.offsetsS = {0};
    }
}

} // namespace

bool isServerLine(const QString& line) {
    return line.contains(u"LOG:  ") || line.contains(u",LOG,") || line.contains(u"\"error_severity\"") ||
           line.contains(u"STATEMENT:  ");
}

std::optional<LoggedCheckpoint> checkpointIn(const QString& line) {
    // By its shape and not by its words, which `lc_messages` translates.
    static const QRegularExpression shape(
        R"((?<![\d.])(\d{1,12}) ?[^\d(（]{0,40}[(（]\d+[.,]\d ?%[)）][^=]{0,300}?)"
        R"([=:] ?(\d+[.,]\d{3})[^=:]{1,40}[=:] ?(\d+[.,]\d{3})[^=:]{1,40}[=:] ?(\d+[.,]\d{3}))");
    if (!line.contains(u"%)") && !line.contains(u"%）")) {
        return std::nullopt;
    }
    const auto match = shape.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto seconds = [&](int group) { return match.captured(group).replace(u',', u'.').left(16).toDouble(); };
    LoggedCheckpoint checkpoint{.figures = {.buffers = match.captured(1).toLongLong(),
                                            .writeS = seconds(2),
                                            .syncS = seconds(3),
                                            .totalS = seconds(4)}};
    readTime(line, match.capturedStart(), checkpoint);
    return checkpoint;
}

} // namespace benchscope::reading
