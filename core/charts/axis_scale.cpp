#include "core/charts/axis_scale.h"

#include "core/data/text.h"

#include <cmath>
#include <limits>

namespace benchscope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The lowest and highest value that the scale can show.
struct Extent {
    Scale scale;
    Range range{infinity, -infinity};

    void add(double value) {
        if (std::isfinite(value) && (scale == Scale::Linear || value > 0)) {
            range = {std::min(range.from, value), std::max(range.to, value)};
        }
    }

    /// A timeline has millions of values, of which few widen the range.
    void addAll(std::span<const double> values) {
        for (const double value : values) {
            if (value < range.from || value > range.to) {
                add(value);
            }
        }
    }
};

void addAlongX(Extent& extent, const ChartSeries& series) {
    const double half = series.mark == Mark::Bars ? series.barWidth / 2 : 0;
    for (const ChartPoint& point : series.points) {
        extent.add(point.x - half);
        extent.add(point.x + half);
    }
    if (!series.samples.y.empty()) {
        extent.add(series.samples.firstX);
        extent.add(series.samples.xAt(series.samples.y.size() - 1));
    }
}

void addAlongY(Extent& extent, const ChartSeries& series, std::vector<double>& stack) {
    if (series.mark == Mark::Stacked) {
        stack.resize(std::max({stack.size(), series.points.size(), series.samples.y.size()}));
        for (std::size_t index = 0; index < std::max(series.points.size(), series.samples.y.size()); ++index) {
            const double value = series.points.empty() ? series.samples.y[index] : series.points[index].y;
            extent.add(stack[index] += std::isnan(value) ? 0 : value);
        }
        return;
    }

    for (const ChartPoint& point : series.points) {
        extent.add(point.y);
        if (point.spread) {
            extent.add(point.spread->from);
            extent.add(point.spread->to);
        }
    }
    extent.addAll(series.samples.y);
}

AxisScale withMargin(const Extent& extent, bool vertical) {
    const auto [low, high] = extent.range;
    if (low > high) {
        return {extent.scale, {1, 10}};
    }
    if (extent.scale == Scale::Log) {
        // A flat line must look flat, so a log axis spans a factor of 4 at least.
        const double factor = std::max(std::pow(high / low, vertical ? 0.07 : 0.04), std::sqrt(4 * low / high));
        return {Scale::Log, {low / factor, high * factor}};
    }

    const double from = vertical ? std::min(low, 0.0) : low;
    const double margin = high > from ? (high - from) * (vertical ? 0.07 : 0.04) : std::max(1.0, std::abs(high) / 2);
    return {Scale::Linear, {vertical && from == 0 ? 0 : from - margin, high + margin}};
}

Tick tickAt(double value) {
    // Multiples of 0.1 pick up a stray last digit.
    const double clean = QString::number(value, 'g', 12).toDouble();
    const bool plain = clean == 0 || (std::abs(clean) >= 1e-5 && std::abs(clean) < 1e9);
    return {clean, plain ? exactNumber(clean) : QString::number(clean, 'g', 6)};
}

std::vector<Tick> evenTicks(Range range, int count) {
    const double step = roundStep((range.to - range.from) / count);
    std::vector<Tick> ticks;
    for (int index = 0; index <= count; ++index) {
        if (const double value = (std::ceil(range.from / step) + index) * step; value <= range.to) {
            ticks.push_back(tickAt(value));
        }
    }
    return ticks;
}

std::vector<Tick> decadeTicks(Range range, std::initializer_list<double> mantissas, int decadeStep) {
    std::vector<Tick> ticks;
    const auto last = static_cast<int>(std::floor(std::log10(range.to)));
    for (auto exponent = static_cast<int>(std::floor(std::log10(range.from))); exponent <= last; ++exponent) {
        for (const double mantissa : mantissas) {
            const double value = mantissa * std::pow(10.0, exponent);
            if (value >= range.from && value <= range.to && exponent % decadeStep == 0) {
                ticks.push_back(tickAt(value));
            }
        }
    }
    return ticks;
}

} // namespace

double roundStep(double least) {
    if (!(least > 0)) {
        return 1;
    }
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double mantissa : {1.0, 2.0, 5.0}) {
        if (mantissa * power >= least) {
            return mantissa * power;
        }
    }
    return 10 * power;
}

double AxisScale::fractionOf(double value) const {
    if (scale == Scale::Linear) {
        return (value - range.from) / (range.to - range.from);
    }
    return value > 0 ? std::log(value / range.from) / std::log(range.to / range.from)
                     : std::numeric_limits<double>::quiet_NaN();
}

double AxisScale::valueAt(double fraction) const {
    return scale == Scale::Linear ? std::lerp(range.from, range.to, fraction)
                                  : range.from * std::pow(range.to / range.from, fraction);
}

std::vector<Tick> AxisScale::roundTicks(int count) const {
    if (scale == Scale::Linear || range.to < 3.5 * range.from) {
        return evenTicks(range, count);
    }

    const double decades = std::log10(range.to / range.from);
    if (decades * 3 <= count || decades < 1) {
        return decadeTicks(range, {1, 2, 5}, 1);
    }
    if (decades < 2) {
        return decadeTicks(range, {1, 3}, 1);
    }
    return decadeTicks(range, {1}, static_cast<int>(std::ceil(decades / (count + 1))));
}

AxisScale fittedScale(const ChartSpec& chart, std::span<const ChartSeries* const> series, Qt::Orientation orientation) {
    const bool vertical = orientation == Qt::Vertical;
    const Axis& axis = vertical ? chart.y : chart.x;
    const auto own = axis.range || !chart.heatMap ? axis.range : vertical ? chart.heatMap->y : chart.heatMap->x;
    if (own && own->from < own->to && (axis.scale == Scale::Linear || own->from > 0)) {
        return {axis.scale, *own};
    }

    Extent extent{axis.scale};
    std::vector<double> stack;
    for (const ChartSeries* one : series) {
        vertical ? addAlongY(extent, *one, stack) : addAlongX(extent, *one);
    }

    for (const Rule& rule : chart.rules) {
        if ((rule.orientation == Qt::Horizontal) == vertical) {
            extent.add(rule.value);
        }
    }
    return withMargin(extent, vertical);
}

} // namespace benchscope
