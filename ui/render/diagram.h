#pragma once

#include "core/charts/chart_spec.h"
#include "ui/render/figure_layout.h"

namespace benchscope {

[[nodiscard]] double diagramHeight(std::span<const Box> boxes, const Theme& theme);

/// From the top of `area`. Where that is too low, the lines move closer.
void placeDiagram(std::span<const Box> boxes, const QRectF& area, double wantedHeight, const Theme& theme,
                  FigureLayout& out);

} // namespace benchscope
