#pragma once

#include "core/analysis/comparison.h"

namespace benchscope {

struct ExperimentComparisons {
    /// Empty for runs that name none.
    QString experiment;
    Comparisons comparisons;
};

/// The comparisons that the runs were made for, unasked: within each experiment, by variant, by tablespaces, and by
/// whatever else was interleaved.
[[nodiscard]] std::vector<ExperimentComparisons> surveyComparisons(std::span<const Run> runs,
                                                                   const std::optional<QString>& metric = {});

} // namespace benchscope
