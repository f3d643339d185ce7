#include "core/import/group/checkpoints.h"

#include "core/data/text.h"
#include "core/formats/time_zones.h"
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

/// The events that overlap one run, for each meaning of their time zone.
using Readings = std::map<int, std::vector<ServerEvent>>;

std::map<Candidate*, Readings> overlapsOf(const ServerLog& log, const TimedRuns& runs) {
    std::map<Candidate*, Readings> overlaps;
    for (const ServerEvent& logged : log.events) {
        const std::vector<int> offsets = logged.span ? utcOffsetsOf(logged.zone) : std::vector<int>();
        for (const int offset : offsets) {
            const ServerEvent event = logged.inUnixTime(offset);
            for (const auto& [start, found] : runs.around(*event.span)) {
                if (spanOf(*found)->second >= event.span->first) {
                    overlaps[found][offsets.size() > 1 ? offset : 0].push_back(event);
                }
            }
        }
    }
    return overlaps;
}

QString whyUnused(const ServerLog& log, bool anyRunHasClock) {
    if (log.events.empty()) {
        return Tr::tr("the server's log holds no checkpoint, autovacuum or lock wait; is log_checkpoints on?");
    }
    const ServerEvent& first = log.events.front();
    if (!first.span) {
        return Tr::tr("its checkpoints have no time; put %m into log_line_prefix");
    }
    if (utcOffsetsOf(first.zone).empty()) {
        return fill(Tr::tr("the time zone \"%1\" of its checkpoints is not known; log them with log_timezone = 'UTC'"),
                    first.zone);
    }
    return anyRunHasClock ? Tr::tr("none of its checkpoints overlaps a run")
                          : Tr::tr("its checkpoints cannot be placed, as no run has a clock; use pgbench's -l or "
                                   "--progress-timestamp");
}

void attach(const ServerLog& log, const Readings& readings, Run& run) {
    if (readings.size() > 1) {
        warn(run.warnings, warningOf(Reason::UnclearTimeZone, log.events.front().zone));
    }

    addEvents(readings.begin()->second, run);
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
        bool isUsed = filesWithRuns.contains(log.path);
        for (const auto& [found, readings] : overlapsOf(log, runs)) {
            const QString folder = folderOf(found->source.path);
            // A run that has a server's log beside it ran on that server.
            if (folder != folderOf(log.path) && logFolders.contains(folder)) {
                continue;
            }
            attach(log, readings, found->run);
            isUsed = true;
        }
        if (!isUsed) {
            evidence.leftOut.push_back({.cause = whyUnused(log, !runs.isEmpty()), .file = log.path});
        }
    }
}

} // namespace benchscope::reading
