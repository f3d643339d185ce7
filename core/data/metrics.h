#pragma once

#include "core/data/run.h"

namespace benchscope {

/// A figure by name: `tps`, `latency_avg_ms`, `transactions` and their neighbours, a percentile such as `p99.9_ms`,
/// a statement such as `update_latency` (the second UPDATE is `update2_latency`), or a key of `Run::metrics`.
[[nodiscard]] std::optional<double> metricValue(const Run& run, const QString& metric);

/// Whether its figures are only what a text or a table stated, so that no timeline or log could contradict an edit.
[[nodiscard]] bool hasOnlyStatedFigures(const Run& run);

/// For `tps`, `latency_avg_ms`, a statement that the run has, or a key of `Run::metrics`.
void setMetricValue(Run& run, const QString& metric, std::optional<double> value);

/// Of those of `runs` that have it.
[[nodiscard]] std::vector<double> metricValues(const RunRefs& runs, const QString& metric);

/// The metric that names each of the run's statements; empty for meta-commands.
[[nodiscard]] QStringList statementMetrics(const Run& run);

/// The same without meta-commands and the statements that begin and end a transaction.
[[nodiscard]] QStringList workingStatementMetrics(const Run& run);

/// Every metric that at least one of the runs has, the usual ones first.
[[nodiscard]] QStringList availableMetrics(const RunRefs& runs);
[[nodiscard]] QStringList availableMetrics(std::span<const Run> runs);

/// For sentences and legends: "tps", "UPDATE", "p99 latency".
[[nodiscard]] QString metricName(const QString& metric);

/// For an axis: "UPDATE latency (ms)".
[[nodiscard]] QString metricTitle(const QString& metric);

/// What tells how fast the runs are: tps or, where that was given or is not known, the average latency.
[[nodiscard]] QString speedMetric(const RunRefs& runs);

/// `p99_ms` if a run has it, and else the average latency.
[[nodiscard]] QString tailMetric(const RunRefs& runs);

/// A latency that a rate has to stay within.
struct LatencyLimit {
    /// A percentile, or `latency_avg_ms`.
    QString metric;
    double ms = 0;

    [[nodiscard]] static bool takes(const QString& metric);
    /// "p99_ms <= 10"
    [[nodiscard]] QString text() const;
    [[nodiscard]] static std::optional<LatencyLimit> fromText(const QString& text);
};

struct Metric {
    QString key;
    /// "tps", "ms", or empty.
    QString unit;
    /// Without one, a ratio gives no verdict.
    std::optional<Better> better;
};

/// Throughputs and times in milliseconds have a direction of their own. `declared` outranks that.
[[nodiscard]] Metric metricOf(const QString& key, const Roles& declared = {});

} // namespace benchscope
