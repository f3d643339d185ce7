#include "core/import/finds/finds.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

template <typename T>
void append(std::vector<T>& into, std::vector<T>& from) {
    into.insert(into.end(), std::move_iterator(from.begin()), std::move_iterator(from.end()));
}

/// As when `log.1` lies beside `log.1.gz`.
bool holdsCopy(const Log& log, const Log& other) {
    const QString name = withoutCompression(other.sources.front().path);
    return std::ranges::any_of(log.sources, [&](const Source& source) {
        return source.path.startsWith(name) && withoutCompression(source.path) == name;
    });
}

} // namespace

QString processName(const QString& logPath) {
    // The number of a thread follows a process id, or the extension of a renamed log.
    static const QRegularExpression thread(R"((\.\d+|\.log|\.txt)\.[1-9]\d{0,2}(?:\.log|\.txt)?$)");
    static const QRegularExpression extension(R"((\.\d+)(?:\.log|\.txt)$)");
    return withoutCompression(logPath).replace(thread, "\\1").replace(extension, "\\1");
}

bool overlap(const Log& left, const Log& right, double slackS) {
    return left.beginEpoch() < right.endEpoch() + slackS && right.beginEpoch() < left.endEpoch() + slackS;
}

void Finds::add(Log log) {
    // Process ids repeat, above all in containers, so the files must also agree in time.
    constexpr double slackS = 60;
    std::vector<Log>& named = logs[processName(log.sources.front().path)];
    const auto same = std::ranges::find_if(
        named, [&](const Log& known) { return known.layout == log.layout && overlap(known, log, slackS); });
    if (same == named.end()) {
        named.push_back(std::move(log));
    } else if (!holdsCopy(*same, log)) {
        same->add(std::move(log));
    }
}

void Finds::add(Finds more) {
    append(runs, more.runs);
    for (auto& [name, named] : more.logs) {
        for (Log& log : named) {
            add(std::move(log));
        }
    }
    append(serverLogs, more.serverLogs);
    append(skipped, more.skipped);
    emptyFiles += more.emptyFiles;
    unknownColumns += more.unknownColumns;
}

} // namespace benchscope::reading
