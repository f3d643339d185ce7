#include "core/import/evidence/evidence.h"

#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

template <typename T>
void append(std::vector<T>& into, std::vector<T>& from) {
    into.insert(into.end(), std::move_iterator(from.begin()), std::move_iterator(from.end()));
}

bool holdsFile(const Log& log, const QString& path) {
    const QString name = withoutCompression(path);
    return std::ranges::any_of(log.sources, [&](const Source& source) {
        return source.path.startsWith(name) && withoutCompression(source.path) == name;
    });
}

double sharedSeconds(const Log& left, const Log& right) {
    return std::min(left.endEpoch(), right.endEpoch()) - std::max(left.beginEpoch(), right.beginEpoch());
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

Error Candidate::leftOut(const QString& reason) const {
    return {.cause = reason, .file = source.path, .line = line > 0 ? std::optional(line) : std::nullopt};
}

void Evidence::add(Log log) {
    // Process ids repeat, above all in containers, so the files of one run must also agree in time.
    constexpr double slackS = 60;
    constexpr std::size_t mostCompared = 1000;
    const QString path = log.sources.front().path;
    append(leftOut, log.leftOut);
    log.leftOut.clear();

    std::vector<Log>& named = logs[processName(path)];
    Log* best = nullptr;
    for (Log& known : std::span(named).last(std::min(named.size(), mostCompared))) {
        const bool isSameFile = holdsFile(known, path);
        const bool isSameTime = known.totals.beginUs <= log.totals.beginUs && known.totals.endUs >= log.totals.endUs;
        const bool isOtherPacking = std::ranges::find(known.sources, path, &Source::path) == known.sources.end();
        if (isSameFile && isSameTime && (isOtherPacking || known.totals == log.totals)) {
            leftOut.push_back({.cause = Tr::tr("it is a copy of a log that was read"), .file = path});
            return;
        }

        const double shared = sharedSeconds(known, log);
        if (!isSameFile && known.layout == log.layout && shared > (best ? sharedSeconds(*best, log) : -slackS)) {
            best = &known;
        }
    }

    if (best != nullptr) {
        best->add(std::move(log));
    } else {
        named.push_back(std::move(log));
    }
}

void Evidence::add(Evidence more) {
    append(runs, more.runs);
    for (auto& [name, named] : more.logs) {
        for (Log& log : named) {
            add(std::move(log));
        }
    }
    append(recordings, more.recordings);
    append(profiles, more.profiles);
    for (const auto& [owner, lines] : more.settings) {
        settings[owner] += lines;
    }
    append(leftOut, more.leftOut);
    emptyFiles += more.emptyFiles;
    unknownColumns += more.unknownColumns;
    append(linesRead, more.linesRead);
}

void Evidence::noteRead(qint64 line) {
    if (!linesRead.empty() && linesRead.back().second + 1 == line) {
        linesRead.back().second = line;
    } else {
        linesRead.emplace_back(line, line);
    }
}

void leaveOut(Evidence& evidence, const std::function<QString(const Candidate&)>& reasonOf) {
    std::vector<bool> isKept;
    for (const Candidate& candidate : evidence.runs) {
        const QString reason = reasonOf(candidate);
        isKept.push_back(reason.isEmpty());
        if (!reason.isEmpty()) {
            evidence.leftOut.push_back(candidate.leftOut(reason));
        }
    }

    const Candidate* first = evidence.runs.data();
    std::erase_if(evidence.runs,
                  [&](const Candidate& candidate) { return !isKept[static_cast<std::size_t>(&candidate - first)]; });
}

} // namespace benchscope::reading
