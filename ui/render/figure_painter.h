#pragma once

#include "ui/render/figure_layout.h"

#include <QPainter>

#include <stop_token>

namespace benchscope {

/// Paints the part of a figure that lies in `area`. Any thread may call it, and borrows the GUI thread for the axes;
/// after a stop, the picture is incomplete.
void paintLayout(QPainter& painter, const FigureLayout& layout, const QRectF& area, const Theme& theme,
                 const FigureState& state, const std::stop_token& stop = {});

/// Lays out a whole figure from (0, 0), and paints it on any device.
void paintFigure(QPainter& painter, const Figure& figure, QSizeF size, const Theme& theme, const FigureState& state,
                 const std::stop_token& stop);

} // namespace benchscope
