#pragma once

#include "core/charts/sample_values.h"
#include "core/data/result.h"
#include "core/data/run.h"
#include "core/data/task.h"

namespace benchscope {

class Flame;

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
    enum class Kind {
        Numbers,
        /// Since the start of a run; long times are written as h:mm.
        Seconds,
        /// Its scale only spreads its ticks evenly, and is not named in its title.
        Stretched,
        /// A y axis whose ticks name rows. None is left out.
        Names,
        /// A y axis with neither title nor ticks, where only the shape matters.
        Hidden
    };

    /// With its unit.
    QString title;
    Scale scale = Scale::Linear;
    /// Fitted to the data if absent; a linear y axis then starts at 0.
    std::optional<Range> range;
    /// Round numbers if empty. Ticks whose labels would touch are thinned out.
    std::vector<Tick> ticks;
    /// The axes of a panel that have one key are zoomed together, and y axes share their range.
    QString key;
    Kind kind = Kind::Numbers;
    /// Seconds are written as the local time of day, from this Unix time at 0.
    std::optional<double> epoch;
};

/// A point's ratio to the one that it is set against.
struct RatioMark {
    double value = 1;
    QString text;
    /// It stands at a bracket that reaches to this y, or else in a row under the x axis.
    std::optional<double> bracketTo;
};

struct ChartPoint {
    double x = 0;
    /// NaN breaks a line.
    double y = 0;
    /// An error bar, unless there are `repeats`.
    std::optional<Range> spread;
    /// The values that it is the mean of, drawn as dots.
    std::vector<double> repeats;
    /// Written beside it: "peak 25,300".
    QString note;
    std::optional<RatioMark> ratio;
    /// Plain text; made from the series' label, x and y if empty.
    QString tooltip;
    std::vector<qint64> runIds;

    [[nodiscard]] std::optional<double> bracketTo() const { return ratio ? ratio->bracketTo : std::nullopt; }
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
    /// A tick at x, with the repeats as dots along the row y, or the spread as a line.
    Row,
    /// A bar from 0 to x along the row y.
    RowBar,
};

/// Very many values at even steps of x. NaN is a gap.
struct Samples {
    double firstX = 0;
    double stepX = 1;
    SampleValues y;
    /// Each stands for the seconds around its x, not for that x alone.
    bool overTime = true;

    [[nodiscard]] double xAt(std::size_t place) const { return firstX + static_cast<double>(place) * stepX; }
};

/// How many colours a theme has for series.
inline constexpr int paletteSize = 10;
/// In place of one of those: the grey of a plain table, or of whatever else is only there to compare with.
inline constexpr int greyColour = -1;

/// What stands at the right end of a line or row.
struct EndLabel {
    /// A line without one goes by its label. Grey lines of one name share their end label.
    QString name;
    QString value;
};

struct ChartSeries {
    /// Plain text; a series without one is left out of the legend.
    QString label;
    /// Modelled series are dashed or hatched, and published ones have hollow markers.
    Origin origin = Origin::Measured;
    Mark mark = Mark::LinePoints;
    /// Places in the theme's colours and markers, which repeat. A mark without markers takes a shade for its marker.
    int colour = 0;
    int marker = 0;
    /// A reference for the others, drawn lighter.
    bool baseline = false;
    double barWidth = 1;
    std::vector<ChartPoint> points;
    /// In place of points, for a trace, and for stacked series over time.
    Samples samples;
    EndLabel end;
};

/// A shaded stretch of the x axis.
struct Band {
    enum class Kind { Neutral, Checkpoint, Highlight, Stall };
    Range range;
    Kind kind = Kind::Neutral;
    /// Bands with one label share an entry in the legend.
    QString label;
    /// Only of a strip: the colour of the series that it belongs to, in place of its kind's.
    std::optional<int> colour;
    /// It is only a thin strip, that many from the top, so that the bands of several runs do not mix.
    std::optional<int> strip;
    /// The `marker` of that series, which makes a trace lighter or darker.
    int shade = 0;
};

/// A labelled line across the chart, at one x or one y.
struct Rule {
    Qt::Orientation orientation = Qt::Vertical;
    double value = 0;
    QString label;
    /// It marks a figure of the data, such as a median, and not a limit.
    bool solid = false;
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

/// A labelled box of a diagram, which has no axes.
struct Box {
    enum class Tone { Plain, Faint, Lit, Marked };

    /// From 0 to 1.
    Range x;
    /// In lines, from the top.
    Range rows;
    QString text;
    /// At the other end of its line or, if the box is higher, under the text.
    QString remark;
    Tone tone = Tone::Plain;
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
    std::shared_ptr<const Flame> flame;
    std::vector<Box> boxes;
    /// Of any of those three.
    Origin origin = Origin::Measured;
    /// Lines under the chart.
    QStringList captions;
    /// Shown in place of a chart that has no data.
    QString emptyText;
    /// Beside the title, which then has the colour of the first series.
    QString remark;
};

/// A figure in large type.
struct KeyFigure {
    QString value;
    QString name;
};

/// Which profiles a flame graph shows, by the id of a run of each.
struct FlameChoice {
    /// 0 leaves both to the data.
    qint64 run = 0;
    /// 0 for none.
    qint64 against = 0;
    QString search;
};

/// Charts that belong together, under one heading. With a topic it is a card, whose title is its headline.
struct Panel {
    QString title;
    std::vector<ChartSpec> charts;
    /// `Horizontal` wraps into rows; `Vertical` stacks the charts on one linked x axis.
    Qt::Orientation flow = Qt::Horizontal;
    /// Lines under the panel: where the data comes from, and what was left out.
    QStringList notes;
    /// How many charts make a row, if there is room; 0 leaves it to the width.
    std::size_t columns = 0;

    QString topic;
    /// The workload, and how to read the marks.
    QString subtitle;
    std::vector<KeyFigure> figures;
    QString why;
    /// The profiles that the why rests on, if it names a function.
    std::optional<FlameChoice> evidence;
    QString caveat;
    /// Of the panels of its figure, it has the most important answer.
    bool leads = false;
};

/// One that only says why there is no chart.
[[nodiscard]] inline Panel blankPanel(const QString& title, const QString& why) {
    return {.title = title, .charts = {{.emptyText = why}}};
}

/// Whether there is nothing to draw but `emptyText`.
[[nodiscard]] inline bool isBlankChart(const ChartSpec& chart) {
    return chart.series.empty() && !chart.heatMap && !chart.flame && chart.boxes.empty();
}

/// A card has its words even without a chart.
[[nodiscard]] inline bool isBlankPanel(const Panel& panel) {
    return panel.topic.isEmpty() && std::ranges::all_of(panel.charts, isBlankChart);
}

[[nodiscard]] bool hasSeries(const Panel& panel, const std::predicate<const ChartSeries&> auto& matches) {
    return std::ranges::any_of(panel.charts,
                               [&](const ChartSpec& chart) { return std::ranges::any_of(chart.series, matches); });
}

/// Panels side by side: what a view shows and an export writes.
using Figure = std::vector<Panel>;

/// Holds copies of all that it needs, so that any thread may call it.
using FigureJob = std::function<Result<Figure>(const Task&)>;

} // namespace benchscope
