#include "core/bench/load/warmup.h"

#include "core/data/keys.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/import/logs/log_line.h"

#include <QFile>

#include <cmath>
#include <numeric>

namespace benchscope::bench {
namespace {

/// Of the transactions that ended in the seconds from `fromEpoch` up to `toEpoch`.
void countInLog(const QString& path, double fromEpoch, double toEpoch, bool hasLag, Totals& totals) {
    QFile log(path);
    std::ignore = log.open(QIODevice::ReadOnly);
    for (QByteArray text = log.readLine(); !text.isEmpty(); text = log.readLine()) {
        const auto line = reading::parseTransactionLine({text.constData(), static_cast<std::size_t>(text.size() - 1)});
        if (!line || static_cast<double>(line->second) < fromEpoch || static_cast<double>(line->second) >= toEpoch) {
            continue;
        }
        totals.failed += line->outcome == reading::Outcome::Failed ? 1 : 0;
        totals.skipped += line->outcome == reading::Outcome::Skipped ? 1 : 0;
        totals.retried += (hasLag ? line->eighth : line->seventh) > 0 ? 1 : 0;
        if (hasLag && line->outcome == reading::Outcome::Succeeded) {
            totals.lagMs += static_cast<double>(line->seventh) / 1000;
        }
    }
}

/// Over the whole seconds after the warm-up. If nothing ended in those, the last second counts too.
Totals loggedTotals(const LoadResult& load) {
    const Run& run = load.run;
    const Timeline& timeline = *run.timeline;
    const std::vector<double> steady = timeline.steadyTps();
    const bool anyEnded = std::ranges::any_of(steady, [](double tps) { return tps > 0; });
    const std::size_t begin = timeline.steadyBegin();
    const std::size_t end = anyEnded ? timeline.steadyEnd() : timeline.tps.size();

    Totals totals{.seconds = static_cast<double>(end - begin)};
    for (std::size_t second = begin; second < end; ++second) {
        totals.transactions += timeline.tps[second].value_or(0);
    }
    if (!anyEnded) {
        const double ranS = load.outputs.front().totals.seconds - static_cast<double>(begin);
        totals.seconds = std::max(ranS, totals.seconds - 1);
    }

    // The timeline has only the successful ones.
    const bool hasLag = run.metrics.contains(metric::lagAvgMs);
    if (hasLag || run.failed > 0 || run.skipped > 0 || run.retried > 0) {
        for (const QString& file : load.logFiles) {
            countInLog(file, *timeline.startEpoch + static_cast<double>(begin),
                       *timeline.startEpoch + static_cast<double>(end), hasLag, totals);
        }
    }
    return totals;
}

/// The summary less the progress reports of the warm-up: both count every transaction, whatever is logged.
Totals reportedTotals(const PgbenchOutput& output, std::chrono::seconds warmup) {
    Totals totals = output.totals;
    double secondsTaken = 0;
    for (const ProgressReport& report : output.progress) {
        if (secondsTaken + 0.5 > static_cast<double>(warmup.count())) {
            break;
        }
        totals.add(report.totals, -1);
        secondsTaken += report.totals.seconds;
    }
    return totals;
}

/// The last, partial second counts too: a stall that outlasts the run ends there.
std::optional<LatencyHistogram> latencyAfterWarmup(std::span<const LatencyHistogram> seconds,
                                                   const Timeline& timeline) {
    LatencyAccumulator measured;
    for (const LatencyHistogram& second : seconds.subspan(timeline.steadyBegin())) {
        measured.add(second);
    }
    const LatencyHistogram histogram = measured.histogram();
    return histogram.moments().count > 0 ? std::optional(histogram) : std::nullopt;
}

/// Only a log tells the scripts apart by time, so without one their figures cannot be rid of the warm-up.
void leaveWarmupOutOfScripts(Run& run) {
    if (!run.latency) {
        run.perScript.clear();
        return;
    }

    // Each script gets its share of the seconds that the run's own count covers.
    const Timeline& timeline = *run.timeline;
    const auto countOf = [&](const std::vector<LatencyHistogram>& seconds, std::size_t end) {
        double count = 0;
        for (std::size_t second = timeline.steadyBegin(); second < end; ++second) {
            count += static_cast<double>(seconds[second].moments().count);
        }
        return count;
    };
    const bool anyEnded = countOf(run.detail->latency, timeline.steadyEnd()) > 0;
    const std::size_t end = anyEnded ? timeline.steadyEnd() : timeline.tps.size();

    for (std::size_t number = 0; number < run.perScript.size(); ++number) {
        const std::vector<LatencyHistogram>& seconds = run.detail->scriptLatency[number];
        const double share = countOf(seconds, end) / countOf(run.detail->latency, end);
        ScriptFigures& script = run.perScript[number];
        script.transactions = std::llround(static_cast<double>(*run.transactions) * share);
        script.tps = *run.tps * share;
        script.latency = latencyAfterWarmup(seconds, timeline);
        script.latencyAvgMs = script.latency ? script.latency->moments().meanMs() : std::nullopt;
    }
}

/// A transaction within 1% of the limit may count on the wrong side.
double countAbove(const LatencyHistogram& latency, double limitMs) {
    double count = 0;
    for (const LatencyHistogram::Bucket& bucket : latency.buckets()) {
        count += latency_bucket::middleUs(bucket.index) > limitMs * 1000 ? static_cast<double>(bucket.count) : 0;
    }
    return count;
}

/// Whether a whole second between those times saw no transaction end.
bool hasEmptySecond(const Timeline& timeline, double fromEpoch, double toEpoch) {
    const auto first = static_cast<std::size_t>(std::max(0.0, std::ceil(fromEpoch - *timeline.startEpoch)));
    const auto end = static_cast<std::size_t>(std::max(0.0, std::floor(toEpoch - *timeline.startEpoch)));
    for (std::size_t second = first; second < std::min(end, timeline.tps.size()); ++second) {
        if (timeline.tps[second] == 0) {
            return true;
        }
    }
    return false;
}

} // namespace

QString withWarmupCopy(const QString& script, std::chrono::seconds warmup, bool prepared) {
    const auto whole = static_cast<double>(warmup.count());
    const double onCopy = prepared ? whole / 2 : std::max(whole / 2, whole - 1);
    return fill("%1 < :warmup_start + %2\n"
                "-- Warm-up: a copy of the script, so that -r times the real one without it.\n"
                "SELECT extract(epoch FROM clock_timestamp()) AS warmup_now \\gset\n"
                "\\set warmup_start least(:warmup_start, :warmup_now)\n"
                "%3\\else\n%3\\endif\n",
                warmupCondition, exactNumber(onCopy), script);
}

QStringList warmupCopyOptions() {
    return {"-D", "warmup_now=0", "-D", "warmup_start=1e12"};
}

std::vector<Statement> withoutWarmupCopy(const std::vector<Statement>& statements) {
    std::vector<Statement> kept;
    bool counts = false;
    for (const Statement& statement : statements) {
        if (statement.sql == "\\else" || statement.sql == "\\endif") {
            counts = statement.sql == "\\else";
        } else if (counts) {
            kept.push_back(statement);
        }
    }
    return kept;
}

std::size_t rowsWithoutWarmupCopy(std::size_t rows) {
    constexpr std::size_t ownCommands = 5;
    return (std::max(rows, ownCommands) - ownCommands) / 2;
}

Result<void> leaveOutWarmup(LoadResult& load, LogKind log, std::chrono::seconds warmup, double endEpoch) {
    Run& run = load.run;
    if (auto& timeline = run.timeline) {
        // Progress lines begin a moment after the clock's second, logs exactly on it.
        const double intervals = std::ceil((endEpoch - *timeline->startEpoch) / timeline->intervalS - 0.05);
        timeline->warmupIntervals = std::min(static_cast<std::size_t>(std::max(intervals, 0.0)), timeline->tps.size());
    }

    Totals totals;
    double tps = 0;
    if (log == LogKind::Transactions && run.timeline) {
        totals = loggedTotals(load);
        tps = totals.transactions / totals.seconds;
    } else {
        for (const PgbenchOutput& output : load.outputs) {
            const Totals ofHost = reportedTotals(output, warmup);
            totals.add(ofHost);
            tps += ofHost.transactions / ofHost.seconds;
        }
    }
    if (totals.transactions < 0.5 || !(totals.seconds > 0)) {
        return benchmarkFailed(Tr::tr("no transaction finished after the warm-up"));
    }

    setCounts(run, totals);
    run.tps = tps;

    const bool hasSeconds = run.detail && !run.detail->latency.empty();
    run.latency = hasSeconds ? latencyAfterWarmup(run.detail->latency, *run.timeline) : std::nullopt;
    run.latencyStddevMs = run.latency ? run.latency->moments().stddevMs() : std::nullopt;
    if (log == LogKind::Transactions && run.latency) {
        run.latencyAvgMs = run.latency->moments().meanMs();
    }
    leaveWarmupOutOfScripts(run);

    // pgbench's own count covers the warm-up.
    const bool countsLate = run.metrics.contains(metric::late);
    run.metrics.erase(metric::late);
    if (countsLate && log == LogKind::Transactions && run.latency) {
        run.metrics[metric::late] = countAbove(*run.latency, load.latencyLimitMs);
    }
    run.metrics[metric::warmupS] = static_cast<double>(warmup.count());
    return {};
}

Result<void> checkPgbenchKeptGoing(const LoadResult& load, double fromEpoch) {
    // On a crowded machine a report can be late too, but transactions go on ending meanwhile.
    constexpr double longestSilenceS = 2;
    constexpr double longestSilenceWithoutLogS = 4;
    const std::optional<Timeline>& timeline = load.run.timeline;

    for (const PgbenchOutput& output : load.outputs) {
        double previousEpoch = timeline ? *timeline->startEpoch + 1 : fromEpoch;
        for (const ProgressReport& report : output.progress) {
            const double silenceS = report.epoch - previousEpoch;
            bool stood = silenceS > longestSilenceWithoutLogS;
            if (!load.logFiles.isEmpty()) {
                stood = silenceS > longestSilenceS && hasEmptySecond(*timeline, previousEpoch, report.epoch);
            }
            if (stood && report.epoch > fromEpoch) {
                return benchmarkFailed(
                    fill(Tr::tr("pgbench stood still for about %1 s, as on a paused machine"), std::llround(silenceS)));
            }
            previousEpoch = report.epoch;
        }
    }
    return {};
}

} // namespace benchscope::bench
