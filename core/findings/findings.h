#pragma once

#include "core/data/run.h"

namespace benchscope {

/// An answer in one sentence, with what supports it.
struct Finding {
    /// A stable name for scripts: "validity", "growth", "scalability", "comparison", "stalls", ...
    QString kind;
    QString sentence;
    QString evidence;
    std::vector<qint64> runIds;
    /// The chart that shows it, as `--chart` names it, and the stretch of its x axis to mark.
    QString chart;
    std::optional<std::pair<double, double>> marked;
};

/// Ranked, validity warnings first. Needs no run's detail.
[[nodiscard]] std::vector<Finding> findings(std::span<const Run> runs, std::optional<double> stallTps = {});

} // namespace benchscope
