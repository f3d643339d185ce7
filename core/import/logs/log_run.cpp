#include "core/import/logs/log_run.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/warnings.h"

#include <cmath>
#include <numeric>

namespace benchscope::reading {

namespace {

template <typename T>
void supply(std::optional<T>& figure, const std::optional<T>& value) {
    if (!figure) {
        figure = value;
    }
}

bool seventhIsLag(const Log& log, Run& run) {
    const LogTotals& totals = log.totals;
    if (log.layout.fields == 8 || run.metrics.contains(metric::lagAvgMs) || run.params.contains(param::rate)) {
        return true;
    }
    if (run.retried || totals.failedWithSeventh) {
        return false;
    }
    if (totals.skipped > 0 || log.numbering.fromZero) {
        return true;
    }

    if (log.seventh != SeventhField::Unknown) {
        return log.seventh == SeventhField::Lag;
    }

    // Lag is seldom 0 and runs to tens of microseconds at least; retries are a few small numbers.
    const bool lag = totals.seventhSum > 10 * static_cast<double>(totals.succeeded);
    warn(run.warnings, warningOf(lag ? Reason::ColumnTakenForLag : Reason::ColumnTakenForRetries));
    return lag;
}

/// What a logged line stands for.
double weightOfLine(const Log& log, Run& run) {
    if (const auto rate = metricValue(run, metric::samplingRate); rate && *rate < 1) {
        warn(run.warnings, warningOf(Reason::SampleScaledUp, *rate));
        return 1 / *rate;
    }
    if (auto share = log.numbering.sampledShare()) {
        if (run.transactions > log.totals.succeeded) {
            share = static_cast<double>(log.totals.succeeded) / static_cast<double>(*run.transactions);
        }
        warn(run.warnings, warningOf(Reason::SampleOfUnknownRate, *share));
    }
    return 1;
}

void supplyCounts(const Log& log, double weight, bool hasLag, std::optional<qint64> retried, Run& run) {
    const LogTotals& totals = log.totals;
    const auto scaled = [&](qint64 count) { return std::optional<qint64>(std::llround(count * weight)); };
    supply(run.transactions, scaled(totals.succeeded));
    // A log without such lines may come from a pgbench that cannot write them.
    supply(run.failed, totals.failed > 0 ? scaled(totals.failed) : std::nullopt);
    supply(run.skipped, totals.skipped > 0 ? scaled(totals.skipped) : std::nullopt);
    supply(run.retried, retried ? scaled(*retried) : std::nullopt);
    if (hasLag && totals.succeeded > 0) {
        run.metrics.try_emplace(metric::lagAvgMs, totals.seventhSum / static_cast<double>(totals.succeeded) / 1000);
    }
}

void supplyLatency(const LatencyMoments& moments, Run& run) {
    // The summary's average is no measurement where it has no deviation, so the two would not belong together.
    if (!run.latencyAvgMs) {
        run.latencyAvgMs = moments.meanMs();
        run.latencyStddevMs = moments.stddevMs();
    }
}

/// One for each second of the timeline, for each script. Nothing for a single script.
std::vector<std::vector<LatencyHistogram>> secondsOfScripts(const Log& log, std::size_t scripts, std::size_t length) {
    if (scripts < 2) {
        return {};
    }

    std::vector all(scripts, std::vector<LatencyHistogram>(length));
    for (const auto& [second, counted] : log.seconds) {
        for (const ScriptSecond& part : counted.scripts) {
            all[part.script][static_cast<std::size_t>(second - log.seconds.begin()->first)] = part.latency;
        }
    }
    return all;
}

/// The scripts' rates add up to the run's, whichever time that was taken over.
void supplyScripts(const Log& log, double weight, Run& run) {
    run.perScript.resize(run.detail->scriptLatency.size());
    for (std::size_t number = 0; number < run.perScript.size(); ++number) {
        LatencyAccumulator all;
        for (const LatencyHistogram& second : run.detail->scriptLatency[number]) {
            all.add(second);
        }
        const LatencyHistogram latency = all.histogram();
        const auto count = static_cast<double>(latency.moments().count);

        ScriptFigures& script = run.perScript[number];
        script.latency = count > 0 ? std::optional(latency) : std::nullopt;
        supply(script.transactions, {std::llround(count * weight)});
        supply(script.latencyAvgMs, latency.moments().meanMs());
        if (run.tps && log.totals.succeeded > 0) {
            supply(script.tps, {*run.tps * count / static_cast<double>(log.totals.succeeded)});
        }
    }
}

void applyTransactions(const Log& log, Run& run) {
    const double weight = weightOfLine(log, run);
    const std::int64_t first = log.seconds.begin()->first;
    const auto length = static_cast<std::size_t>(log.seconds.rbegin()->first - first + 1);
    Timeline timeline{.startEpoch = static_cast<double>(first),
                      .tps = Track(length, 0.0),
                      .latencyAvgMs = Track(length),
                      .partialFirst = true,
                      .partialLast = true};

    RunDetail& detail = changeDetail(run);
    detail.latency.assign(length, {});
    detail.scriptLatency = secondsOfScripts(log, std::max(log.totals.scripts, run.perScript.size()), length);

    LatencyAccumulator all;
    for (const auto& [second, counted] : log.seconds) {
        const auto index = static_cast<std::size_t>(second - first);
        const LatencyHistogram latency = counted.latency();
        timeline.tps[index] = static_cast<double>(latency.moments().count) * weight;
        timeline.latencyAvgMs[index] = latency.moments().meanMs();
        all.add(latency);
        detail.latency[index] = latency;
    }
    run.timeline = std::move(timeline);

    const bool hasLag = log.layout.fields > 6 && seventhIsLag(log, run);
    std::optional<qint64> retried;
    if (log.layout.fields == 8 || (log.layout.fields == 7 && !hasLag)) {
        retried = hasLag ? log.totals.retried : log.totals.seventhNonZero;
    }
    supplyCounts(log, weight, hasLag, retried, run);

    if (log.totals.succeeded > 0) {
        run.latency = all.histogram();
        supplyLatency(run.latency->moments(), run);
        if (log.lengthS() > 0) {
            supply(run.tps, {static_cast<double>(log.totals.succeeded) * weight / log.lengthS()});
        }
    }
    supplyScripts(log, weight, run);
}

qint64 intervalOf(const Log& log, Run& run) {
    if (log.intervalS > 0) {
        return log.intervalS;
    }
    const double guess = run.tps > 0 ? static_cast<double>(log.totals.succeeded) / *run.tps : 1;
    const auto interval = static_cast<std::int64_t>(std::clamp(std::ceil(guess - 0.05), 1.0, 1e6));
    warn(run.warnings, warningOf(Reason::UnknownInterval, interval));
    return interval;
}

void applyAggregate(const Log& log, Run& run) {
    const std::int64_t step = intervalOf(log, run);
    const std::int64_t first = log.intervals.begin()->first;
    // Threads can start in different seconds.
    const auto indexOf = [&](std::int64_t start) {
        return static_cast<std::size_t>((start - first + step / 2) / step);
    };

    std::vector<LogInterval> sums(indexOf(log.intervals.rbegin()->first) + 1);
    LogInterval all;
    for (const auto& [start, interval] : log.intervals) {
        sums[indexOf(start)].add(interval);
        all.add(interval);
    }

    const int files = std::ranges::max(sums, {}, &LogInterval::files).files;
    Timeline timeline{.startEpoch = static_cast<double>(first),
                      .intervalS = static_cast<double>(step),
                      .partialFirst = true,
                      .partialLast = sums.back().files < files};
    for (const LogInterval& sum : sums) {
        const auto count = static_cast<double>(sum.succeeded);
        timeline.tps.push_back(sum.files > 0 ? std::optional(count / timeline.intervalS) : std::nullopt);
        timeline.latencyAvgMs.push_back(count > 0 ? std::optional(sum.sumUs / count / 1000) : std::nullopt);
    }

    const std::vector<double> steady = timeline.steadyTps();
    supply(run.tps, {steady.empty() ? static_cast<double>(all.succeeded) / timeline.intervalS / std::ssize(sums)
                                    : std::accumulate(steady.begin(), steady.end(), 0.0) / std::ssize(steady)});
    run.timeline = std::move(timeline);
    run.metrics.erase(metric::samplingRate);
    supplyCounts(log, 1, log.totals.seventhSum > 0,
                 log.totals.retried > 0 ? std::optional<qint64>(log.totals.retried) : std::nullopt, run);
    supplyLatency({static_cast<std::uint64_t>(all.succeeded), all.sumUs, all.sumSquaresUs}, run);
}

} // namespace

void applyLog(const Log& log, Run& run) {
    warn(run.warnings, log.warnings);
    QStringList files;
    for (const Source& source : log.sources) {
        files.append(source.path);
    }

    files.sort();
    run.provenance.sources += files;
    run.provenance.sources.removeDuplicates();
    if (log.layout.kind == LogKind::Transactions) {
        applyTransactions(log, run);
    } else {
        applyAggregate(log, run);
    }
}

} // namespace benchscope::reading
