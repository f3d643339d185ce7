#include "core/import/words/server_log.h"

#include <QDateTime>
#include <QRegularExpression>

#include <set>

namespace benchscope::reading {

namespace {

/// A log without milliseconds gives the start of one event twice, up to a second apart.
constexpr double sameStartS = 1.01;

struct LoggedTime {
    double wallClock = 0;
    QString zone;
};

const QRegularExpression& loggedCalendar() {
    static const QRegularExpression calendar(R"((\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(\.\d+)?)"
                                             R"((?: ?(?!LOG\b|ERROR\b|FATAL\b)([A-Z]{1,5}\b|[+-]\d\d(?::?\d\d)?))?)");
    return calendar;
}

std::optional<LoggedTime> loggedTime(const QString& line, qsizetype messageAt) {
    static const QRegularExpression epoch(R"((?<![\d.])\d{10}\.\d{3}\b)");
    // In jsonlog the keys could come in any order.
    const qsizetype key = line.indexOf(u"\"timestamp\"");
    const QString prefix = key >= 0 ? line.mid(key) : line.left(messageAt);

    if (const auto match = loggedCalendar().match(prefix); match.hasMatch()) {
        const auto time = QDateTime::fromString(match.captured(1) + u'T' + match.captured(2) + u'Z', Qt::ISODate);
        const double wallClock = static_cast<double>(time.toSecsSinceEpoch()) + match.captured(3).toDouble();
        return time.isValid() ? std::optional(LoggedTime{wallClock, match.captured(4)}) : std::nullopt;
    }
    const auto seconds = epoch.match(prefix);
    return seconds.hasMatch() ? std::optional(LoggedTime{seconds.captured().toDouble(), "UTC"}) : std::nullopt;
}

/// Where the text of a message of the level LOG begins, or -1.
qsizetype logMessageAt(const QString& line) {
    static const QRegularExpression level(R"(LOG:  (?:00000: )?|,LOG,00000,"|"message": ?")");
    const auto match = level.match(line);
    return match.hasMatch() ? match.capturedEnd() : -1;
}

bool isServerLine(const QString& line) {
    return line.contains(u"LOG:  ") || line.contains(u",LOG,") || line.contains(u"\"error_severity\"") ||
           line.contains(u"STATEMENT:  ");
}

/// csvlog does not indent the further lines of a message, and other text may follow one that was cut short.
bool goesOnWithReport(const QString& line) {
    static const QRegularExpression figure(R"(^\t|^[^:：]{3,80}[:：]\D*\d)");
    static const QRegularExpression pgbench("^(?:number of|scaling factor|duration:|progress:|tps|latency)");
    return line.contains(figure) && !line.contains(pgbench);
}

QRegularExpressionMatch matchAt(const QRegularExpression& shape, const QString& line, qsizetype at) {
    return shape.match(line, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
}

double loggedNumber(QString text) {
    return text.replace(u',', u'.').left(16).toDouble();
}

/// An event that was logged when it had lasted for `durationS`.
ServerEvent eventEndingAt(const std::optional<LoggedTime>& time, double durationS) {
    if (!time) {
        return {};
    }
    return {.span = std::pair(time->wallClock - durationS, time->wallClock), .zone = time->zone};
}

void addCheckpoints(std::vector<Checkpoint> more, std::vector<Checkpoint>& all) {
    std::ranges::move(more, std::back_inserter(all));
    std::ranges::stable_sort(all, {}, &Checkpoint::startEpoch);

    // One file of a rotated log may hold the start of a checkpoint, and the next its end.
    std::vector<Checkpoint> distinct;
    for (const Checkpoint& next : all) {
        Checkpoint* last = distinct.empty() ? nullptr : &distinct.back();
        const bool startsAlike =
            last != nullptr && last->startEpoch && *next.startEpoch - *last->startEpoch < sameStartS;
        const bool bothEnd = startsAlike && last->buffers && next.buffers;
        if (!startsAlike ||
            (bothEnd && std::pair(last->buffers, last->totalS) != std::pair(next.buffers, next.totalS))) {
            distinct.push_back(next);
        } else if (!last->buffers && next.endEpoch) {
            *last = next;
        }
    }
    all = std::move(distinct);
}

void addActivities(std::vector<Activity> more, std::vector<Activity>& all) {
    const auto order = [](const Activity& activity) {
        return std::tie(activity.startEpoch, activity.kind, activity.subject, activity.endEpoch);
    };
    std::ranges::sort(more, {}, order);
    std::ranges::sort(all, {}, order);

    // Equal waits in one log are those of several processes, and a union keeps their number.
    std::vector<Activity> both;
    std::ranges::set_union(all, more, std::back_inserter(both), {}, order, order);

    // A log that was copied during a wait has no end for it, and a later copy has.
    std::set<std::pair<QString, double>> endedStarts;
    for (const Activity& activity : both) {
        if (activity.endEpoch) {
            endedStarts.emplace(activity.subject, activity.startEpoch);
        }
    }
    std::erase_if(both, [&](const Activity& activity) {
        constexpr double roundingS = 0.005;
        const auto next = endedStarts.lower_bound({activity.subject, activity.startEpoch - roundingS});
        return !activity.endEpoch && next != endedStarts.end() &&
               *next <= std::pair(activity.subject, activity.startEpoch + roundingS);
    });
    all = std::move(both);
}

} // namespace

ServerEvent ServerEvent::inUnixTime(int offsetS) const {
    const auto shift = [&](std::optional<double> time) { return time ? std::optional(*time - offsetS) : std::nullopt; };
    ServerEvent shifted{what, std::pair(span->first - offsetS, span->second - offsetS), "UTC"};
    std::visit(
        [&](auto& event) {
            event.startEpoch = shifted.span->first;
            event.endEpoch = shift(event.endEpoch);
        },
        shifted.what);
    return shifted;
}

ServerLogReader::Finding ServerLogReader::read(const QString& line) {
    if (readCheckpointEnd(line)) {
        return Finding::Event;
    }
    if (!isServerLine(line)) {
        if (m_vacuum && goesOnWithReport(line)) {
            readVacuumEnd(line);
            return Finding::Event;
        }
        endCancelledWait(line);
        return Finding::OtherText;
    }

    m_vacuum.reset();
    m_lastLine = line;
    const qsizetype at = logMessageAt(line);
    if (at >= 0 && (readCheckpointStart(line, at) || readLockWait(line, at) || readVacuumStart(line, at))) {
        return Finding::Event;
    }
    endCancelledWait(line);
    return Finding::ServerLine;
}

bool ServerLogReader::readCheckpointEnd(const QString& line) {
    static const QRegularExpression shape(
        R"((?<![\d.])(\d{1,12}) ?[^\d(（]{0,40}[(（]\d+[.,]\d ?%[)）][^=]{0,300}?)"
        R"([=:] ?(\d+[.,]\d{3})[^=:]{1,40}[=:] ?(\d+[.,]\d{3})[^=:]{1,40}[=:] ?(\d+[.,]\d{3}))");
    if (!line.contains(u"%)") && !line.contains(u"%）")) {
        return false;
    }
    const auto match = shape.match(line);
    if (!match.hasMatch()) {
        return false;
    }

    const auto time = loggedTime(line, match.capturedStart());
    const double totalS = loggedNumber(match.captured(4));
    ServerEvent event = eventEndingAt(time, totalS);
    event.what = Checkpoint{.endEpoch = time ? std::optional(time->wallClock) : std::nullopt,
                            .buffers = match.captured(1).toLongLong(),
                            .writeS = loggedNumber(match.captured(2)),
                            .syncS = loggedNumber(match.captured(3)),
                            .totalS = totalS};

    if (const auto begun = std::exchange(m_checkpoint, std::nullopt)) {
        m_events[*begun] = std::move(event);
    } else {
        m_events.push_back(std::move(event));
    }
    m_lastLine = line;
    return true;
}

bool ServerLogReader::readCheckpointStart(const QString& line, qsizetype messageAt) {
    // The flags are never translated.
    static const QRegularExpression shape(
        R"((?:checkpoint starting:|(?!statement)[^:："]{5,60}[:：] ?(?: ?\b(?:shutdown|end-of-recovery|immediate|fast|)"
        R"(force|wait|wal|xlog|time|flush-all|flush-unlogged))+\s*(?:"|$)))");
    if (!matchAt(shape, line, messageAt).hasMatch()) {
        return false;
    }

