#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// The groups of repeats that a chart of single runs shows, and what it has to say about the others.
struct Focus {
    std::vector<Series> groups;
    QStringList notes;
};

/// Of the runs that `hasData`: all, if they are few. Of many, a comparison that is no sweep if there is one, or else
/// the last point of each sweep; and 12 groups at most.
[[nodiscard]] Focus focusOn(const RunRefs& runs, const std::function<bool(const Run&)>& hasData);

/// All of the runs that `hasData`.
[[nodiscard]] Focus focusOnAll(const RunRefs& runs, const std::function<bool(const Run&)>& hasData);

/// The first and one past the last whole interval that is past the warm-up, or that lies within `seconds`.
[[nodiscard]] std::pair<std::size_t, std::size_t> countedIntervals(const Timeline& timeline,
                                                                   std::optional<Range> seconds);

} // namespace benchscope
