#pragma once

#include "core/data/run.h"

namespace benchscope {

/// The stall threshold of each run: the user's, or else one default for all runs that differ only in what is
/// compared, or in settings. A 1-client run does not stall just because 64 clients are faster.
class StallThresholds {
public:
    StallThresholds(std::span<const Run> runs, std::optional<double> chosen);

    [[nodiscard]] std::optional<double> of(const Run& run) const;

private:
    std::optional<double> m_chosen;
    std::map<Params, std::optional<double>> m_byLoad;
};

/// Gives each run with per-second figures the metric `stall_share`, under those thresholds.
void addStallShares(std::span<Run> runs, std::optional<double> chosen);

} // namespace benchscope
