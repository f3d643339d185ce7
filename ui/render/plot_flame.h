#pragma once

#include "core/charts/flame.h"
#include "ui/render/plot.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace benchscope {

struct PlacedFlameBox {
    FlameBox box;
    /// Within the plot's area.
    QRectF pixels;
};

/// The height at which a flame graph shows all callees that have room for a name.
[[nodiscard]] double flameHeight(const Flame& flame, const Theme& theme);

/// Those in sight, of a plot that has a flame graph.
[[nodiscard]] std::vector<PlacedFlameBox> placedFlameBoxes(const Plot& plot, const Theme& theme);

[[nodiscard]] std::optional<FlameBox> flameBoxAt(const Plot& plot, QPointF pixel, const Theme& theme);

void paintFlame(QPainter& painter, const Plot& plot, const Theme& theme);

} // namespace benchscope