    ServerEvent event = eventEndingAt(loggedTime(line, messageAt), 0);
    if (m_checkpoint && m_events[*m_checkpoint].span && event.span) {
        // The server crashed in the one before.
        m_events[*m_checkpoint].span->second = event.span->first;
    }
    m_checkpoint = m_events.size();
    m_events.push_back(std::move(event));
    return true;
}

bool ServerLogReader::readLockWait(const QString& line, qsizetype messageAt) {
    static const QRegularExpression shape(
        R"([^\d:"]{0,30}(?<pid>\d+)(?=[^:"]*?(?<![A-Za-z])(?<mode>[A-Z][A-Za-z]+Lock)(?![A-Za-z]))"
        R"((?<object> on [^:"]+?(?= of database| by rearranging| after))?)[^:"]*?(?<![\d,])(?<ms>\d+[.,]\d{3}) ?\p{L})");
    const auto match = line.contains(u"Lock") ? matchAt(shape, line, messageAt) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return false;
    }

    ServerEvent event = eventEndingAt(loggedTime(line, messageAt), loggedNumber(match.captured("ms")) / 1000);
    Activity wait{.kind = Activity::Kind::LockWait, .subject = match.captured("mode") + match.captured("object")};
    const bool goesOn = match.capturedView().contains(u"still waiting") || match.capturedView().contains(u"avoided");
    if (event.span && !goesOn) {
        wait.endEpoch = event.span->second;
    }
    event.what = wait;

    const auto [last, isFirst] = m_waits.try_emplace(match.captured("pid").toLongLong(), m_events.size());
    if (!isFirst && event.span && m_events[last->second].span) {
        ServerEvent& earlier = m_events[last->second];
        auto& earlierWait = std::get<Activity>(earlier.what);
        const double slackS = earlierWait.endEpoch ? -0.01 : sameStartS;
        if (earlierWait.subject == wait.subject && event.span->first < earlier.span->second + slackS) {
            earlier = std::move(event);
            return true;
        }
        earlierWait.endEpoch = earlier.span->second;
    }
    last->second = m_events.size();
    m_events.push_back(std::move(event));
    return true;
}

