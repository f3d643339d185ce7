#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

struct RowSpec {
    /// Groups of repeats. They are not none, and all have `metric`.
    std::vector<Series> groups;
    QString metric;
    /// Puts the best on top. Without it, the rows keep their order.
    std::optional<Better> rankedBy;
    /// Their series are shown, however many others there are.
    RunRefs featured;
};

/// A row for each group, with its repeats as dots on one axis and its mean as a tick. Of very many groups it shows the
/// extremes. It has no title.
[[nodiscard]] Panel rowPanel(RowSpec rows, const ChartOptions& options);

struct TpsBar {
    QString label;
    Origin origin = Origin::Measured;
    int colour = 0;
    /// Its length is their mean, or `tps` if there are none.
    RunRefs repeats;
    double tps = 0;
    /// At its end, after the figure.
    QString remark;
};

[[nodiscard]] ChartSpec tpsBarChart(std::span<const TpsBar> bars);

/// A bar for the latency of each statement of these repeats; blank if they have none.
[[nodiscard]] ChartSpec statementChart(const Series& repeats, int colour);

/// A bar for the latency of each script, with its tps, and one for the mix.
[[nodiscard]] ChartSpec scriptChart(const Series& repeats, int colour);

} // namespace benchscope
