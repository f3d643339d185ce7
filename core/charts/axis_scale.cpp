#include "core/charts/axis_scale.h"

#include "core/data/text.h"

#include <QDateTime>

#include <array>
#include <cmath>
#include <limits>

namespace benchscope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// From so many seconds on, a time is easier to read from a clock.
constexpr double longTimeS = 900;

/// The lowest and highest value that the scale can show.
struct Extent {
    Scale scale;
    Range range{infinity, -infinity};

    void add(double value) {
        if (std::isfinite(value) && (scale == Scale::Linear || value > 0)) {
            range = {std::min(range.from, value), std::max(range.to, value)};
        }
    }

    void addAll(std::span<const double> values) {
        for (const double value : values) {
            add(value);
        }
    }
};

void addAlongX(Extent& extent, const ChartSeries& series) {
    const double half = series.mark == Mark::Bars ? series.barWidth / 2 : 0;
    for (const ChartPoint& point : series.points) {
        extent.add(point.x - half);
        extent.add(point.x + half);
        if (series.mark == Mark::Row) {
            extent.addAll(point.repeats);
        }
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
            stack[index] += std::isnan(value) ? 0 : value;
            // A timeline has a million values, of which few widen the range.
            if (stack[index] > extent.range.to || stack[index] < extent.range.from) {
                extent.add(stack[index]);
            }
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
    extent.addAll(series.samples.y.extremes());
}

/// The range that the axis names, or else that of the chart's heat map.
std::optional<Range> givenRange(const ChartSpec& chart, bool vertical) {
    const Axis& axis = vertical ? chart.y : chart.x;
    if (axis.range || !chart.heatMap) {
        return axis.range;
    }
    return vertical ? chart.heatMap->y : chart.heatMap->x;
}

AxisScale withMargin(const Extent& extent, bool vertical) {
    const auto [low, high] = extent.range;
    if (low > high) {
        return {extent.scale, {1, 10}};
    }

    const double share = vertical ? 0.07 : 0.04;
    if (extent.scale == Scale::Log) {
        // A flat line must look flat, so a log axis spans a factor of 4 at least.
        const double factor = std::max(std::pow(high / low, share), std::sqrt(4 * low / high));
        return {Scale::Log, {low / factor, high * factor}};
    }

    const double from = vertical ? std::min(low, 0.0) : low;
    const double margin = high > from ? (high - from) * share : std::max(1.0, std::abs(high) / 2);
    return {Scale::Linear, {vertical && from == 0 ? 0 : from - margin, high + margin}};
}

/// Multiples of 0.1 pick up a stray last digit.
double cleaned(double value) {
    return significant(value, 12);
}

QString tickText(double value, bool abbreviated) {
    const double size = std::abs(value);
    if (size != 0 && (size < 1e-5 || size >= 1e9)) {
        return QString::number(value, 'g', 6);
    }
    if (!abbreviated || size < 1000) {
        return exactNumber(value);
    }
    return size < 1e6 ? exactNumber(cleaned(value / 1e3)) + u'k' : exactNumber(cleaned(value / 1e6)) + u'M';
}

std::vector<Tick> numberTicks(const std::vector<double>& values) {
    const bool allShort = std::ranges::all_of(values, [](double value) { return significant(value, 3) == value; });
    std::vector<Tick> ticks;
    for (const double value : values) {
        ticks.push_back({value, tickText(value, allShort)});
    }
    return ticks;
}

/// `step` is so long that there are only a few.
std::vector<double> multiplesWithin(Range range, double step) {
    constexpr int most = 50;
    std::vector<double> values;
    for (int index = 0; index < most; ++index) {
        const double value = (std::ceil(range.from / step) + index) * step;
        if (value <= range.to) {
            values.push_back(cleaned(value));
        }
    }
    return values;
}

std::vector<double> evenValues(Range range, int count) {
    double step = roundStep((range.to - range.from) / (count + 1));
    // Steps of 2 and of 5 lie too far apart to give four or five ticks on every range.
    const double quarter = std::pow(10.0, std::ceil(std::log10(step * 1.1))) / 4;
    if (std::ssize(multiplesWithin(range, step)) > count) {
        step = roundStep(step * 1.1);
    }
    if (quarter < step && std::ssize(multiplesWithin(range, quarter)) <= count) {
        step = quarter;
    }
    return multiplesWithin(range, step);
}

std::vector<double> decadeValues(Range range, std::initializer_list<double> mantissas, int decadeStep) {
    std::vector<double> values;
    const auto last = static_cast<int>(std::floor(std::log10(range.to)));
    for (auto exponent = static_cast<int>(std::floor(std::log10(range.from))); exponent <= last; ++exponent) {
        for (const double mantissa : mantissas) {
            const double value = mantissa * std::pow(10.0, exponent);
            if (value >= range.from && value <= range.to && exponent % decadeStep == 0) {
                values.push_back(cleaned(value));
            }
        }
    }
    return values;
}

std::vector<double> logValues(Range range, int count) {
    std::vector<double> values = decadeValues(range, {1, 2, 5}, 1);
    if (std::ssize(values) > count) {
        values = decadeValues(range, {1, 3}, 1);
    }
    for (int decadeStep = 1; std::ssize(values) > count; ++decadeStep) {
        values = decadeValues(range, {1}, decadeStep);
    }
    return values;
}

/// Some ranges hold six round values at one step and only three at the next. A little more room gives them four.
AxisScale withFourTicks(AxisScale fitted) {
    constexpr int mostSteps = 12;
    for (int step = 0; step < mostSteps && evenValues(fitted.range, 5).size() < 4; ++step) {
        const double more = 0.02 * (fitted.range.to - fitted.range.from);
        const bool staysAboveZero = fitted.range.from >= 0 && fitted.range.from < more;
        fitted.range = {fitted.range.from - (staysAboveZero ? 0 : more), fitted.range.to + more};
    }
    return fitted;
}

bool showsClock(const AxisScale& scale) {
    return scale.range.to >= longTimeS && scale.range.to < 1e9 && scale.range.to - scale.range.from >= 10;
}

QDateTime localTime(double epoch) {
    return QDateTime::fromSecsSinceEpoch(std::llround(epoch));
}

QString clockText(double seconds, std::optional<double> epoch) {
    const qint64 whole = std::llround(seconds);
    return epoch ? localTime(*epoch + seconds).toString("H:mm:ss")
                 : QString::asprintf("%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

/// Whether ticks of whole minutes would be too few.
bool showsClockSeconds(const AxisScale& scale) {
    return scale.range.to - scale.range.from < 240;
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
    const bool even = scale == Scale::Linear || range.to < 6 * range.from;
    return numberTicks(even ? evenValues(range, count) : logValues(range, count));
}

std::vector<Tick> AxisScale::timeTicks(int count, std::optional<double> epoch) const {
    if (!epoch && !showsClock(*this)) {
        return roundTicks(count);
    }

    const bool withSeconds = showsClockSeconds(*this);
    const double least = std::max((range.to - range.from) / count, withSeconds ? 1.0 : 60.0);
    constexpr std::array steps{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200};
    const auto* const fitting = std::ranges::lower_bound(steps, least);
    constexpr double day = 86400;
    const double step = fitting == steps.end() ? day * std::ceil(least / day) : *fitting;

    // Ticks stand at round times of the local clock.
    const double shift = epoch ? *epoch + localTime(*epoch).offsetFromUtc() : 0;
    std::vector<Tick> ticks;
    for (const double value : multiplesWithin({range.from + shift, range.to + shift}, step)) {
        const QString text = clockText(value - shift, epoch);
        ticks.push_back({value - shift, withSeconds ? text : text.chopped(3)});
    }
    return ticks;
}

QString AxisScale::timeText(double seconds, std::optional<double> epoch) const {
    return epoch || showsClock(*this) ? clockText(seconds, epoch) : fill(Tr::tr("%1 s"), roundedNumber(seconds, 6));
}

QString shownTitle(const Axis& axis, const AxisScale& scale) {
    if (axis.kind == Axis::Kind::Hidden) {
        return {};
    }
    if (axis.epoch) {
        return fill(Tr::tr("time of day, from %1"), localTime(*axis.epoch + scale.range.from).toString("yyyy-MM-dd t"));
    }
    if (axis.kind == Axis::Kind::Seconds && showsClock(scale)) {
        return fill(Tr::tr("time since the start of the run (%1)"),
                    showsClockSeconds(scale) ? QString("h:mm:ss") : QString("h:mm"));
    }
    if (scale.scale == Scale::Linear || axis.kind == Axis::Kind::Stretched || axis.title.isEmpty()) {
        return axis.title;
    }
    //: %1 ends in an open bracket and a unit, as "latency (ms".
    const QString withUnit = Tr::tr("%1, log)");
    return axis.title.endsWith(u')') ? fill(withUnit, axis.title.chopped(1)) : fill(Tr::tr("%1 (log)"), axis.title);
}

AxisScale fittedScale(const ChartSpec& chart, std::span<const ChartSeries* const> series, Qt::Orientation orientation) {
    const bool vertical = orientation == Qt::Vertical;
    const Axis& axis = vertical ? chart.y : chart.x;
    const auto own = givenRange(chart, vertical);
    const bool hasRoundTicks = axis.scale == Scale::Linear && axis.kind == Axis::Kind::Numbers && axis.ticks.empty();
    const auto finished = [&](const AxisScale& fitted) { return hasRoundTicks ? withFourTicks(fitted) : fitted; };
    if (own && own->from < own->to && (axis.scale == Scale::Linear || own->from > 0)) {
        return finished({axis.scale, *own});
    }

    Extent extent{axis.scale};
    std::vector<double> stack;
    for (const ChartSeries* one : series) {
        if (vertical) {
            addAlongY(extent, *one, stack);
        } else {
            addAlongX(extent, *one);
        }
    }

    for (const Rule& rule : chart.rules) {
        if ((rule.orientation == Qt::Horizontal) == vertical) {
            extent.add(rule.value);
        }
    }
    return finished(withMargin(extent, vertical));
}

} // namespace benchscope
