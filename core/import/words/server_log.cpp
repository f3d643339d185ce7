#include "core/import/words/server_log.h"

#include <QDateTime>
#include <QRegularExpression>

namespace benchscope::reading {

namespace {

std::vector<int> offsetsOf(const QString& zone) {
    static const std::multimap<QString, double> hours{
        {"UTC", 0},     {"GMT", 0},   {"Z", 0},     {"UCT", 0},   {"WET", 0},   {"WEST", 1},   {"BST", 1},
        {"CET", 1},     {"CEST", 2},  {"MET", 1},   {"MEST", 2},  {"EET", 2},   {"EEST", 3},   {"MSK", 3},
        {"WAT", 1},     {"CAT", 2},   {"SAST", 2},  {"EAT", 3},   {"IST", 5.5}, {"IST", 1},    {"IST", 2},
        {"IDT", 3},     {"PKT", 5},   {"WIB", 7},   {"WITA", 8},  {"WIT", 9},   {"HKT", 8},    {"SGT", 8},
        {"CST", 8},     {"CST", -6},  {"CST", -5},  {"JST", 9},   {"KST", 9},   {"AWST", 8},   {"ACST", 9.5},
        {"ACDT", 10.5}, {"AEST", 10}, {"AEDT", 11}, {"NZST", 12}, {"NZDT", 13}, {"HST", -10},  {"AKST", -9},
        {"AKDT", -8},   {"PST", -8},  {"PST", 8},   {"PDT", -7},  {"MST", -7},  {"MDT", -6},   {"CDT", -5},
        {"CDT", -4},    {"EST", -5},  {"EDT", -4},  {"AST", -4},  {"ADT", -3},  {"NST", -3.5}, {"NDT", -2.5},
        {"BRT", -3}};
    if (zone.startsWith(u'+') || zone.startsWith(u'-')) {
        const QString digits = zone.mid(1).remove(u':');
        return {(zone.startsWith(u'-') ? -1 : 1) * (digits.left(2).toInt() * 3600 + digits.mid(2).toInt() * 60)};
    }

    std::vector<int> offsets;
    for (auto [at, end] = hours.equal_range(zone); at != end; ++at) {
        offsets.push_back(static_cast<int>(at->second * 3600));
    }
    return offsets;
}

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
            checkpoint.offsetsS = offsetsOf(checkpoint.zone);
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
