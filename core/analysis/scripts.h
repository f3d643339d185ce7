#pragma once

#include "core/data/run.h"

namespace benchscope {

/// The figures of each script over a point's repeats: geometric means, and merged histograms. Empty for one script.
[[nodiscard]] std::vector<ScriptFigures> scriptsOf(const RunRefs& repeats);

/// The latency that tells most about a script: its p99, or with no log its average.
[[nodiscard]] QString tellingLatency(std::span<const ScriptFigures> scripts);

/// Of "latency_avg_ms", or a percentile such as "p99_ms".
[[nodiscard]] std::optional<double> latencyOf(const ScriptFigures& script, const QString& metric);

/// A script that is much slower than the figure of the whole mix lets on.
struct SlowScript {
    /// From 1.
    std::size_t number = 0;
    ScriptFigures figures;
    QString metric;
    double ofMix = 0;
};

[[nodiscard]] std::optional<SlowScript> slowScriptOf(const RunRefs& repeats);

} // namespace benchscope
