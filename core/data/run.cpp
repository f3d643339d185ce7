#include "core/data/run.h"

#include "core/data/text.h"
#include "core/data/warnings.h"

#include <QFileInfo>

#include <array>

namespace benchscope {
namespace {

constexpr std::array originKeys{"measured", "published", "modelled"};

} // namespace

QString displayName(const Run& run) {
    if (!run.name.isEmpty()) {
        return run.name;
    }
    Params telling = run.params;
    telling.erase(param::experiment);
    telling.erase(param::threads);
    if (!telling.empty()) {
        return describe(telling);
    }
    return run.provenance.sources.isEmpty() ? "run" : QFileInfo(run.provenance.sources.first()).fileName();
}

bool isUsable(const Run& run) {
    return !run.excluded && !run.failure;
}

void supplyParams(Run& run, const Params& given) {
    for (const auto& [key, value] : given) {
        const ParamValue& held = run.params.try_emplace(key, value).first->second;
        if (toText(held) != toText(value)) {
            warn(run.warnings, {code::ambiguous, fill(Tr::tr("%1=%2 was given, but the input says %3, which was kept."),
                                                      key, toText(value), toText(held))});
        }
    }
}

double lostShare(const Run& run) {
    const auto lost = static_cast<double>(run.failed.value_or(0)) + static_cast<double>(run.skipped.value_or(0));
    return lost > 0 && run.transactions ? lost / (lost + static_cast<double>(*run.transactions)) : 0;
}

std::optional<TpsSummary> perSecond(const Run& run, std::optional<double> stallTps) {
    return run.timeline ? summarise(run.timeline->steadyTps(), stallTps) : run.statedSummary;
}

std::optional<double> defaultStallTps(std::span<const Run> runs) {
    // By the lowest median, a variant that is merely slower than another does not count as stalled.
    std::optional<double> lowestMedian;
    for (const Run& run : runs) {
        if (const auto summary = isUsable(run) ? perSecond(run, {}) : std::nullopt) {
            // A stated share cannot be worked out again for another threshold.
            if (summary->stallTps) {
                return summary->stallTps;
            }
            if (summary->median > 0) {
                lowestMedian = std::min(lowestMedian.value_or(summary->median), summary->median);
            }
        }
    }
    if (!lowestMedian) {
        return std::nullopt;
    }
    return QString::number(*lowestMedian / 2, 'g', 2).toDouble();
}

QString originKey(Origin origin) {
    return originKeys.at(static_cast<std::size_t>(origin));
}

std::optional<Origin> originFromKey(const QString& key) {
    const auto found = std::ranges::find_if(originKeys, [&](const char* name) { return key == name; });
    return found == originKeys.end() ? std::nullopt : std::optional(static_cast<Origin>(found - originKeys.begin()));
}

} // namespace benchscope
