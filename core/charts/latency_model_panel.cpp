#include "core/charts/latency_model_panel.h"

#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/models/basis.h"
#include "core/models/latency_fits.h"
#include "core/wording/phrases.h"

#include <cmath>

namespace benchscope {
namespace {

constexpr int curveSteps = 24;
constexpr int heldOutMarker = 3;

/// Each piece is drawn over its own points only: where between them the break lies is not known.
ChartSeries modelCurve(const LatencyFit& fit, int colour) {
    ChartSeries curve{.origin = Origin::Modelled, .mark = Mark::Curve, .colour = colour};
    const QString label = withBasis(fit.label(), Basis::Fitted);
    for (const LatencyPiece& piece : fit.model.pieces) {
        if (!curve.points.empty()) {
            curve.points.push_back({.x = piece.from, .y = std::numeric_limits<double>::quiet_NaN()});
        }
        for (int step = 0; step <= curveSteps; ++step) {
            const double count = piece.from * std::pow(piece.to / piece.from, static_cast<double>(step) / curveSteps);
            const double ms = fit.model.at(count, piece);
            curve.points.push_back({.x = count, .y = ms, .tooltip = fill(Tr::tr("%1\n%2 ms"), label, ms)});
        }
    }
    return curve;
}

ChartSeries heldOutPoint(const LatencyFit& fit, int colour) {
    const HeldOutPoint& held = *fit.heldOut;
    return {.origin = Origin::Modelled,
            .mark = Mark::Points,
            .colour = colour,
            .marker = heldOutMarker,
            .points = {{.x = held.partitions,
                        .y = held.predictedMs,
                        .tooltip = fill(Tr::tr("%1\n%2 ms predicted from the smaller counts, against %3 ms"),
                                        fit.label(), held.predictedMs, held.measuredMs)}}};
}

/// Of several series, the worst fit and the worst prediction.
QString captionOf(const std::vector<const LatencyFit*>& fits) {
    double fitError = 0;
    std::optional<double> miss;
    for (const LatencyFit* fit : fits) {
        fitError = std::max(fitError, fit->model.worstError);
        if (fit->heldOut && std::abs(fit->heldOut->error()) >= std::abs(miss.value_or(0))) {
            miss = fit->heldOut->error();
        }
    }

    const QString text =
        miss ? fill(Tr::tr("fitted within %1; prediction off by %2"), percentText(fitError, 0), percentText(*miss, 0))
             : fill(Tr::tr("fitted within %1"), percentText(fitError, 0));
    return fits.size() > 1 ? fill(Tr::tr("at worst: %1"), text) : text;
}

ChartSpec modelChart(const std::vector<const LatencyFit*>& fits, const ChartOptions& options) {
    std::vector<Series> series;
    std::ranges::transform(fits, std::back_inserter(series), &LatencyFit::series);
    ChartSpec chart = sweepChart(series, fits.front()->metric, options);
    chart.title = metricName(fits.front()->metric);
    std::vector<ChartSeries> curves;
    std::vector<ChartSeries> predictions;
    for (std::size_t i = 0; i < fits.size(); ++i) {
        chart.series[i].mark = Mark::Points;
        curves.push_back(modelCurve(*fits[i], chart.series[i].colour));
        if (fits[i]->heldOut) {
            predictions.push_back(heldOutPoint(*fits[i], chart.series[i].colour));
        }
        for (ChartPoint& point : chart.series[i].points) {
            point.tooltip += u'\n' + captionOf({fits[i]});
        }
    }

    chart.captions = {captionOf(fits)};
    curves.front().label = withBasis(Tr::tr("model"), Basis::Fitted);
    if (!predictions.empty()) {
        predictions.front().label = withBasis(Tr::tr("left out"), Basis::Predicted);
    }

    std::ranges::move(curves, std::back_inserter(chart.series));
    std::ranges::move(predictions, std::back_inserter(chart.series));
    return chart;
}

/// Their labels leave out what only told them from the series that have no fit.
std::vector<LatencyFit> labelledFits(std::span<const Run> runs) {
    std::vector<LatencyFit> fits = fitLatencies(runs);
    std::vector<Series> series;
    std::ranges::transform(fits, std::back_inserter(series), &LatencyFit::series);

    labelSeries(series);
    for (std::size_t index = 0; index < fits.size(); ++index) {
        fits[index].series.label = series[index].label;
    }
    return fits;
}

Panel latencyModelPanel(const std::vector<LatencyFit>& fits, const ChartOptions& options) {
    Panel panel{.title = withBasis(Tr::tr("Latency from the partitions touched"), Basis::Fitted)};
    if (fits.empty()) {
        panel.charts = {{.emptyText = Tr::tr("No series has statement latencies at three or more partition counts.")}};
        return panel;
    }

    QStringList metrics;
    std::map<QString, std::vector<const LatencyFit*>> byMetric;
    std::vector<Series> series;
    for (const LatencyFit& fit : fits) {
        metrics << fit.metric;
        byMetric[fit.metric].push_back(&fit);
        series.push_back(fit.series);
    }

    metrics.removeDuplicates();
    for (const QString& metric : metrics) {
        panel.charts.push_back(modelChart(byMetric[metric], options));
    }

    panel.notes = sourceNotes(series);
    panel.notes << Tr::tr(
        "Dashed lines are the model. To test it, the largest count is also predicted from the others.");
    if (std::ranges::any_of(fits, &LatencyFit::versionAssumed)) {
        panel.notes << Tr::tr("Runs that name no server version are modelled as on PostgreSQL 11.");
    }
    return panel;
}

double latencyGrowth(const LatencyFit& fit) {
    return fit.points.back().mean() / fit.points.front().mean();
}

QString workSentence(const LatencyFit& fit) {
    switch (fit.work) {
    case PartitionWork::EachPair:
        return Tr::tr(
            "In the model it visits every pair of partitions, so twice as many take up to four times as long.");
    case PartitionWork::Each:
        return Tr::tr("In the model it opens every partition, so twice as many take up to twice as long.");
    case PartitionWork::One:
        break;
    }
    return Tr::tr("In the model it touches one partition, however many there are.");
}

} // namespace

Figure latencyModelFigure(std::span<const Run> runs, const ChartOptions& options) {
    return {latencyModelPanel(labelledFits(runs), options)};
}

std::optional<Panel> latencyModelCard(std::span<const Run> runs, const ChartOptions& options) {
    const std::vector<LatencyFit> fits = labelledFits(runs);
    if (fits.empty()) {
        return {};
    }

    const LatencyFit& steepest = *std::ranges::max_element(fits, {}, latencyGrowth);
    Panel panel = latencyModelPanel(fits, options);
    for (ChartSpec& chart : panel.charts) {
        chart.y.title = Tr::tr("latency (ms)");
        chart.y.key = "latency";
    }

    panel.topic = Tr::tr("Which statement slows down, and why?");
    panel.title = fill(Tr::tr("%1 takes %2× as long at %3 as at %4"), metricName(steepest.metric),
                       figureText(latencyGrowth(steepest)), sizeText(param::partitions, steepest.points.back().x),
                       steepest.points.front().x);
    if (std::ranges::any_of(fits, [&](const LatencyFit& fit) { return fit.series.runs != steepest.series.runs; })) {
        panel.title = about(legendLabel(steepest.series), panel.title);
    }
    panel.subtitle = subtitleOf({&steepest.series, 1});
    panel.why = workSentence(steepest);
    if (steepest.model.fitsBadly()) {
        panel.caveat = fill(Tr::tr("The model misses these runs by up to %1, so trust the points."),
                            percentText(steepest.model.worstError, 0));
    }
    return panel;
}

} // namespace benchscope
