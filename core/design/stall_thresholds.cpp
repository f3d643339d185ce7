#include "core/design/stall_thresholds.h"

#include "core/data/keys.h"

namespace benchscope {
namespace {

Params loadOf(const Run& run) {
    Params load = run.params;
    std::erase_if(load, [](const auto& entry) {
        const QString& key = entry.first;
        return !knownParam(key) || isOfKind(key, KnownParam::Kind::Compared) || key == param::disks;
    });
    return load;
}

} // namespace

StallThresholds::StallThresholds(std::span<const Run> runs, std::optional<double> chosen) : m_chosen(chosen) {
    if (chosen) {
        return;
    }

    std::map<Params, RunRefs> compared;
    for (const Run& run : runs) {
        if (isUsable(run)) {
            compared[loadOf(run)].push_back(&run);
        }
    }
    for (const auto& [load, ofLoad] : compared) {
        m_byLoad[load] = defaultStallTps(ofLoad);
    }
}

std::optional<double> StallThresholds::of(const Run& run) const {
    const auto found = m_byLoad.find(loadOf(run));
    return found == m_byLoad.end() ? m_chosen : found->second;
}

void addStallShares(std::span<Run> runs, std::optional<double> chosen) {
    const StallThresholds thresholds(runs, chosen);
    for (Run& run : runs) {
        if (const auto summary = perSecond(run, thresholds.of(run)); summary && summary->stallShare) {
            run.metrics[metric::stallShare] = *summary->stallShare;
        }
    }
}

} // namespace benchscope
