#include "core/import/group/checkpoints.h"

#include "core/data/text.h"
#include "core/import/source/warnings.h"

#include <ranges>
#include <set>

namespace benchscope::reading {

namespace {

using Span = std::pair<double, double>;

std::optional<Span> spanOf(const Candidate& found) {
    const auto& timeline = found.run.timeline;
    if (found.span || !timeline || !timeline->startEpoch || found.kind == Candidate::Kind::Export) {
        return found.span;
    }
    return Span{*timeline->startEpoch,
                *timeline->startEpoch + timeline->intervalS * static_cast<double>(timeline->tps.size())};
}

/// A server's checkpoints in order of their end, once for each meaning of its time zone.
class Clock {
public:
    explicit Clock(const ServerLog& log) {
        for (const LoggedCheckpoint& logged : log.checkpoints) {
            for (const int offset : logged.offsetsS) {
                Checkpoint checkpoint = logged.figures;
                checkpoint.endEpoch = *logged.wallClock - offset;
                checkpoint.startEpoch = *checkpoint.endEpoch - *checkpoint.totalS;
                m_readings[logged.offsetsS.size() > 1 ? offset : 0].emplace(*checkpoint.endEpoch, checkpoint);
                const Span own{*checkpoint.startEpoch, *checkpoint.endEpoch};
                const Span known = m_extent.value_or(own);
                m_extent = {std::min(known.first, own.first), std::max(known.second, own.second)};
            }
        }
    }

    /// One list for each meaning under which a checkpoint overlaps the span.
    [[nodiscard]] std::vector<std::vector<Checkpoint>> during(Span span) const {
        std::vector<std::vector<Checkpoint>> found;
        for (const auto& [offset, checkpoints] : m_readings) {
            std::vector<Checkpoint> overlapping;
            for (auto at = checkpoints.lower_bound(span.first);
                 at != checkpoints.end() && at->second.startEpoch <= span.second; ++at) {
                overlapping.push_back(at->second);
            }
            if (!overlapping.empty()) {
                found.push_back(std::move(overlapping));
            }
        }
        return found;
    }

    /// From the first start to the last end under any meaning; nothing if no time is known.
    [[nodiscard]] const std::optional<Span>& extent() const { return m_extent; }

private:
    std::map<int, std::map<double, Checkpoint>> m_readings;
    std::optional<Span> m_extent;
};

/// The runs that have a clock.
class TimedRuns {
public:
    explicit TimedRuns(std::vector<Candidate>& runs) {
        for (Candidate& found : runs) {
            if (const auto span = spanOf(found)) {
                m_byStart.emplace(span->first, &found);
                m_longestS = std::max(m_longestS, span->second - span->first);
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_byStart.empty(); }

    /// All that overlap the span, and some that end shortly before it.
    [[nodiscard]] auto around(Span span) const {
        return std::ranges::subrange(m_byStart.lower_bound(span.first - m_longestS),
                                     m_byStart.upper_bound(span.second));
    }

private:
    std::multimap<double, Candidate*> m_byStart;
    double m_longestS = 0;
};

QString whyUnused(const ServerLog& log, const Clock& clock, bool anyRunHasClock) {
    if (log.checkpoints.empty()) {
        return Tr::tr("the server's log holds no finished checkpoint; is log_checkpoints on?");
    }
    if (!clock.extent()) {
        const LoggedCheckpoint& first = log.checkpoints.front();
        return first.wallClock ? fill(Tr::tr("the time zone \"%1\" of its checkpoints is not known; log them with "
                                             "log_timezone = 'UTC'"),
                                      first.zone)
                               : Tr::tr("its checkpoints have no time; put %m into log_line_prefix");
    }

    return anyRunHasClock ? Tr::tr("none of its checkpoints overlaps a run")
                          : Tr::tr("its checkpoints cannot be placed, as no run has a clock; use pgbench's -l or "
                                   "--progress-timestamp");
}

void attach(const ServerLog& log, const std::vector<std::vector<Checkpoint>>& readings, Run& run) {
    if (readings.size() > 1) {
        warn(run.warnings, warningOf(Reason::UnclearTimeZone, log.checkpoints.front().zone));
    }

    // A server can write the same lines to several destinations.
    std::ranges::copy(readings.front(), std::back_inserter(run.checkpoints));
    std::ranges::sort(run.checkpoints, {}, &Checkpoint::endEpoch);
    const auto copies = std::ranges::unique(run.checkpoints);
    run.checkpoints.erase(copies.begin(), copies.end());
    if (!run.provenance.sources.contains(log.path)) {
        run.provenance.sources << log.path;
    }
}

} // namespace

void attachCheckpoints(Evidence& evidence) {
    std::set<QString> logFolders;
    for (const ServerLog& log : evidence.serverLogs) {
        logFolders.insert(folderOf(log.path));
    }

    std::set<QString> filesWithRuns;
    for (const Candidate& found : evidence.runs) {
        filesWithRuns.insert(found.source.path);
    }

    const TimedRuns runs(evidence.runs);
    for (const ServerLog& log : evidence.serverLogs) {
        const Clock clock(log);
        bool isUsed = filesWithRuns.contains(log.path);
        for (const auto& [start, found] : runs.around(clock.extent().value_or(Span()))) {
            const QString folder = folderOf(found->source.path);
            // A run that has a server's log beside it ran on that server.
            if (folder != folderOf(log.path) && logFolders.contains(folder)) {
                continue;
            }
            if (const auto readings = clock.during(*spanOf(*found)); !readings.empty()) {
                attach(log, readings, found->run);
                isUsed = true;
            }
        }
        if (!isUsed) {
            evidence.leftOut.push_back({.cause = whyUnused(log, clock, !runs.isEmpty()), .file = log.path});
        }
    }
}

} // namespace benchscope::reading
