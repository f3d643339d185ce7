#include "core/charts/ratio_chart.h"

#include "core/analysis/comparison.h"
#include "core/charts/extremes.h"
#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/design/factor.h"
#include "core/wording/comparison_text.h"
#include "core/wording/phrases.h"

#include <set>

namespace benchscope {
namespace {

constexpr std::size_t mostCharts = 4;
constexpr std::size_t mostCandidates = paletteSize;

/// The declared x, or else the factor with the most levels that have an order. Every point must lie on it.
std::optional<Factor> sweptFactor(const Comparisons& all, const QString& declared) {
    Runs places;
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            places.push_back({.params = point.at});
        }
    }

    std::optional<Factor> best;
    std::size_t mostPositions = 1;
    for (const QString& key : pointKeys(all)) {
        const Factor factor = factorOf(refsOf(places), key);
        std::set<std::optional<double>> positions;
        for (const Run& place : places) {
            positions.insert(factor.positionOf(place.params));
        }
        if (positions.contains(std::nullopt)) {
            continue;
        }

        if (key == declared) {
            return factor;
        }
        if (factor.kind != Factor::Kind::Word && positions.size() > mostPositions) {
            best = factor;
            mostPositions = positions.size();
        }
    }
    return best;
}

QString joinedLabel(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(", ");
}

ChartPoint ratioPoint(const Comparison& point, double x, const QString& name) {
    ChartPoint drawn{.x = x,
                     .y = point.ratio->value,
                     .tooltip =
                         fill(Tr::tr("%1\nratio %2: %3"), name, ratioText(*point.ratio), verdictName(point.verdict)),
                     .runIds = point.runIds()};
    if (const auto interval = point.ratio->interval95()) {
        drawn.spread = Range{interval->low, interval->high};
    }
    return drawn;
}

/// The parameters that tell lines apart: those that vary among the points of one x.
QStringList lineKeys(const Comparisons& all, const QString& x) {
    QStringList keys = pointKeys(all);
    keys.removeIf([&](const QString& key) { return follows(all, key, x); });
    return keys;
}

/// A plain table stands at its stand-in, which then tells no lines apart.
QString lineName(const Comparison& point, QStringList keys, const QString& x) {
    keys.removeAll(x);
    if (point.at.contains(x)) {
        return pointText(point, keys);
    }

    keys.removeAll(standInFor(x));
    return joinedLabel({knownParam(x)->plainName, pointText(point, keys)});
}

void addPoints(ChartSpec& chart, const Comparisons& all, const std::optional<Factor>& x) {
    const QStringList keys = pointKeys(all);
    const QStringList ofLine = x ? lineKeys(all, x->key) : QStringList();
    std::map<std::pair<Origin, QString>, std::size_t> lines;
    for (const Candidate& candidate : all.candidates) {
        const QString side = sideText(all.by, candidate.value);
        for (const Comparison& point : candidate.comparisons) {
            if (!point.ratio) {
                continue;
            }

            const QString where = pointText(point, keys);
            const double position = x ? *x->positionOf(point.at) : static_cast<double>(chart.x.ticks.size());
            if (!x) {
                chart.x.ticks.push_back({position, where.isEmpty() ? side : where});
            }

            const QString name = x ? joinedLabel({side, lineName(point, ofLine, x->key)}) : side;
            const auto [line, isNew] = lines.try_emplace({point.origin, name}, chart.series.size());
            if (isNew) {
                chart.series.push_back({.label = legendLabel({.origin = point.origin, .label = name}),
                                        .origin = point.origin,
                                        .mark = x ? Mark::LinePoints : Mark::Points});
            }
            chart.series[line->second].points.push_back(ratioPoint(point, position, joinedLabel({side, where})));
        }
    }

    for (ChartSeries& line : chart.series) {
        std::ranges::stable_sort(line.points, {}, &ChartPoint::x);
    }
}

/// A line looks as its candidate does in the other charts.
void applyStyles(ChartSpec& chart, std::span<const Run> runs, const SeriesStyles& styles) {
    std::vector<Series> candidates;
    for (const ChartSeries& line : chart.series) {
        const Run& run = *std::ranges::find(runs, line.points.front().runIds.back(), &Run::id);
        candidates.push_back({.params = run.params, .runs = {&run}});
    }

    const std::vector<SeriesStyle> chosen = styles.of(candidates);
    for (std::size_t place = 0; place < chosen.size(); ++place) {
        chart.series[place].colour = chosen[place].colour;
        chart.series[place].marker = chosen[place].marker;
    }
}

/// Of many candidates, those with the highest and the lowest ratios.
Comparisons fewCandidates(const Comparisons& all) {
    std::vector<double> means;
    for (const Candidate& candidate : all.candidates) {
        std::vector<double> ratios;
        for (const Comparison& point : candidate.comparisons) {
            ratios.push_back(point.ratio ? point.ratio->value : 1);
        }
        means.push_back(pointMean(ratios));
    }

    Comparisons few = all;
    few.candidates.clear();
    for (const std::size_t place : extremePlaces(means, means.size() > mostCandidates ? 6 : means.size())) {
        few.candidates.push_back(all.candidates[place]);
    }
    return few;
}

} // namespace

