#include "core/inputs/cutting.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

#include <cmath>
#include <numeric>

namespace benchscope {
namespace {

/// From the first interval up to one past the last.
struct Kept {
    std::size_t begin = 0;
    std::size_t end = 0;
};

Result<Kept> keptIntervals(const Timeline& timeline, const Cut& cut) {
    // An interval of a tenth of a second has no exact binary length.
    constexpr double slack = 1e-6;
    const auto count = static_cast<double>(timeline.tps.size());
    const auto placeOf = [&](double seconds) { return (seconds - timeline.offsetS) / timeline.intervalS; };
    const double first =
        cut.fromS ? std::ceil(placeOf(*cut.fromS) - slack) : static_cast<double>(timeline.warmupIntervals);
    const double last = cut.toS ? std::floor(placeOf(*cut.toS) + slack) : count;
    const Kept kept{static_cast<std::size_t>(std::clamp(first, 0.0, count)),
                    static_cast<std::size_t>(std::clamp(last, 0.0, count))};

    const std::size_t firstWhole = std::max<std::size_t>(kept.begin, timeline.partialFirst ? 1 : 0);
    for (std::size_t interval = firstWhole; interval < std::min(kept.end, timeline.steadyEnd()); ++interval) {
        if (timeline.tps[interval]) {
            return kept;
        }
    }
    return badInput(fill(Tr::tr("that time holds no whole interval of the run, which has them from %1 s to %2 s, each "
                                "of %3 s"),
                         timeline.secondsAt(cut.fromS ? 0 : timeline.warmupIntervals),
                         timeline.secondsAt(timeline.steadyEnd()), timeline.intervalS));
}

template <typename T>
void keepOnly(std::vector<T>& values, Kept kept) {
    values.resize(std::min(values.size(), kept.end));
    values.erase(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(std::min(values.size(), kept.begin)));
}

void cutTimeline(Timeline& timeline, Kept kept) {
    if (timeline.startEpoch) {
        *timeline.startEpoch += static_cast<double>(kept.begin) * timeline.intervalS;
    }
    timeline.offsetS = timeline.secondsAt(kept.begin);
    timeline.partialFirst = timeline.partialFirst && kept.begin == 0;
    timeline.partialLast = timeline.partialLast && kept.end == timeline.tps.size();
    timeline.warmupIntervals = 0;
    keepOnly(timeline.tps, kept);
    keepOnly(timeline.latencyAvgMs, kept);
}

void cutDetail(RunDetail& detail, Kept kept) {
    keepOnly(detail.latency, kept);
    for (std::vector<LatencyHistogram>& ofScript : detail.scriptLatency) {
        keepOnly(ofScript, kept);
    }
    for (auto* tracks : {&detail.waits, &detail.lanes}) {
        for (Track& track : std::views::values(*tracks)) {
            keepOnly(track, kept);
        }
        std::erase_if(*tracks, [](const auto& entry) {
            return std::ranges::count(entry.second, std::optional<double>()) == std::ssize(entry.second);
        });
    }
}

/// What has no time, or no clock to be set against, cannot be said to lie in the part.
void dropEventsOutside(Run& run) {
    const Timeline& timeline = *run.timeline;
    const auto isOutside = [&](std::optional<double> start, std::optional<double> end) {
        if (!start || !timeline.startEpoch) {
            return true;
        }
        const double lastEpoch = *timeline.startEpoch + static_cast<double>(timeline.tps.size()) * timeline.intervalS;
        return *start >= lastEpoch || end.value_or(HUGE_VAL) < *timeline.startEpoch;
    };

    std::erase_if(run.checkpoints, [&](const Checkpoint& one) { return isOutside(one.knownStart(), one.knownEnd()); });
    std::erase_if(run.activities, [&](const Activity& one) { return isOutside(one.startEpoch, one.endEpoch); });
}

/// The script has its share of each interval's rate, which a sampled log has scaled up already.
Timeline scriptTimeline(Timeline timeline, const RunDetail& detail, std::size_t script) {
    const std::vector<LatencyHistogram>& own = detail.scriptLatency[script];
    timeline.latencyAvgMs.assign(timeline.tps.size(), std::nullopt);
    for (std::size_t interval = 0; interval < timeline.tps.size(); ++interval) {
        const LatencyMoments& moments = own[interval].moments();
        const auto all = static_cast<double>(detail.latency[interval].moments().count);
        if (auto& tps = timeline.tps[interval]; tps && all > 0) {
            *tps = *tps / all * static_cast<double>(moments.count);
        }
        timeline.latencyAvgMs[interval] = moments.meanMs();
    }
    return timeline;
}

bool hasScriptTimelines(const Run& run, const RunDetail& detail) {
    const auto isComplete = [&](const std::vector<LatencyHistogram>& latency) {
        return latency.size() == run.timeline->tps.size();
    };
    return run.timeline && !run.perScript.empty() && detail.scriptLatency.size() == run.perScript.size() &&
           isComplete(detail.latency) && std::ranges::all_of(detail.scriptLatency, isComplete);
}

ScriptFigures figuresOfAll(const Run& run, const Timeline& timeline, std::span<const LatencyHistogram> latency) {
    std::vector<std::size_t> intervals(timeline.tps.size());
    std::iota(intervals.begin(), intervals.end(), 0);
    ScriptFigures figures = figuresOver(timeline, latency, intervals);

    // Such a timeline counts only the transactions that were logged.
    if (std::ranges::count(run.warnings, Reason::SampleOfUnknownRate, &Warning::reason) > 0) {
        figures.transactions.reset();
        figures.tps.reset();
    }
    return figures;
}

void setFigures(Run& run, const ScriptFigures& figures) {
    run.transactions = figures.transactions;
    run.tps = figures.tps;
    run.latency = figures.latency;
    run.latencyAvgMs = figures.latencyAvgMs;
    run.latencyStddevMs = figures.latency ? figures.latency->moments().stddevMs() : std::nullopt;
}

void dropWholeRunFigures(Run& run) {
    if (const double lost = lostShare(run); lost >= notableLoss) {
        warn(run.warnings, warningOf(Reason::LossesOfWholeRun, lost));
    }
    if (hasFixedRate(run) && !run.params.contains(param::rate)) {
        run.provenance.facts[fact::fixedRate] = "yes";
    }

    // Where the whole has none, no part has any.
    for (auto* count : {&run.failed, &run.skipped, &run.retried}) {
        if (*count != 0) {
            count->reset();
        }
    }
    std::erase_if(run.metrics, [](const auto& entry) {
        return !QStringList{metric::samplingRate, metric::durationS, metric::warmupS}.contains(entry.first);
    });
    run.profile.reset();
    run.statements.clear();
    run.statedSummary.reset();
    run.waits.clear();
}

std::map<QString, double> meansOf(const std::map<QString, Track>& tracks) {
    std::map<QString, double> means;
    for (const auto& [name, track] : tracks) {
        double sum = 0;
        double count = 0;
        for (const std::optional<double>& value : track) {
            sum += value.value_or(0);
            count += value ? 1 : 0;
        }
        if (sum > 0) {
            means[name] = sum / count;
        }
    }
    return means;
}

Result<void> keepSeconds(Run& run, RunDetail& detail, const Cut& cut) {
    if (!run.timeline) {
        return badInput(Tr::tr("the run has no timeline to cut; pgbench gives one with -P 1 or -l"));
    }

    const Kept kept = TRY(keptIntervals(*run.timeline, cut));
    if (!hasScriptTimelines(run, detail)) {
        run.perScript.clear();
        detail.scriptLatency.clear();
    }
    cutTimeline(*run.timeline, kept);
    cutDetail(detail, kept);
    dropEventsOutside(run);

    setFigures(run, figuresOfAll(run, *run.timeline, detail.latency));
    for (std::size_t script = 0; script < run.perScript.size(); ++script) {
        const Timeline own = scriptTimeline(*run.timeline, detail, script);
        ScriptFigures figures = figuresOfAll(run, own, detail.scriptLatency[script]);
        figures.name = run.perScript[script].name;
        run.perScript[script] = figures;
    }

    run.waits = meansOf(detail.waits);
    run.metrics.erase(metric::warmupS);
    run.metrics[metric::durationS] = static_cast<double>(run.timeline->steadyTps().size()) * run.timeline->intervalS;
    return {};
}

/// The waits and lanes of each interval stay, as they tell what the server did meanwhile.
void keepScript(Run& run, RunDetail& detail, std::size_t script) {
    if (hasScriptTimelines(run, detail)) {
        run.timeline = scriptTimeline(*run.timeline, detail, script);
        detail.latency = detail.scriptLatency[script];
    } else {
        run.timeline.reset();
        detail = {.output = detail.output, .attachments = detail.attachments};
    }

    setFigures(run, run.perScript[script]);
    run.waits.clear();
    run.perScript.clear();
    detail.scriptLatency.clear();
}

Result<void> checkScript(const Run& run, const RunDetail& detail, const Cut& cut) {
    const auto scripts = std::ssize(run.perScript);
    if (!cut.script) {
        return {};
    }
    if (scripts == 0 && (*cut.script != 1 || factOf(run, fact::transactionType) == "multiple scripts")) {
        return badInput(Tr::tr("the run has no figures for single scripts"));
    }
    if (scripts > 0 && (*cut.script < 1 || *cut.script > scripts)) {
        return badInput(fill(Tr::tr("the run has no script %1, only 1 to %2"), *cut.script, scripts));
    }
    if (scripts > 0 && (cut.fromS || cut.toS) && !hasScriptTimelines(run, detail)) {
        return badInput(Tr::tr("only a per-transaction log (-l) tells the scripts apart by the second"));
    }
    return {};
}

} // namespace

Result<Run> cutRun(const Run& run, const Cut& cut) {
    if (cut.isWhole()) {
        return run;
    }

    const std::shared_ptr<const RunDetail> whole = TRY(detailOf(run));
    RunDetail detail = whole ? *whole : RunDetail();
    TRY(checkScript(run, detail, cut));

    Run part = run;
    const bool choosesScript = cut.script && !run.perScript.empty();
    if (cut.fromS || cut.toS || choosesScript) {
        dropWholeRunFigures(part);
    }
    // The scripts' own figures may cover the warm-up.
    const bool hasWarmup = choosesScript && hasScriptTimelines(run, detail) && run.timeline->warmupIntervals > 0;
    if (cut.fromS || cut.toS || hasWarmup) {
        TRY(keepSeconds(part, detail, cut));
    }
    if (choosesScript) {
        keepScript(part, detail, static_cast<std::size_t>(*cut.script - 1));
    }

    markCut(part, cut);
    detail.attachments.erase(attachment::logTotals);
    part.detail = whole ? std::make_shared<const RunDetail>(std::move(detail)) : nullptr;
    part.readDetail = nullptr;
    part.storedFingerprint.clear();
    return part;
}

Result<Runs> cutRuns(Runs runs, const Cut& cut, std::vector<Error>& leftOut) {
    if (cut.isWhole()) {
        return runs;
    }

    Runs parts;
    std::vector<Error> refusals;
    for (Run& run : runs) {
        // A gate has to see that a point failed.
        if (run.failure) {
            markCut(parts.emplace_back(std::move(run)), cut);
            continue;
        }

        Result<Run> part = cutRun(run, cut);
        if (part) {
            parts.push_back(std::move(*part));
        } else if (part.error().kind == ErrorKind::DamagedStudy) {
            return failure(part);
        } else {
            refusals.push_back({.cause = part.error().cause, .file = displayName(run)});
        }
    }

    const auto hasResult = [](const Run& part) { return !part.failure; };
    if (!refusals.empty() && std::ranges::none_of(parts, hasResult)) {
        return tl::unexpected(refusals.front());
    }
    std::ranges::move(refusals, std::back_inserter(leftOut));
    return parts;
}

Result<Run> withoutWarmup(Run run) {
    const auto warmupS = std::exchange(run.declaredWarmupS, std::nullopt);
    if (!warmupS) {
        return run;
    }

    Run measured = TRY(cutRun(run, {.fromS = warmupS}));
    run.timeline->warmupIntervals = run.timeline->tps.size() - measured.timeline->tps.size();
    const double leftOutS = measured.timeline->offsetS;
    measured.metrics[metric::warmupS] = leftOutS;
    double& durationS = measured.metrics[metric::durationS];
    durationS = metricValue(run, metric::durationS).value_or(leftOutS + durationS);

    // All that has a time stays in sight, beside the warm-up's band.
    measured.params = std::move(run.params);
    measured.timeline = std::move(run.timeline);
    measured.checkpoints = std::move(run.checkpoints);
    measured.activities = std::move(run.activities);
    measured.profile = std::move(run.profile);
    measured.storedFingerprint = std::move(run.storedFingerprint);
    measured.detail = std::move(run.detail);
    measured.readDetail = std::move(run.readDetail);
    return measured;
}

void leaveOutWarmups(std::span<Run> runs) {
    for (Run& run : runs) {
        if (!run.declaredWarmupS) {
            continue;
        }

        Result<Run> measured = withoutWarmup(run);
        if (measured) {
            run = std::move(*measured);
        } else {
            run.failure = measured.error().cause;
        }
    }
}

} // namespace benchscope
