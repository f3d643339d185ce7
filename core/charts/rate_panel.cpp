#include "core/charts/rate_panel.h"

#include "core/charts/answer_panel.h"
#include "core/charts/sources.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

ChartSeries rateLine(const RateCurve& curve, const Series& series, SeriesStyle style, const LatencyLimit& limit) {
    ChartSeries line{.label = legendLabel(series),
                     .origin = series.origin,
                     .colour = style.colour,
                     .marker = style.marker,
                     .end = {series.label}};
    for (const RateTrial& trial : curve.trials) {
        const std::vector<double> latencies = metricValues(trial.point.repeats, limit.metric);
        const auto tps = trial.point.mean("tps");
        if (!tps || latencies.empty()) {
            continue;
        }

        const QString asked =
            fill(Tr::tr("asked for %1, made %2"), metricText(trial.rate, "tps"), metricText(*tps, "tps"));
        const bool isAnswer = &trial == curve.highest() && std::isfinite(limit.ms);
        line.points.push_back(
            {.x = *tps,
             .y = pointMean(latencies),
             .repeats = latencies.size() > 1 ? latencies : std::vector<double>(),
             .note = isAnswer ? fill(Tr::tr("holds at a rate of %1"), figureText(trial.rate)) : QString(),
             .tooltip = QStringList{line.label, asked, meanText(latencies, limit.metric)}.join(u'\n'),
             .runIds = idsOf(trial.point.repeats)});
    }
    return line;
}

Panel curvesPanel(const Rates& rates, const ChartOptions& options) {
    std::vector<const RateCurve*> curves;
    std::vector<Series> series;
    for (const RateCurve& curve : rates.curves) {
        Series one{.params = curve.params};
        for (const RateTrial& trial : curve.trials) {
            one.origin = trial.point.origin;
            std::ranges::copy(trial.point.repeats, std::back_inserter(one.runs));
        }
        if (!metricValues(one.runs, rates.limit.metric).empty()) {
            curves.push_back(&curve);
            series.push_back(one);
        }
    }
    if (series.empty()) {
        return blankPanel(Tr::tr("Latency by throughput"), Tr::tr("No run has a fixed rate and a latency."));
    }
    labelSeries(series);

    // Past the limit a queue grows for as long as the run lasts, which would flatten all else on a linear axis.
    ChartSpec chart{.x = {.title = metricTitle("tps"), .scale = options.xScale.value_or(Scale::Linear)},
                    .y = {.title = metricTitle(rates.limit.metric), .scale = options.yScale.value_or(Scale::Log)}};
    for (const SeriesStyle style : options.styles.of(series, options.colourBy)) {
        const std::size_t place = chart.series.size();
        chart.series.push_back(rateLine(*curves[place], series[place], style, rates.limit));
    }
    if (std::isfinite(rates.limit.ms)) {
        chart.rules = {{Qt::Horizontal, rates.limit.ms, fill(Tr::tr("limit: %1"), durationText(rates.limit.ms))}};
    }

    Panel panel{.title = Tr::tr("Latency by throughput"),
                .charts = {chart},
                .notes = sourceNotes(series),
                .subtitle = subtitleOf(series)};
    explainDots(panel);
    return panel;
}

} // namespace

Panel rateCharts(const Answer& answer, const ChartOptions& options) {
    return curvesPanel(*answer.rates, options);
}

Panel ratePanel(std::span<const Run> runs, const ChartOptions& options) {
    const std::vector<Answer> answers = answersOf(runs, askedIn(options));
    if (const auto answer = std::ranges::find(answers, question::rate, &Answer::question); answer != answers.end()) {
        return answerPanel(*answer, options);
    }

    const RunRefs all = refsOf(runs);
    const LatencyLimit none{options.metric.isEmpty() ? tailMetric(all) : options.metric, HUGE_VAL};
    return curvesPanel({none, rateCurves(all, none)}, options);
}

} // namespace benchscope
