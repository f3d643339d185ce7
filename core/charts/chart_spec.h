#pragma once

#include "core/data/result.h"
#include "core/data/run.h"
#include "core/data/task.h"

namespace benchscope {

enum class Scale { Linear, Log };

struct Range {
    double from = 0;
    double to = 0;
    bool operator==(const Range&) const = default;
};

struct Tick {
    double value = 0;
    QString label;
};

struct Axis {
    /// With its unit.
    QString title;
    Scale scale = Scale::Linear;
    /// Fitted to the data if absent; a linear y axis then starts at 0.
    std::optional<Range> range;
    /// Round numbers if empty. Ticks whose labels would touch are thinned out.
    std::vector<Tick> ticks;
    /// The charts of a panel whose x axes have one key are zoomed together.
    QString key;
};

struct ChartPoint {
    double x = 0;
    /// NaN breaks a line.
    double y = 0;
    /// An error bar.
    std::optional<Range> spread;
    /// Plain text; made from the series' label, x and y if empty.
    QString tooltip;
    std::vector<qint64> runIds;
};

enum class Mark {
    /// Markers joined by a line.
    LinePoints,
    Points,
    /// A smooth line with no markers: a fit or a model.
    Curve,
    /// A thin line through `samples`, thinned to the pixels without losing a peak or a dip.
    Trace,
    /// A bar `barWidth` wide, centred on each x.
    Bars,
    /// Filled, on top of the stacked series before it, which have the same x values.
    Stacked,
    /// A horizontal box with whiskers: five points, from the minimum to the maximum.
    Box,
};

/// Very many values at even steps of x. NaN is a gap.
struct Samples {
    double firstX = 0;
    double stepX = 1;
    std::vector<double> y;
    /// Each stands for the seconds around its x, not for that x alone.
    bool overTime = true;

    [[nodiscard]] double xAt(std::size_t place) const { return firstX + static_cast<double>(place) * stepX; }
};

struct ChartSeries {
    /// Plain text; a series without one is left out of the legend.
    QString label;
    /// Modelled series are dashed or hatched, and published ones have hollow markers.
    Origin origin = Origin::Measured;
    Mark mark = Mark::LinePoints;
    /// Places in the theme's colours and markers, which repeat.
    int colour = 0;
    int marker = 0;
    /// A reference for the others, drawn lighter.
    bool baseline = false;
    double barWidth = 1;
    std::vector<ChartPoint> points;
    /// In place of points, for a trace, and for stacked series over time.
    Samples samples;
};

/// A shaded stretch of the x axis.
struct Band {
    enum class Kind { Neutral, Checkpoint, Highlight };
    Range range;
    Kind kind = Kind::Neutral;
    /// Bands with one label share an entry in the legend.
    QString label;
    /// The colour of the series that it belongs to, in place of its kind's.
    std::optional<int> colour;
};

/// A labelled line across the chart, at one x or one y.
struct Rule {
    Qt::Orientation orientation = Qt::Vertical;
    double value = 0;
    QString label;
};

/// Counts in cells that divide `x` and `y` evenly on their axes' scales.
struct HeatMap {
    Range x;
    Range y;
    int columns = 0;
    int rows = 0;
    /// Column after column, each from the bottom.
    std::vector<float> counts;
    QString unit;
};

/// All that is drawn in one chart, on screen or in a file. Every text is plain.
struct ChartSpec {
    QString title;
    Axis x;
    Axis y;
    std::vector<ChartSeries> series;
    std::vector<Band> bands;
    std::vector<Rule> rules;
    std::optional<HeatMap> heatMap;
    /// Lines under the chart.
    QStringList captions;
    /// Shown in place of a chart that has no data.
    QString emptyText;
};

/// Charts that belong together, under one heading.
struct Panel {
    QString title;
    std::vector<ChartSpec> charts;
    /// `Horizontal` wraps into rows; `Vertical` stacks the charts on one linked x axis.
    Qt::Orientation flow = Qt::Horizontal;
    /// Lines under the panel: where the data comes from, and what was left out.
    QStringList notes;
};

/// Whether there is nothing to draw but `emptyText`.
[[nodiscard]] inline bool isBlankChart(const ChartSpec& chart) {
    return chart.series.empty() && !chart.heatMap;
}

[[nodiscard]] inline bool isBlankPanel(const Panel& panel) {
    return std::ranges::all_of(panel.charts, isBlankChart);
}

/// Panels side by side: what a view shows and an export writes.
using Figure = std::vector<Panel>;

/// Holds copies of all that it needs, so that any thread may call it.
using FigureJob = std::function<Result<Figure>(const Task&)>;

} // namespace benchscope