/// A wait that times out ends with an error of its process, and no word on the lock.
void ServerLogReader::endCancelledWait(const QString& line) {
    static const QRegularExpression error(R"((?:ERROR|FATAL)(?::  |,|"))");
    static const QRegularExpression number(R"((?<![\w.])\d+(?![\w.]))");
    const qsizetype at = m_waits.empty() ? -1 : line.indexOf(error);
    const auto time = at < 0 ? std::nullopt : loggedTime(line, at);
    if (!time) {
        return;
    }

    const QString prefix = line.left(at).remove(loggedCalendar());
    for (const auto& match : number.globalMatch(prefix)) {
        const auto waiting = m_waits.extract(match.captured().toLongLong());
        if (waiting.empty()) {
            continue;
        }
        ServerEvent& event = m_events[waiting.mapped()];
        if (auto& wait = std::get<Activity>(event.what); event.span && !wait.endEpoch) {
            event.span->second = std::max(event.span->second, time->wallClock);
            wait.endEpoch = event.span->second;
        }
    }
}

bool ServerLogReader::readVacuumStart(const QString& line, qsizetype messageAt) {
    static const QRegularExpression shape(R"((?<before>[^:"«»]{1,80})(?:\\?"|""|« ?|»)[^."«»]+\.)"
                                          R"((?<table>[^."«»]+\.[^"«»\\]+?)(?:""|\\?"| ?»|«)(?<after>[^:"]{0,30}):)");
    const auto match =
        line.contains(u"vacuum", Qt::CaseInsensitive) ? matchAt(shape, line, messageAt) : QRegularExpressionMatch();
    if (!(match.captured("before") + match.captured("after")).contains(u"vacuum", Qt::CaseInsensitive)) {
        return false;
    }

    m_vacuum = eventEndingAt(loggedTime(line, messageAt), 0);
    m_vacuum->what = Activity{.kind = Activity::Kind::Vacuum, .subject = match.captured("table")};
    readVacuumEnd(line);
    return true;
}

void ServerLogReader::readVacuumEnd(const QString& line) {
    // The time that passed is the last of three.
    static const QRegularExpression usage(R"(CPU(?:\D{1,40}(\d+[.,]\d\d)){3})");
    const auto match = usage.match(line);
    if (!match.hasMatch()) {
        return;
    }

    if (auto& span = m_vacuum->span) {
        span->first -= loggedNumber(match.captured(1));
        std::get<Activity>(m_vacuum->what).endEpoch = span->second;
    }
    m_events.push_back(*std::exchange(m_vacuum, std::nullopt));
}

std::vector<ServerEvent> ServerLogReader::finish() {
    const auto lastTime = loggedTime(m_lastLine, logMessageAt(m_lastLine));
    const auto lastsToTheEnd = [&](ServerEvent& event, double leastS) {
        if (event.span) {
            event.span->second = std::max(event.span->second + leastS, lastTime ? lastTime->wallClock : 0);
        }
    };

    // A quiet server logs nothing during a checkpoint, which by default it spreads over five minutes.
    constexpr double defaultCheckpointS = 300;
    if (m_checkpoint) {
        lastsToTheEnd(m_events[*m_checkpoint], defaultCheckpointS);
    }
    for (const auto& [pid, index] : m_waits) {
        if (!std::get<Activity>(m_events[index].what).endEpoch) {
            lastsToTheEnd(m_events[index], 0);
        }
    }
    return std::move(m_events);
}

void addEvents(std::span<const ServerEvent> events, Run& run) {
    std::vector<Checkpoint> checkpoints;
    std::vector<Activity> activities;
    for (const ServerEvent& event : events) {
        if (const auto* checkpoint = std::get_if<Checkpoint>(&event.what)) {
            checkpoints.push_back(*checkpoint);
        } else {
            activities.push_back(std::get<Activity>(event.what));
        }
    }

    addCheckpoints(std::move(checkpoints), run.checkpoints);
    addActivities(std::move(activities), run.activities);
}

} // namespace benchscope::reading
