#include "core/analysis/spell_cost.h"

#include "core/data/cut.h"

#include <cmath>
#include <numeric>

namespace benchscope {
namespace {

using Intervals = std::vector<std::size_t>;

/// An unbroken time inside spells, and the time outside that is nearer to it than to any other.
struct MatchedTimes {
    Intervals inside;
    Intervals around;
};

std::vector<MatchedTimes> matchedTimes(const Timeline& timeline, const std::vector<bool>& isInside) {
    std::vector<MatchedTimes> all;
    Intervals pause;
    for (std::size_t interval = timeline.steadyBegin(); interval < timeline.steadyEnd(); ++interval) {
        if (!isInside[interval]) {
            pause.push_back(interval);
            continue;
        }

        if (all.empty() || !pause.empty()) {
            const auto middle = pause.begin() + (all.empty() ? 0 : std::ssize(pause) / 2);
            if (!all.empty()) {
                all.back().around.insert(all.back().around.end(), pause.begin(), middle);
            }
            all.push_back({.around = {middle, pause.end()}});
            pause.clear();
        }
        all.back().inside.push_back(interval);
    }

    if (!all.empty()) {
        all.back().around.insert(all.back().around.end(), pause.begin(), pause.end());
    }
    return all;
}

std::optional<Sample> sampleAt(const Track& track, const Intervals& intervals) {
    std::vector<double> known;
    for (const std::size_t interval : intervals) {
        if (interval < track.size() && track[interval]) {
            known.push_back(*track[interval]);
        }
    }
    return known.empty() ? std::nullopt : std::optional(sampleOf(known));
}

Intervals intervalsFrom(std::size_t begin, std::size_t end) {
    Intervals intervals(std::max(begin, end) - begin);
    std::iota(intervals.begin(), intervals.end(), begin);
    return intervals;
}

Intervals steadyIntervals(const Timeline& timeline) {
    return intervalsFrom(timeline.steadyBegin(), timeline.steadyEnd());
}

/// For each spell, a track's mean inside less its mean around. That is 0 on average if spells do nothing, however
/// unequal the two times are, which a ratio is not.
class Differences {
public:
    void add(const Timeline& timeline, const std::vector<bool>& isInside, const Track& track, double unit) {
        const double variance = sampleAt(track, steadyIntervals(timeline)).value_or(Sample()).variance;
        for (const MatchedTimes& times : matchedTimes(timeline, isInside)) {
            const auto inside = sampleAt(track, times.inside);
            const auto around = sampleAt(track, times.around);
            if (inside && around) {
                m_values.push_back((inside->mean - around->mean) / unit);
                m_leastVariances += variance / (unit * unit) * (1 / inside->count + 1 / around->count);
            }
        }
    }

