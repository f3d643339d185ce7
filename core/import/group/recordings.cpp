#include "core/import/group/recordings.h"

#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/formats/time_zones.h"
#include "core/import/logs/stored_log.h"

#include <cmath>

namespace benchscope::reading {

namespace {

using Span = std::pair<double, double>;

/// One way to read a recording's clock.
struct ClockReading {
    QTimeZone zone;
    double dateShiftS = 0;
    double overlapS = 0;

    [[nodiscard]] int offsetAt(double wallClock) const { return utcOffsetAt(zone, wallClock + dateShiftS); }
    /// What turns a time of the recording into Unix time.
    [[nodiscard]] double shiftAt(double wallClock) const { return dateShiftS - offsetAt(wallClock); }
    [[nodiscard]] Span of(Span span) const {
        return {span.first + shiftAt(span.first), span.second + shiftAt(span.second)};
    }
};

std::vector<ClockReading> readingsOf(const Recording& recording) {
    std::vector<QTimeZone> zones = timeZonesCalled(recording.zone);
    if (zones.empty()) {
        zones = commonTimeZones();
    }

    std::vector<ClockReading> readings;
    for (const double dateShiftS : std::set{0.0, recording.dayFirstShiftS}) {
        for (const QTimeZone& zone : zones) {
            readings.push_back({zone, dateShiftS});
        }
    }
    return readings;
}

void bringIntoUnixTime(const ClockReading& reading, Recording& recording) {
    for (ServerEvent& event : recording.events) {
        event = event.inUnixTime(reading.offsetAt(event.span->second));
    }

    // Clocks change only at a quarter of an hour, and to ask a zone is slow.
    constexpr double quarterS = 900;
    for (SampleSeries& series : recording.series) {
        std::optional<double> quarter;
        double shiftS = 0;
        double latest = -HUGE_VAL;
        for (double& time : series.times) {
            if (const double own = std::floor(time / quarterS); own != quarter) {
                quarter = own;
                shiftS = reading.shiftAt(time);
            }
            latest = std::max(latest, time + shiftS);
            time = latest;
        }
    }
    recording.zone = "UTC";
    recording.dayFirstShiftS = 0;
}

QString spanText(Span span) {
    const auto text = [](double epoch) {
        return QDateTime::fromSecsSinceEpoch(std::llround(epoch), QTimeZone::utc()).toString("yyyy-MM-dd HH:mm:ss");
    };
    return fill(Tr::tr("%1 to %2"), text(span.first), text(span.second));
}

QString offsetText(int offsetS) {
    const int minutes = std::abs(offsetS) / 60;
    return QString::asprintf("%c%02d:%02d", offsetS < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

bool overlaps(Span left, Span right) {
    return left.first <= right.second && right.first <= left.second;
}

/// A sample weighs as much as its time shares with an interval. An interval needs samples for half of it.
Track resampled(const SampleSeries& series, std::span<const double> values, double stepS, const Timeline& timeline) {
    const std::vector<double>& times = series.times;
    Track track(timeline.tps.size());
    auto first = static_cast<std::size_t>(std::ranges::upper_bound(times, *timeline.startEpoch) - times.begin());
    for (std::size_t interval = 0; interval < track.size(); ++interval) {
        const double begin = *timeline.startEpoch + static_cast<double>(interval) * timeline.intervalS;
        const double end = begin + timeline.intervalS;
        while (first < times.size() && times[first] <= begin) {
            ++first;
        }

        double mean = 0;
        double coveredS = 0;
        for (std::size_t row = first; row < times.size() && (row == first || times[row - 1] < end); ++row) {
            const bool follows = row > 0 && times[row] - times[row - 1] <= Recording::mostStepsApart * stepS;
            const double since = follows ? times[row - 1] : times[row] - stepS;
            const double sharedS = std::min(times[row], end) - std::max(since, begin);
            if (sharedS > 0 && !std::isnan(values[row])) {
                coveredS += sharedS;
                mean += (values[row] - mean) * (sharedS / coveredS);
            }
        }
        if (coveredS >= timeline.intervalS / 2) {
            track[interval] = mean;
        }
    }
    return track;
}

/// Files that follow one another make one lane, and those of two machines make two.
void addLane(const QString& name, const QString& path, Track track, std::map<QString, Track>& lanes) {
    constexpr int sharedAtSeam = 2;
    const auto isKnown = [](const std::optional<double>& value) { return value.has_value(); };
    if (std::ranges::none_of(track, isKnown)) {
        return;
    }
    if (!lanes.contains(name)) {
        lanes[name] = std::move(track);
        return;
    }

    Track& earlier = lanes[name];
    qint64 conflicts = 0;
    for (std::size_t interval = 0; interval < track.size(); ++interval) {
        conflicts += track[interval] && earlier[interval] && track[interval] != earlier[interval] ? 1 : 0;
    }
    if (conflicts > sharedAtSeam) {
        addLane(fill("%1 (%2)", name, path), path, std::move(track), lanes);
        return;
    }
    for (std::size_t interval = 0; interval < track.size(); ++interval) {
        earlier[interval] = earlier[interval] ? earlier[interval] : track[interval];
    }
}

void attachLanes(std::span<const Recording* const> recordings, Run& run) {
    std::map<QString, Track> lanes;
    for (const Recording* recording : recordings) {
        for (const SampleSeries& series : recording->series) {
            for (const auto& [name, values] : series.lanes) {
                addLane(name, recording->path, resampled(series, values, recording->stepS, *run.timeline), lanes);
            }
        }
    }
    if (lanes.empty()) {
        return;
    }

    RunDetail& detail = changeDetail(run);
    lanes.merge(detail.lanes);
    detail.lanes = std::move(lanes);
}

} // namespace

std::optional<Span> spanOf(const Run& run) {
    if (!run.timeline || !run.timeline->startEpoch) {
        return std::nullopt;
    }

    // A run is often begun just after a checkpoint, within the same second.
    if (const auto logged = loggedSpan(run)) {
        return logged;
    }
    const double start = *run.timeline->startEpoch;
    return Span{start, start + run.timeline->intervalS * static_cast<double>(run.timeline->tps.size())};
}

void TimedRuns::add(Run& run, const QString& path) {
    if (const auto span = spanOf(run)) {
        m_byStart.emplace(span->first, Timed{&run, span->second});
        m_folders[&run] = folderOf(path);
        m_longestS = std::max(m_longestS, span->second - span->first);
    }
}

void TimedRuns::forEachIn(Span span, const std::function<void(double, const Timed&)>& visit) const {
    for (auto at = m_byStart.lower_bound(span.first - m_longestS); at != m_byStart.end() && at->first <= span.second;
         ++at) {
        if (at->second.endEpoch >= span.first) {
            visit(at->first, at->second);
        }
    }
}

/// Above 0 for any overlap, even that of a moment.
double TimedRuns::overlapS(Span span) const {
    double sum = 0;
    forEachIn(span, [&](double start, const Timed& timed) {
        sum += std::min(span.second, timed.endEpoch) - std::max(span.first, start) + 1;
    });
    return sum;
}

QString TimedRuns::nearestText(Span span) const {
    const auto distance = [&](const auto& entry) {
        return std::max(entry.first - span.second, span.first - entry.second.endEpoch);
    };
    const auto nearest = std::ranges::min_element(m_byStart, {}, distance);
    return spanText({nearest->first, nearest->second.endEpoch});
}

Result<void> TimedRuns::place(Recording& recording) const {
    if (isEmpty()) {
        return badInput(Tr::tr("it cannot be placed, as no run has a clock; use pgbench's -l or --progress-timestamp"),
                        recording.path);
    }

    const Span own = recording.span();
    const bool zoneIsKnown = timeZonesCalled(recording.zone).size() == 1;
    std::vector<ClockReading> readings = readingsOf(recording);
    for (ClockReading& reading : readings) {
        reading.overlapS = overlapS(reading.of(own));
    }
    const auto nearUtc = [&](const ClockReading& reading) {
        return std::pair(-std::round(reading.overlapS), std::abs(reading.offsetAt(own.first)));
    };
    std::ranges::stable_sort(readings, {}, nearUtc);
    const ClockReading& best = readings.front();
    const double nextBestS = readings.size() > 1 ? readings[1].overlapS : 0;

    if (best.overlapS == 0 && !zoneIsKnown) {
        return badInput(
            fill(Tr::tr("it overlaps no run in any time zone: it covers %1 by its own clock, and the nearest run "
                        "%2 UTC"),
                 spanText(own), nearestText(own)),
            recording.path);
    }

    // Without a word on the zone, only UTC and this machine's are likely enough, and only where no other fits as well.
    constexpr double clearLeadS = 60;
    const int offsetS = best.offsetAt(own.first);
    const bool isLikely = !timeZonesCalled(recording.zone).empty() || offsetS == 0 ||
                          offsetS == utcOffsetAt(QTimeZone::systemTimeZone(), own.first);
    if (!zoneIsKnown && (!isLikely || (nextBestS > 0 && nextBestS > best.overlapS - clearLeadS))) {
        return badInput(
            fill(Tr::tr("its time zone is not known: it covers %1 by its own clock, and the nearest run %2 UTC; "
                        "name the zone, as in --time-zone %3 or --time-zone Europe/Paris"),
                 spanText(own), nearestText(own), offsetText(offsetS)),
            recording.path);
    }

    if (!recording.isInUnixTime()) {
        bringIntoUnixTime(best, recording);
    }
    if (nextBestS > 0) {
        warn(recording.warnings, warningOf(Reason::UnclearTimeZone, fileName(recording.path)));
    }
    if (overlappedBy(recording).empty()) {
        const QString cause =
            recording.events.empty()
                ? Tr::tr("it overlaps no run: it covers %1 UTC, and the nearest run %2 UTC")
                : Tr::tr("none of its checkpoints, autovacuums and lock waits overlaps a run: they cover "
                         "%1 UTC, and the nearest run %2 UTC");
        return badInput(fill(cause, spanText(recording.span()), nearestText(recording.span())), recording.path);
    }
    return {};
}

std::set<Run*> TimedRuns::overlappedBy(const Recording& recording) const {
    std::set<Run*> runs;
    for (const ServerEvent& event : recording.events) {
        forEachIn(*event.span, [&](double /*start*/, const Timed& timed) { runs.insert(timed.run); });
    }

    // A file may hold the samples of several sittings, with none for the runs between them.
    for (const SampleSeries& series : recording.series) {
        forEachIn({series.times.front() - recording.stepS, series.times.back()}, [&](double start, const Timed& timed) {
            const auto next = std::ranges::upper_bound(series.times, start);
            if (next != series.times.end() && *next - recording.stepS < timed.endEpoch) {
                runs.insert(timed.run);
            }
        });
    }
    return runs;
}

void TimedRuns::attach(std::vector<const Recording*> recordings, const std::set<Run*>& runs) const {
    // The order decides who keeps a name that two lanes have, so it must not be that of the imports.
    std::ranges::sort(recordings, {},
                      [](const Recording* recording) { return std::tie(recording->path, recording->identity); });
    std::set<std::pair<QString, bool>> kindsInFolders;
    for (const Recording* recording : recordings) {
        kindsInFolders.emplace(folderOf(recording->path), recording->events.empty());
    }

    std::map<Run*, std::vector<const Recording*>> ofRuns;
    for (const Recording* recording : recordings) {
        const std::set<Run*> overlapped = overlappedBy(*recording);
        const auto liesBeside = [&](const Run* run) { return m_folders.at(run) == folderOf(recording->path); };
        const bool hasOwnRun = std::ranges::any_of(overlapped, liesBeside);
        for (Run* run : overlapped) {
            // Runs that each have such a file beside them ran on servers of their own.
            const bool hasAnother = kindsInFolders.contains({m_folders.at(run), recording->events.empty()});
            if (runs.contains(run) && (liesBeside(run) || !hasOwnRun || !hasAnother)) {
                ofRuns[run].push_back(recording);
            }
        }
    }

    for (const auto& [run, own] : ofRuns) {
        const Span span = *spanOf(*run);
        for (const Recording* recording : own) {
            std::vector<ServerEvent> events;
            std::ranges::copy_if(recording->events, std::back_inserter(events),
                                 [&](const ServerEvent& event) { return overlaps(*event.span, span); });
            if (!events.empty()) {
                addEvents(events, *run);
            }
            warn(run->warnings, recording->warnings);
            run->provenance.sources << recording->path;
        }
        run->provenance.sources.removeDuplicates();
        attachLanes(own, *run);
    }
}

void supplyZone(Recording& recording, const QString& given) {
    if (!given.isEmpty() && timeZonesCalled(recording.zone).size() != 1) {
        recording.zone = given;
    }
}

void detach(const Recording& recording, Run& run) {
    run.provenance.sources.removeAll(recording.path);
    std::erase_if(run.warnings,
                  [&](const Warning& warning) { return std::ranges::count(recording.warnings, warning) > 0; });

    Run given;
    addEvents(recording.events, given);
    std::set<std::optional<double>> starts;
    std::ranges::transform(given.checkpoints, std::inserter(starts, starts.end()), &Checkpoint::startEpoch);
    std::ranges::transform(given.activities, std::inserter(starts, starts.end()), &Activity::startEpoch);
    const auto wasGiven = [&](const auto& event) { return starts.contains(event.startEpoch); };
    std::erase_if(run.checkpoints, wasGiven);
    std::erase_if(run.activities, wasGiven);

    if (!run.detail || recording.series.empty()) {
        return;
    }
    RunDetail& detail = changeDetail(run);
    for (const SampleSeries& series : recording.series) {
        for (const QString& name : std::views::keys(series.lanes)) {
            detail.lanes.erase(name);
            detail.lanes.erase(fill("%1 (%2)", name, recording.path));
        }
    }
}

} // namespace benchscope::reading
