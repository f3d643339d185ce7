#pragma once

#include "core/charts/chart_spec.h"

namespace benchscope {

/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
[[nodiscard]] double roundStep(double least);

/// Maps the values of an axis to fractions of its length, from 0 to 1, and back.
struct AxisScale {
    Scale scale = Scale::Linear;
    Range range{0, 1};

    /// NaN for a value that a log axis cannot show.
    [[nodiscard]] double fractionOf(double value) const;
    [[nodiscard]] double valueAt(double fraction) const;
    /// At most `count` round values, and as many as there can be. Thousands are written as "25k".
    [[nodiscard]] std::vector<Tick> roundTicks(int count) const;
    /// The same for seconds, as h:mm where they are many or have an `epoch`.
    [[nodiscard]] std::vector<Tick> timeTicks(int count, std::optional<double> epoch = {}) const;
    /// One moment of such an axis, to the second.
    [[nodiscard]] QString timeText(double seconds, std::optional<double> epoch) const;
};

/// The axis's title as it is drawn: it says "log", and "h:mm" in place of seconds, where they apply.
[[nodiscard]] QString shownTitle(const Axis& axis, const AxisScale& scale);

/// The axis's own range, or one that holds the data of `series` with a margin.
[[nodiscard]] AxisScale fittedScale(const ChartSpec& chart, std::span<const ChartSeries* const> series,
                                    Qt::Orientation orientation);

} // namespace benchscope
