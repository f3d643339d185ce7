#pragma once

#include "core/charts/chart_spec.h"
#include "core/charts/series_styles.h"

namespace benchscope {

/// What the user chose about charts. What is absent or empty follows the data.
struct ChartOptions {
    std::optional<double> stallTps;
    /// The latency that a partition count or a rate has to stay within.
    std::optional<double> budgetMs;
    /// For sweeps.
    std::optional<Scale> xScale;
    std::optional<Scale> yScale;
    bool fits = true;
    /// Also of thousands of series, for a table of the points. A picture shows the few that matter.
    bool drawsAll = false;
    /// The parameter along the x axis, and the figure along the y axis.
    QString x;
    QString metric;
    /// The parameter whose values get the colours.
    QString colourBy;
    /// The parameters whose values get a chart each, and a marker each.
    QString panelsBy;
    QString markersBy;
    /// A timeline also has the heat map, each script, the resources and all monitoring.
    bool allLanes = true;
    /// The timeline of a single run shows the time of day.
    bool showsClock = false;
    /// The English label of the series that the others are divided by.
    QString baseline;
    /// Only these seconds of each run count in histograms and percentiles.
    std::optional<Range> seconds;
    FlameChoice flame;
    /// Made from all runs of a study, so that hiding some leaves the colours of the others alone.
    SeriesStyles styles;
};

} // namespace benchscope
