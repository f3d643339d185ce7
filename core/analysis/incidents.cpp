#include "core/analysis/incidents.h"

#include <cmath>
#include <ranges>

namespace benchscope {
namespace {

/// The unbroken stretches of whole intervals past the warm-up whose value passes the test.
std::vector<Stretch> stretchesWhere(const Timeline& timeline, const Track& track, const auto& passes) {
    std::vector<Stretch> stretches;
    const std::size_t end = std::min(timeline.steadyEnd(), track.size());
    for (std::size_t interval = timeline.steadyBegin(); interval < end; ++interval) {
        if (!track[interval] || !passes(*track[interval])) {
            continue;
        }
        if (stretches.empty() || stretches.back().end != interval) {
            stretches.push_back({interval, interval});
        }
        ++stretches.back().end;
    }
    return stretches;
}

void markAs(std::vector<bool>& mask, Stretch stretch, bool value) {
    std::fill_n(mask.begin() + static_cast<std::ptrdiff_t>(stretch.begin), stretch.length(), value);
}

/// An incident before its suspects are sought.
struct Anomaly {
    Incident::Kind kind;
    Stretch stretch;
    double weight;
};

/// Where a run's rate fell, and where it did not.
struct Falls {
    double usualTps = 0;
    /// The stalls, and then the dips; of each, the heaviest first.
    std::vector<Anomaly> found;
    std::vector<bool> isCalm;
};

Falls fallsOf(const Run& run, std::optional<double> chosenTps) {
    constexpr double leastDepth = 0.2;
    constexpr double leastDeviations = 4;
    const Timeline& timeline = *run.timeline;
    Falls falls{.isCalm = std::vector<bool>(timeline.tps.size())};
    const std::vector<double> rates = timeline.steadyTps();
    if (rates.empty()) {
        return falls;
    }

    const Scatter scatter = scatterOf(rates);
    const double stallTps = chosenTps ? *chosenTps : defaultStallTps({&run}).value_or(0);
    const auto isStalled = [&](double tps) { return tps <= stallTps; };
    const auto depthOf = [&](Stretch stretch) { return scatter.median - *meanIn(timeline.tps, stretch); };
    const auto add = [&](Incident::Kind kind, Stretch stretch) {
        falls.found.push_back({kind, stretch, depthOf(stretch) * static_cast<double>(stretch.length())});
    };

    falls.usualTps = scatter.median;
    markAs(falls.isCalm, {timeline.steadyBegin(), timeline.steadyEnd()}, true);
    // A run that never rises above the threshold is slow, and has no moment to explain.
    if (std::ranges::all_of(rates, isStalled)) {
        return falls;
    }
    for (const Stretch stall : stretchesWhere(timeline, timeline.tps, isStalled)) {
        add(Incident::Kind::Stall, stall);
        markAs(falls.isCalm, stall, false);
    }

    const double lowTps = scatter.median - std::max(2 * scatter.deviation, leastDepth / 2 * scatter.median);
    for (const Stretch low : stretchesWhere(timeline, timeline.tps, [&](double tps) { return tps < lowTps; })) {
        const auto own = std::span(timeline.tps).subspan(low.begin, low.length());
        const bool hasStall = std::ranges::any_of(own, [&](std::optional<double> tps) { return isStalled(*tps); });
        const double chance = scatter.deviation / std::sqrt(static_cast<double>(low.length()));
        const bool isDip = depthOf(low) >= std::max(leastDepth * scatter.median, leastDeviations * chance);
        if (isDip && !hasStall) {
            add(Incident::Kind::Dip, low);
        }
        if (isDip || hasStall) {
            markAs(falls.isCalm, low, false);
        }
    }

    std::ranges::stable_sort(falls.found, {}, [](const Anomaly& fall) { return std::pair(fall.kind, -fall.weight); });
    return falls;
}

/// The stretch in which a lane is furthest above its level, if that is far beyond all else that it does.
std::optional<Anomaly> burstOf(const Timeline& timeline, const Track& lane, std::vector<bool> isCalm) {
    // A burst could be anywhere in the run, which gives chance more tries than a stall does.
    constexpr double leastScore = 2 * Departure::clearScore;
    constexpr std::size_t fewestIntervals = 2;
    std::vector<double> values;
    for (std::size_t interval = 0; interval < std::min(lane.size(), isCalm.size()); ++interval) {
        if (lane[interval] && isCalm[interval]) {
            values.push_back(*lane[interval]);
        }
    }
    if (values.empty()) {
        return {};
    }

    const double peak = std::ranges::max(values);
    const Scatter scatter = scatterOf(std::move(values));
    const double high = scatter.median + std::max(5 * scatter.deviation, (peak - scatter.median) / 10);
    std::vector<Stretch> stretches = stretchesWhere(timeline, lane, [&](double value) { return value > high; });
    std::erase_if(stretches, [](Stretch stretch) { return stretch.length() < fewestIntervals; });
    if (stretches.empty()) {
        return {};
    }

    const auto heightOf = [&](Stretch stretch) { return *meanIn(lane, stretch) - scatter.median; };
    Stretch burst = std::ranges::max(
        stretches, {}, [&](Stretch stretch) { return heightOf(stretch) * static_cast<double>(stretch.length()); });
    markAs(isCalm, burst, false);

    // Lesser activity that happens to touch it would blur its time.
    const double flank = scatter.median + heightOf(burst) / 3;
    while (burst.length() > fewestIntervals && lane[burst.begin] < flank) {
        ++burst.begin;
    }
    while (burst.length() > fewestIntervals && lane[burst.end - 1] < flank) {
        --burst.end;
    }

    const auto departure = UsualLevel(lane, isCalm).departureIn(burst);
    if (!departure || departure->score < leastScore) {
        return {};
    }
    return Anomaly{Incident::Kind::Burst, burst, std::log(departure->score) * static_cast<double>(burst.length())};
}

/// The greatest that have no stall or dip in them. Lanes that burst together add up.
std::vector<Anomaly> burstsOf(const Timeline& timeline, const RunDetail& detail, const Falls& falls) {
    constexpr std::size_t mostBursts = 2;
    std::vector<Anomaly> ofLanes;
    for (const Track& lane : std::views::values(detail.lanes)) {
        const auto burst = burstOf(timeline, lane, falls.isCalm);
        const auto meets = [&](const Anomaly& fall) { return fall.stretch.overlaps(burst->stretch); };
        if (burst && std::ranges::none_of(falls.found, meets)) {
            ofLanes.push_back(*burst);
        }
    }
    std::ranges::stable_sort(ofLanes, std::greater(), &Anomaly::weight);

    std::vector<Anomaly> bursts;
    for (const Anomaly& burst : ofLanes) {
        const auto same =
            std::ranges::find_if(bursts, [&](const Anomaly& other) { return other.stretch.overlaps(burst.stretch); });
        if (same == bursts.end()) {
            bursts.push_back(burst);
        } else {
            same->weight += burst.weight;
        }
    }
    std::ranges::stable_sort(bursts, std::greater(), &Anomaly::weight);
    bursts.resize(std::min(bursts.size(), mostBursts));
    return bursts;
}

/// One that has only a moment in common with the stretch cannot account for it.
void addSpells(Suspects& suspects, const std::vector<Spell>& spells, const Timeline& timeline, Stretch stretch) {
    const double fromS = timeline.secondsAt(stretch.begin);
    const double toS = timeline.secondsAt(stretch.end);
    const double leastS = std::min((toS - fromS) / 10, timeline.intervalS / 2);
    std::ranges::copy_if(spells, std::back_inserter(suspects.spells), [&](const Spell& spell) {
        const double sharedS = std::min(spell.toS, toS) - std::max(spell.fromS, fromS);
        // The figures count an interval with only the edge of a long spell as outside it, and so must this.
        const bool onlyGrazes = sharedS < std::min(timeline.intervalS, spell.toS - spell.fromS) / 2;
        return sharedS >= leastS && !onlyGrazes;
    });
}

void addSlowedScripts(std::vector<Suspects>& all, const RunDetail& detail, const std::vector<Stretch>& stretches,
                      const std::vector<bool>& isCalm) {
    std::vector<std::size_t> steadyScripts(all.size());
    for (std::size_t script = 0; script < detail.scriptLatency.size(); ++script) {
        Track means;
        for (const LatencyHistogram& interval : detail.scriptLatency[script]) {
            means.push_back(interval.moments().meanMs());
        }

        const UsualLevel level(means, isCalm);
        for (std::size_t index = 0; index < all.size(); ++index) {
            const auto departure = level.departureIn(stretches[index]);
            if (departure && departure->isClear() && departure->value > 2 * departure->usual) {
                all[index].slowedScript = {script, *departure};
            } else if (departure && departure->value < 1.25 * departure->usual) {
                ++steadyScripts[index];
            }
        }
    }

    for (std::size_t index = 0; index < all.size(); ++index) {
        if (steadyScripts[index] + 1 != detail.scriptLatency.size()) {
            all[index].slowedScript.reset();
        }
    }
}

/// The suspects of each stretch. A track is set against the calm intervals that are in none of them.
std::vector<Suspects> suspectsOf(const Run& run, const RunDetail& detail, const std::vector<Stretch>& stretches,
                                 std::vector<bool> isCalm) {
    // Waits are sampled a few times a second, so a fraction of a backend comes and goes by chance.
    constexpr double waitGrain = 0.2;
    const bool wasWatched =
        !run.checkpoints.empty() || !run.activities.empty() || !detail.waits.empty() || !detail.lanes.empty();
    std::vector<Suspects> all(stretches.size(), {.wasWatched = wasWatched});
    for (const Stretch stretch : stretches) {
        markAs(isCalm, stretch, false);
    }

    for (const Logged kind : {Logged::LockWait, Logged::Checkpoint, Logged::Vacuum}) {
        const std::vector<Spell> spells = spellsOf(run, kind);
        for (std::size_t index = 0; index < stretches.size(); ++index) {
            addSpells(all[index], spells, *run.timeline, stretches[index]);
        }
    }

    const auto addMoved = [&](const auto& tracks, std::vector<Moved> Suspects::* list, std::optional<double> grain) {
        for (const auto& [name, track] : tracks) {
            const UsualLevel level(track, isCalm, grain);
            for (std::size_t index = 0; index < stretches.size(); ++index) {
                if (const auto departure = level.departureIn(stretches[index]); departure && departure->isClear()) {
                    (all[index].*list).push_back({name, *departure});
                }
            }
        }
    };
    addMoved(detail.waits, &Suspects::waits, waitGrain);
    addMoved(detail.lanes, &Suspects::lanes, std::nullopt);
    addSlowedScripts(all, detail, stretches, isCalm);

    const auto scoreOf = [](const Moved& moved) { return moved.departure.score; };
    for (Suspects& suspects : all) {
        // The backends that wait for one thing are missing from the other states.
        std::erase_if(suspects.waits, std::not_fn(&Moved::rose));
        std::ranges::stable_sort(suspects.waits, std::greater(), scoreOf);
        std::ranges::stable_sort(suspects.lanes, std::greater(), scoreOf);
    }
    return all;
}

} // namespace

std::vector<Incident> findIncidents(const Run& run, std::optional<double> stallTps, std::size_t most) {
    if (!run.timeline) {
        return {};
    }

    const Timeline& timeline = *run.timeline;
    const std::shared_ptr<const RunDetail> detail = detailOrEmpty(run);
    const Falls falls = fallsOf(run, stallTps);
    std::vector<Anomaly> found = burstsOf(timeline, *detail, falls);
    std::ranges::copy(falls.found | std::views::take(most), std::back_inserter(found));
    std::ranges::sort(found, {}, [](const Anomaly& one) { return one.stretch.begin; });
    if (found.empty()) {
        return {};
    }

    std::vector<Stretch> stretches;
    std::ranges::transform(found, std::back_inserter(stretches), &Anomaly::stretch);
    std::vector<Suspects> suspects = suspectsOf(run, *detail, stretches, falls.isCalm);

    std::vector<Incident> incidents;
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Anomaly& one = found[index];
        incidents.push_back({.kind = one.kind,
                             .run = &run,
                             .fromS = timeline.secondsAt(one.stretch.begin),
                             .toS = timeline.secondsAt(one.stretch.end),
                             .tps = meanIn(timeline.tps, one.stretch).value_or(falls.usualTps),
                             .usualTps = falls.usualTps,
                             .weight = one.weight,
                             .suspects = std::move(suspects[index])});
    }
    return incidents;
}

Suspects suspectsIn(const Run& run, Stretch stretch) {
    return suspectsOf(run, *detailOrEmpty(run), {stretch}, fallsOf(run, {}).isCalm).front();
}

QStringList lanesByMovement(const Run& run, std::optional<double> stallTps) {
    constexpr std::size_t mostIncidents = 12;
    std::map<QString, double> movement;
    for (const Incident& incident : findIncidents(run, stallTps, mostIncidents)) {
        for (const Moved& lane : incident.suspects.lanes) {
            movement[lane.name] += std::log(lane.departure.score);
        }
    }

    const std::shared_ptr<const RunDetail> detail = detailOrEmpty(run);
    QStringList names;
    std::ranges::copy(std::views::keys(detail->lanes), std::back_inserter(names));
    std::stable_sort(names.begin(), names.end(),
                     [&](const QString& left, const QString& right) { return movement[left] > movement[right]; });
    return names;
}

} // namespace benchscope
