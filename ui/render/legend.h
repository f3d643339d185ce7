#pragma once

#include "ui/render/plot.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace benchscope {

struct LegendEntry {
    QString label;
    /// What it stands for.
    std::variant<const ChartSeries*, const Band*, const HeatMap*> subject;
    QRectF box;
};

/// An entry for each label in the charts that stands at no line's end and is not `named` yet, placed from (0, 0) in
/// rows no wider than `width`. A hidden series has one, by which it is brought back.
[[nodiscard]] std::vector<LegendEntry> legendOf(std::span<const ChartSpec> charts, QSet<QString>& named,
                                                const FigureState& state, double width, const Theme& theme);

void paintLegendEntry(QPainter& painter, const LegendEntry& entry, const Theme& theme, bool hidden);

} // namespace benchscope
