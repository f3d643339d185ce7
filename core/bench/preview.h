#pragma once

#include "core/bench/plan/plan.h"

#include <span>

namespace benchscope::bench {

/// More than 1 where each job begins a search.
[[nodiscard]] std::size_t runsOfEachJob(const Plan& plan);

/// For each job, roughly how long it takes besides pgbench's own time: making or copying data, and reading logs.
[[nodiscard]] std::vector<double> overheadSeconds(const Plan& plan);
[[nodiscard]] std::chrono::seconds expectedTime(std::span<const Plan> plans);

/// "45 s", "12 min" or "3 h 20 min".
[[nodiscard]] QString timeText(std::chrono::seconds time);
/// "Runs: 25. Expected time: about 2 min."
[[nodiscard]] QString estimateText(std::span<const Plan> plans);
/// Every script and command of the plans in order, with the notes and the estimate.
[[nodiscard]] QString previewText(std::span<const Plan> plans);

/// pgbench's command line for the job, as far as it is known before the run.
[[nodiscard]] QStringList plannedCommand(const Plan& plan, const Job& job);

} // namespace benchscope::bench
