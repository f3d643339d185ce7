#pragma once

#include "ui/render/figure_layout.h"

#include <QPainter>

namespace benchscope {

/// Paints a figure from (0, 0) on any device, and says where its parts went. Needs the GUI thread.
FigureLayout paintFigure(QPainter& painter, const Figure& figure, QSizeF size, const Theme& theme,
                         const FigureState& state = {});

} // namespace benchscope