ChartSpec ratioChart(const Comparisons& all, std::span<const Run> runs, const ChartOptions& options) {
    const QString baseline = sideText(all.by, all.baseline);
    // On a log scale, half and double lie equally far from 1.
    ChartSpec chart{
        .y = {.title = fill(Tr::tr("%1, as a multiple of %2"), metricName(all.metric), baseline), .scale = Scale::Log},
        .rules = {{Qt::Horizontal, 1}},
        .emptyText = Tr::tr("There is no ratio, because some values are not above 0.")};
    const Comparisons few = options.drawsAll ? all : fewCandidates(all);
    if (few.candidates.size() < all.candidates.size()) {
        chart.captions << extremesNote(few.candidates.size(), all.candidates.size());
    }

    const auto x = sweptFactor(few, declaredRoles(refsOf(runs)).x);
    addPoints(chart, few, x);
    applyStyles(chart, runs, options.styles);
    if (x) {
        chart.x = sweepAxis(chart, *x, {});
    } else {
        chart.x.range = Range{-0.5, static_cast<double>(chart.x.ticks.size()) - 0.5};
    }

    Range extent{1 - all.margin, 1 + all.margin};
    for (const ChartSeries& line : chart.series) {
        for (const ChartPoint& point : line.points) {
            // Two runs can give an interval of many powers of ten, which must not flatten the rest.
            const Range spread = point.spread.value_or(Range{point.y, point.y});
            extent = {std::min(extent.from, std::max(spread.from, point.y / 4)),
                      std::max(extent.to, std::min(spread.to, point.y * 4))};
        }
    }
    const double padding = std::pow(extent.to / extent.from, 0.1);
    chart.y.range = Range{extent.from / padding, extent.to * padding};
    // On a wide scale the margin's lines would lie on the baseline's.
    if (std::log(extent.to / extent.from) < 16 * all.margin) {
        chart.rules.push_back({Qt::Horizontal, 1 + all.margin});
        chart.rules.push_back({Qt::Horizontal, 1 - all.margin});
        chart.captions << fill(Tr::tr("The outer dotted lines mark the margin of %1%."), all.margin * 100);
    }
    return chart;
}

QStringList ratioNotes(std::span<const Comparisons> all, std::span<const Run> runs) {
    std::set<qint64> ids;
    bool hasIntervals = false;
    for (const Comparisons& one : all) {
        for (const Candidate& candidate : one.candidates) {
            for (const Comparison& point : candidate.comparisons) {
                std::ranges::copy(point.runIds(), std::inserter(ids, ids.end()));
            }
            hasIntervals = hasIntervals || candidate.hasInterval();
        }
    }

    Series compared;
    for (const Run& run : runs) {
        if (ids.contains(run.id)) {
            compared.runs.push_back(&run);
        }
    }

    QStringList notes = sourceNotes({&compared, 1});
    notes << (hasIntervals ? Tr::tr("Bars are 95% intervals.") : Tr::tr("Single runs have no intervals."));
    return notes;
}

Panel comparePanel(std::span<const Run> runs, const ChartOptions& options) {
    Panel panel{.title = Tr::tr("Ratio to the baseline"), .columns = 2};
    const auto given = [](const QString& text) { return text.isEmpty() ? std::nullopt : std::optional(text); };
    std::vector<ExperimentComparisons> surveys;
    if (options.colourBy.isEmpty() && options.baseline.isEmpty()) {
        surveys = surveyComparisons(runs, given(options.metric));
    }
    if (surveys.empty()) {
        const QString by = given(options.colourBy).value_or(varyingParams(refsOf(runs)).value(0, param::variant));
        auto asked =
            compareRuns(refsOf(runs), {.by = by, .baseline = given(options.baseline), .metric = given(options.metric)});
        if (!asked) {
            panel.charts = {{.emptyText = fill(Tr::tr("No comparison: %1."), asked.error().cause)}};
            return panel;
        }
        surveys.push_back({.comparisons = std::move(*asked)});
    }

    if (surveys.size() > mostCharts) {
        panel.notes << fill(Tr::tr("The first %1 of %2 comparisons are shown."), mostCharts, surveys.size());
        surveys.resize(mostCharts);
    }

    std::vector<Comparisons> shown;
    for (auto& [experiment, comparisons] : surveys) {
        panel.charts.push_back(ratioChart(comparisons, runs, options));
        panel.charts.back().title = experiment;
        if (comparisons.candidates.size() == 1) {
            panel.charts.back().captions.prepend(comparisonHeadline(comparisons, comparisons.candidates.front()));
        }
        shown.push_back(std::move(comparisons));
    }
    panel.notes << ratioNotes(shown, runs);
    return panel;
}

} // namespace benchscope
