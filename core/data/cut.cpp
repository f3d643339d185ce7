#include "core/data/cut.h"

#include "core/data/quantity.h"
#include "core/data/text.h"

#include <QRegularExpression>

#include <cmath>

namespace benchscope {
namespace {

std::optional<LatencyHistogram> mergedOver(std::span<const LatencyHistogram> latency,
                                           std::span<const std::size_t> intervals) {
    LatencyAccumulator merged;
    for (const std::size_t interval : intervals) {
        if (interval < latency.size()) {
            merged.add(latency[interval]);
        }
    }

    const LatencyHistogram histogram = merged.histogram();
    return histogram.moments().count > 0 ? std::optional(histogram) : std::nullopt;
}

/// Each interval weighs as much as it has transactions.
std::optional<double> meanLatencyOver(const Timeline& timeline, std::span<const std::size_t> intervals) {
    double sum = 0;
    double weight = 0;
    for (const std::size_t interval : intervals) {
        if (interval < timeline.latencyAvgMs.size() && timeline.latencyAvgMs[interval]) {
            sum += *timeline.latencyAvgMs[interval] * timeline.tps[interval].value_or(0);
            weight += timeline.tps[interval].value_or(0);
        }
    }
    return weight > 0 ? std::optional(sum / weight) : std::nullopt;
}

} // namespace

bool isCutKey(const QString& key) {
    return key == param::cutFrom || key == param::cutTo || key == param::cutScript;
}

Cut cutOf(const Run& run) {
    Cut cut;
    if (const auto from = textParam(run.params, param::cutFrom)) {
        cut.fromS = secondsIn(*from);
    }
    if (const auto to = textParam(run.params, param::cutTo)) {
        cut.toS = secondsIn(*to);
    }
    if (const auto script = numberParam(run.params, param::cutScript); script >= 1 && script <= 1e6) {
        cut.script = static_cast<int>(*script);
    }
    return cut;
}

void markCut(Run& run, const Cut& cut) {
    const Cut earlier = cutOf(run);
    if (cut.fromS) {
        run.params[param::cutFrom] = exactNumber(std::max(*cut.fromS, earlier.fromS.value_or(0))) + u's';
    }
    if (cut.toS) {
        run.params[param::cutTo] = exactNumber(std::min(*cut.toS, earlier.toS.value_or(HUGE_VAL))) + u's';
    }
    if (cut.script && !earlier.script) {
        run.params[param::cutScript] = static_cast<double>(*cut.script);
    }
}

std::optional<double> runTimeIn(const QString& text) {
    static const QRegularExpression withUnits(QString(R"(\A(?=\d)(?:(#) ?h ?)?(?:(#) ?m(?:in)? ?)?(?:(#) ?s|\A(#))?\z)")
                                                  .replace(u'#', R"(\d{1,9}(?:\.\d+)?)"));
    static const QRegularExpression asClock(R"(\A(?:(\d{1,9}):(?=[0-5]\d:))?(\d{1,9}):([0-5]\d(?:\.\d+)?)\z)");

    const QString typed = text.trimmed().toLower();
    const auto match = (typed.contains(u':') ? asClock : withUnits).match(typed);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto part = [&](int group) { return match.captured(group).toDouble(); };
    return 3600 * part(1) + 60 * part(2) + part(3) + part(4);
}

ScriptFigures figuresOver(const Timeline& timeline, std::span<const LatencyHistogram> latency,
                          std::span<const std::size_t> intervals) {
    double allRates = 0;
    double wholeRates = 0;
    double wholeCount = 0;
    bool hasGap = false;
    for (const std::size_t interval : intervals) {
        const auto tps = timeline.tps[interval];
        const bool isPartial =
            (interval == 0 && timeline.partialFirst) || (interval + 1 == timeline.tps.size() && timeline.partialLast);
        hasGap = hasGap || !tps;
        allRates += tps.value_or(0);
        if (tps && !isPartial) {
            wholeRates += *tps;
            ++wholeCount;
        }
    }

    ScriptFigures figures{.latency = mergedOver(latency, intervals)};
    figures.latencyAvgMs = figures.latency ? figures.latency->moments().meanMs() : meanLatencyOver(timeline, intervals);
    if (!hasGap) {
        figures.transactions = std::llround(allRates * timeline.intervalS);
    }
    if (wholeCount > 0) {
        figures.tps = wholeRates / wholeCount;
    }
    return figures;
}

} // namespace benchscope
