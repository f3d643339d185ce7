#include "core/charts/fit_curves.h"

#include "core/charts/axis_scale.h"
#include "core/data/text.h"
#include "core/wording/fit_text.h"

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
    if (scalability.usl && fit.points.size() > 3) {
        trace(points, {scale, {std::max(1.0, fit.points.front().x), fit.points.back().x}},
              [&](double clients) { return scalability.usl->law.at(clients); });
    }
    return points;
}

} // namespace

void addFitCurves(ChartSpec& chart, std::span<const Series> series, const QString& x, const QString& metric) {
    for (std::size_t index = 0; index < series.size(); ++index) {
        const auto fit = series[index].origin == Origin::Modelled ? std::nullopt : fitSeries(series[index], x, metric);
        Points points =
            fit ? std::visit([&](const auto& law) { return curveOf(*fit, law, chart.x.scale); }, fit->law) : Points();
        if (points.empty()) {
            continue;
        }
        const ChartSeries& line = chart.series[index];
        const QString tooltip = fill(Tr::tr("Fitted to %1, not measured:\n%2"), line.label, fitSentence(*fit));
        for (ChartPoint& point : points) {
            point.tooltip = tooltip;
        }
        chart.series.push_back({.origin = Origin::Modelled,
                                .mark = Mark::Curve,
                                .colour = line.colour,
                                .marker = line.marker,
                                .baseline = line.baseline,
                                .points = std::move(points)});
    }
}

} // namespace benchscope
