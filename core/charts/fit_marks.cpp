#include "core/charts/fit_marks.h"

#include "core/charts/axis_scale.h"
#include "core/data/text.h"
#include "core/wording/fit_text.h"
#include "core/wording/phrases.h"

#include <limits>

namespace benchscope {
namespace {

using Points = std::vector<ChartPoint>;

void trace(Points& points, const AxisScale& along, const std::function<double(double)>& law) {
    constexpr int steps = 40;
    if (!points.empty()) {
        points.push_back({.x = along.range.from, .y = std::numeric_limits<double>::quiet_NaN()});
    }
    for (int step = 0; step <= steps; ++step) {
        const double x = along.valueAt(static_cast<double>(step) / steps);
        points.push_back({.x = x, .y = law(x)});
    }
}

Points curveOf(const SweepFit& fit, const Growth& growth, Scale scale) {
    Points points;
    for (const Piece& piece : growth.pieces) {
        if (!piece.fitsBadly() && !piece.isLostInNoise()) {
            trace(points, {scale, {piece.from, piece.to}},
                  [&](double x) { return fit.inverted ? 1000 / piece.at(x) : piece.at(x); });
        }
    }
    return points;
}

Points curveOf(const SweepFit& fit, const Scalability& scalability, Scale scale) {
    Points points;
    // Three coefficients pass through any three points, which would show nothing.
    if (scalability.usl && !scalability.usl->fitsBadly() && fit.points.size() > 3) {
        trace(points, {scale, {std::max(1.0, fit.points.front().x), fit.points.back().x}},
              [&](double clients) { return scalability.usl->law.at(clients); });
    }
    return points;
}

void noteAt(ChartSeries& line, double x, const QString& note) {
    const auto point = std::ranges::find(line.points, x, &ChartPoint::x);
    if (point != line.points.end()) {
        point->note = note;
    }
}

void addNotes(ChartSeries& line, const SweepFit& /*fit*/, const Growth& growth) {
    for (const Cliff& cliff : growth.cliffs) {
        noteAt(line, cliff.to, Tr::tr("cliff"));
    }
}

void addNotes(ChartSeries& line, const SweepFit& fit, const Scalability& scalability) {
    if (!scalability.stopsScaling || scalability.bestClients == fit.points.front().x) {
        return;
    }

    noteAt(line, scalability.kneeClients, Tr::tr("knee"));
    // The last value is at the end of the line already, and is no peak.
    if (scalability.bestClients < fit.points.back().x) {
        noteAt(line, scalability.bestClients, fill(Tr::tr("peak %1"), figureText(scalability.bestRate)));
    }
}

} // namespace

void markFit(ChartSpec& chart, std::size_t line, const Series& series, const QString& metric, bool withCurve) {
    ChartSeries& measured = chart.series[line];
    if (series.origin == Origin::Modelled || measured.baseline) {
        return;
    }
    const auto fit = fitSeries(series, series.axis.key, metric);
    if (!fit) {
        return;
    }

    std::visit([&](const auto& law) { addNotes(measured, *fit, law); }, fit->law);
    Points points = std::visit([&](const auto& law) { return curveOf(*fit, law, chart.x.scale); }, fit->law);
    if (!withCurve || points.empty()) {
        return;
    }

    const QString tooltip = fill(Tr::tr("Fitted to %1, not measured:\n%2"), measured.label, fitSentence(*fit));
    for (ChartPoint& point : points) {
        point.tooltip = tooltip;
    }
    chart.series.push_back({.origin = Origin::Modelled,
                            .mark = Mark::Curve,
                            .colour = measured.colour,
                            .marker = measured.marker,
                            .points = std::move(points)});
}

} // namespace benchscope
