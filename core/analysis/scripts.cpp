#include "core/analysis/scripts.h"

#include "core/data/metrics.h"
#include "core/design/design.h"

namespace benchscope {
namespace {

ScriptFigures scriptOver(const RunRefs& repeats, std::size_t script) {
    std::vector<double> rates;
    std::vector<double> latencies;
    LatencyAccumulator merged;
    ScriptFigures all;
    for (const Run* run : repeats) {
        const ScriptFigures& own = run->perScript[script];
        all.name = own.name;
        if (own.tps) {
            rates.push_back(*own.tps);
        }
        if (own.latencyAvgMs) {
            latencies.push_back(*own.latencyAvgMs);
        }
        merged.add(own.latency.value_or(LatencyHistogram()));
    }

    if (!rates.empty()) {
        all.tps = pointMean(rates);
    }
    if (!latencies.empty()) {
        all.latencyAvgMs = pointMean(latencies);
    }
    if (const LatencyHistogram histogram = merged.histogram(); histogram.moments().count > 0) {
        all.latency = histogram;
    }
    return all;
}

} // namespace

std::vector<ScriptFigures> scriptsOf(const RunRefs& repeats) {
    std::size_t count = 0;
    for (const Run* run : repeats) {
        count = std::max(count, run->perScript.size());
    }
    RunRefs alike = repeats;
    std::erase_if(alike, [&](const Run* run) { return run->perScript.size() != count; });

    std::vector<ScriptFigures> scripts;
    for (std::size_t script = 0; script < count; ++script) {
        scripts.push_back(scriptOver(alike, script));
    }
    return scripts;
}

QString tellingLatency(std::span<const ScriptFigures> scripts) {
    const bool hasLog = std::ranges::any_of(scripts, [](const ScriptFigures& one) { return one.latency.has_value(); });
    return hasLog ? "p99_ms" : "latency_avg_ms";
}

std::optional<double> latencyOf(const ScriptFigures& script, const QString& metric) {
    return metricValue({.latencyAvgMs = script.latencyAvgMs, .latency = script.latency}, metric);
}

std::optional<SlowScript> slowScriptOf(const RunRefs& repeats) {
    constexpr double leastRatio = 1.5;
    const std::vector<ScriptFigures> scripts = scriptsOf(repeats);
    const QString metric = tellingLatency(scripts);
    const std::vector<double> ofMix = metricValues(repeats, metric);
    if (scripts.empty() || ofMix.empty()) {
        return {};
    }

    const auto slowest = std::ranges::max_element(scripts, {}, [&](const auto& one) { return latencyOf(one, metric); });
    const SlowScript slow{static_cast<std::size_t>(slowest - scripts.begin()) + 1, *slowest, metric, pointMean(ofMix)};
    const bool standsOut = slow.ofMix > 0 && latencyOf(*slowest, metric) >= leastRatio * slow.ofMix;
    return standsOut ? std::optional(slow) : std::nullopt;
}

} // namespace benchscope