    /// `leastCost` has the sign of a change for the worse.
    [[nodiscard]] SpellEffect effect(double leastCost) const {
        const auto worse = std::ranges::count_if(m_values, [&](double value) { return value / leastCost > 0; });
        SpellEffect effect{.spells = m_values.size(), .worse = static_cast<std::size_t>(worse)};
        if (effect.spells < fewestSpells) {
            return effect;
        }

        // Rare stalls may all miss the short pauses between spread checkpoints, and the differences then agree too
        // well. They cannot truly vary less than they would with independent seconds.
        const Sample sample = sampleOf(m_values);
        const double variance = std::max(sample.variance, m_leastVariances / sample.count);
        effect.change = Estimate{sample.mean, std::sqrt(variance / sample.count), sample.count - 1};
        effect.isCost = sample.mean / leastCost >= 1 && effect.change->pValue() < SpellEffect::alpha;
        return effect;
    }

private:
    std::vector<double> m_values;
    double m_leastVariances = 0;
};

Track logLatencyOf(const Timeline& timeline, const RunDetail& detail) {
    Track track = detail.latency.empty() ? timeline.latencyAvgMs : Track();
    for (const LatencyHistogram& histogram : detail.latency) {
        track.push_back(histogram.percentileMs(99));
    }
    for (std::optional<double>& latency : track) {
        latency = latency > 0 ? std::optional(std::log(*latency)) : std::nullopt;
    }
    return track;
}

void addToSide(SpellSide& side, const Timeline& timeline, const RunDetail& detail, const Intervals& intervals) {
    const ScriptFigures more = figuresOver(timeline, detail.latency, intervals);
    ScriptFigures& all = side.figures;
    const auto weight = static_cast<double>(side.rates.size()) * all.tps.value_or(0);
    const std::size_t before = side.rates.size();
    for (const std::size_t interval : intervals) {
        if (interval >= timeline.steadyBegin() && interval < timeline.steadyEnd() && timeline.tps[interval]) {
            side.rates.push_back(*timeline.tps[interval]);
        }
    }

    if (!side.rates.empty()) {
        all.tps = sampleOf(side.rates).mean;
    }
    if (more.transactions) {
        all.transactions = all.transactions.value_or(0) + *more.transactions;
    }
    if (more.latency) {
        LatencyAccumulator merged;
        merged.add(all.latency.value_or(LatencyHistogram()));
        merged.add(*more.latency);
        all.latency = merged.histogram();
        all.latencyAvgMs = all.latency->moments().meanMs();
    } else if (more.latencyAvgMs && more.tps > 0) {
        const double added = static_cast<double>(side.rates.size() - before) * *more.tps;
        all.latencyAvgMs =
            std::lerp(all.latencyAvgMs.value_or(*more.latencyAvgMs), *more.latencyAvgMs, added / (weight + added));
    }
}

/// A run whose detail stays at hand.
struct LoadedRun {
    const Run* run;
    std::shared_ptr<const RunDetail> detail;
    std::vector<bool> isInside;
};

void forEachHistogram(const std::vector<LoadedRun>& all, const auto& visit) {
    for (const LoadedRun& one : all) {
        const std::size_t end = std::min(one.detail->latency.size(), one.isInside.size());
        for (std::size_t interval = one.run->timeline->warmupIntervals; interval < end; ++interval) {
            visit(one, interval, one.detail->latency[interval]);
        }
    }
}

std::optional<SlowestTransactions> slowestOf(const std::vector<LoadedRun>& all, const SpellCost& cost) {
    const Run* run = nullptr;
    std::size_t when = 0;
    std::uint64_t longestUs = 0;
    forEachHistogram(all, [&](const LoadedRun& one, std::size_t interval, const LatencyHistogram& histogram) {
        if (histogram.moments().maxUs > longestUs) {
            run = one.run;
            when = interval;
            longestUs = histogram.moments().maxUs;
        }
    });
    if (run == nullptr) {
        return {};
    }

    SlowestTransactions slowest{
        .longestMs = static_cast<double>(longestUs) / 1000, .atS = run->timeline->secondsAt(when), .run = run};
    for (const Spell& spell : std::views::keys(cost.spells)) {
        if (spell.run == run && spell.begin <= when && when < spell.end) {
            slowest.spell = spell;
        }
    }

    const auto isThere = [&](const LoadedRun& one, std::size_t interval) {
        const auto& spell = slowest.spell;
        return spell ? one.run == run && spell->begin <= interval && interval < spell->end : !one.isInside[interval];
    };
    std::uint64_t rivalUs = 0;
    forEachHistogram(all, [&](const LoadedRun& one, std::size_t interval, const LatencyHistogram& histogram) {
        if (!isThere(one, interval)) {
            rivalUs = std::max(rivalUs, histogram.moments().maxUs);
        }
    });

    // Those in the rival's own bucket may be quicker than it is.
    const std::size_t rivalBucket = latency_bucket::indexOf(std::min(rivalUs, latency_bucket::maxLatencyUs));
    forEachHistogram(all, [&](const LoadedRun& /*one*/, std::size_t /*interval*/, const LatencyHistogram& histogram) {
        if (histogram.moments().maxUs <= rivalUs) {
            return;
        }
        for (const LatencyHistogram::Bucket& bucket : histogram.buckets()) {
            if (bucket.index > rivalBucket) {
                slowest.count += bucket.count;
            }
        }
    });
    slowest.count = std::max<std::uint64_t>(slowest.count, 1);
    return slowest;
}

void addToCost(SpellCost& cost, const LoadedRun& loaded) {
    const Timeline& timeline = *loaded.run->timeline;
    Intervals inside;
    Intervals outside;
    for (const std::size_t interval : intervalsFrom(timeline.warmupIntervals, timeline.tps.size())) {
        Intervals& side = loaded.isInside[interval] ? inside : outside;
        side.push_back(interval);
    }
    addToSide(cost.inside, timeline, *loaded.detail, inside);
    addToSide(cost.outside, timeline, *loaded.detail, outside);

    for (const Spell& spell : spellsOf(*loaded.run, cost.kind)) {
        const Intervals own = intervalsFrom(std::max(spell.begin, timeline.warmupIntervals), spell.end);
        if (!own.empty()) {
            cost.spells.emplace_back(spell, figuresOver(timeline, loaded.detail->latency, own));
        }
    }
    cost.runs.push_back(loaded.run);
}

} // namespace

SpellEffect effectOnTps(const RunRefs& repeats, Logged kind) {
    constexpr double leastLoss = -0.02;
    Differences differences;
    for (const Run* run : repeats) {
        const std::vector<bool> isInside = spellMask(*run, kind);
        if (isInside.empty()) {
            continue;
        }

        const Timeline& timeline = *run->timeline;
        Intervals outside = steadyIntervals(timeline);
        std::erase_if(outside, [&](std::size_t interval) { return isInside[interval]; });
        if (const double usualTps = sampleAt(timeline.tps, outside).value_or(Sample()).mean; usualTps > 0) {
            differences.add(timeline, isInside, timeline.tps, usualTps);
        }
    }
    return differences.effect(leastLoss);
}

std::optional<SpellCost> costOf(const RunRefs& repeats, Logged kind) {
    const double leastRise = std::log(1.1);
    SpellCost cost{.kind = kind};
    std::vector<LoadedRun> all;
    Differences latencyChanges;
    for (const Run* run : repeats) {
        // Averages over 1 s and over 10 s spread differently, and are not pooled.
        std::vector<bool> isInside = spellMask(*run, kind);
        if (std::ranges::count(isInside, true) == 0 ||
            (!all.empty() && run->timeline->intervalS != all.front().run->timeline->intervalS)) {
            continue;
        }

        const LoadedRun& loaded = all.emplace_back(LoadedRun{run, detailOrEmpty(*run), std::move(isInside)});
        addToCost(cost, loaded);
        latencyChanges.add(*run->timeline, loaded.isInside, logLatencyOf(*run->timeline, *loaded.detail), 1);
    }
    if (cost.inside.rates.empty()) {
        return {};
    }

    cost.onTps = effectOnTps(cost.runs, kind);
    cost.onTps.isCost = cost.onTps.isCost && cost.inside.figures.tps < cost.outside.figures.tps;
    cost.onLatency = latencyChanges.effect(leastRise);
    if (!cost.outside.rates.empty()) {
        cost.slowest = slowestOf(all, cost);
    }
    return cost;
}

} // namespace benchscope
