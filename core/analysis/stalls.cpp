#include "core/analysis/stalls.h"

#include "core/analysis/spells.h"

#include <cmath>
#include <numeric>

namespace benchscope {
namespace {

/// How many of the lowest values to set apart so that both groups are tightest (Otsu, 1979).
std::size_t bestSplit(std::span<const double> sorted) {
    const double total = std::accumulate(sorted.begin(), sorted.end(), 0.0);
    const auto count = static_cast<double>(sorted.size());
    std::size_t best = 1;
    double bestSpread = 0;
    double lowSum = 0;
    for (std::size_t split = 1; split < sorted.size(); ++split) {
        lowSum += sorted[split - 1];
        const auto low = static_cast<double>(split);
        const double spread = low * (count - low) * std::pow((total - lowSum) / (count - low) - lowSum / low, 2);
        if (spread > bestSpread) {
            bestSpread = spread;
            best = split;
        }
    }
    return best;
}

void countIn(StallCount& count, bool stalled) {
    ++count.intervals;
    count.stalled += stalled ? 1 : 0;
}

void addRun(Stalls& stalls, const Run& run) {
    const Timeline& timeline = *run.timeline;
    const std::vector<bool> inCheckpoint = spellMask(run, Logged::Checkpoint);
    std::size_t streak = 0;
    for (std::size_t interval = timeline.steadyBegin(); interval < timeline.steadyEnd(); ++interval) {
        const auto tps = timeline.tps[interval];
        const bool stalled = tps && *tps <= stalls.stallTps;
        streak = stalled ? streak + 1 : 0;
        if (!tps) {
            continue;
        }

        const bool isInside = !inCheckpoint.empty() && inCheckpoint[interval];
        countIn(stalls.all, stalled);
        if (!inCheckpoint.empty()) {
            countIn(isInside ? stalls.inCheckpoints : stalls.outsideCheckpoints, stalled);
        }

        if (streak == 1) {
            stalls.episodes.push_back({&run, timeline.secondsAt(interval), 0, *tps, isInside});
        }
        if (stalled) {
            Episode& episode = stalls.episodes.back();
            episode.lengthS += timeline.intervalS;
            episode.lowestTps = std::min(episode.lowestTps, *tps);
        }
    }
}

/// Nothing unless at least two of the pauses between them, and three in four, are alike.
std::optional<Rhythm> rhythmOf(const std::vector<Episode>& episodes) {
    std::vector<double> pauses;
    std::vector<double> lengths;
    for (std::size_t index = 0; index < episodes.size(); ++index) {
        lengths.push_back(episodes[index].lengthS);
        if (index > 0 && episodes[index - 1].run == episodes[index].run) {
            pauses.push_back(episodes[index].startS - episodes[index - 1].startS);
        }
    }
    if (pauses.size() < 2) {
        return {};
    }

    std::ranges::sort(pauses);
    std::ranges::sort(lengths);
    const Rhythm rhythm{quantile(pauses, 0.5), quantile(lengths, 0.5), episodes.size()};
    // Two pauses agree by chance more easily than many do, and so do pauses of a few intervals.
    const double tolerance = rhythm.periodS * (pauses.size() < 4 ? 0.02 : 0.1);
    const double shortestPeriod = episodes.front().run->timeline->intervalS * (pauses.size() < 4 ? 15 : 5);
    const auto alike =
        std::ranges::count_if(pauses, [&](double pause) { return std::abs(pause - rhythm.periodS) <= tolerance; });
    if (rhythm.periodS >= shortestPeriod && 4 * alike >= 3 * std::ssize(pauses)) {
        return rhythm;
    }
    return {};
}

} // namespace

std::optional<Modes> twoModes(std::vector<double> tps) {
    if (tps.size() < 20) {
        return {};
    }

    std::ranges::sort(tps);
    const std::size_t split = bestSplit(tps);
    const Modes modes{quantile(std::span(tps).first(split), 0.5), quantile(std::span(tps).subspan(split), 0.5),
                      static_cast<double>(split) / static_cast<double>(tps.size())};
    const double reach = (modes.highTps - modes.lowTps) / 6;
    const auto near = [&](double level) {
        return static_cast<double>(std::ranges::upper_bound(tps, level + reach) -
                                   std::ranges::lower_bound(tps, level - reach));
    };

    const double lesserPeak = std::min(near(modes.lowTps), near(modes.highTps));
    const double valley = near((modes.lowTps + modes.highTps) / 2);
    // Any spread can be split in two, so there must be a valley, deeper than the chance in its counts.
    const bool hasValley = valley <= lesserPeak / 2 && lesserPeak - valley >= 2 * std::sqrt(lesserPeak + valley);
    const bool bothMatter = modes.lowShare >= 0.05 && modes.lowShare <= 0.95 && modes.highTps > 1.25 * modes.lowTps;
    return hasValley && bothMatter ? std::optional(modes) : std::nullopt;
}

double StallCount::share() const {
    return intervals == 0 ? 0 : static_cast<double>(stalled) / static_cast<double>(intervals);
}

Episode Stalls::longest() const {
    return episodes.empty() ? Episode() : std::ranges::max(episodes, {}, &Episode::lengthS);
}

std::optional<Rhythm> Stalls::rhythm() const {
    // Chance dips between the regular stalls are mostly shorter than those.
    std::vector<Episode> longer = episodes;
    while (!longer.empty()) {
        if (const auto found = rhythmOf(longer)) {
            return found;
        }
        const double shortest = std::ranges::min(longer, {}, &Episode::lengthS).lengthS;
        std::erase_if(longer, [&](const Episode& episode) { return episode.lengthS < 1.5 * shortest; });
    }
    return {};
}

bool Stalls::comparesCheckpoints() const {
    return inCheckpoints.intervals > 0 && outsideCheckpoints.intervals > 0 &&
           inCheckpoints.stalled + outsideCheckpoints.stalled > 0;
}

std::optional<double> Stalls::checkpointRatio() const {
    if (!comparesCheckpoints() || outsideCheckpoints.stalled == 0) {
        return {};
    }
    return inCheckpoints.share() / outsideCheckpoints.share();
}

std::optional<Stalls> findStalls(std::span<const Run* const> repeats, double stallTps) {
    Stalls stalls{.stallTps = stallTps};
    std::size_t timelines = 0;
    std::vector<Modes> modes;
    for (const Run* run : repeats) {
        if (run->timeline) {
            ++timelines;
            addRun(stalls, *run);
            // Run by run: two steady repeats at different rates are not one run with two modes.
            if (const auto found = twoModes(run->timeline->steadyTps())) {
                modes.push_back(*found);
            }
        }
    }

    if (2 * modes.size() > timelines) {
        stalls.modes = modes.front();
    }
    return stalls.all.intervals > 0 ? std::optional(stalls) : std::nullopt;
}

std::optional<Stalls> findStalls(const Run& run, std::optional<double> stallTps) {
    return findStalls(std::array{&run}, stallTps ? *stallTps : defaultStallTps({&run}).value_or(0));
}

} // namespace benchscope
