#pragma once

#include "ui/render/plot.h"
#include "ui/render/theme.h"

#include <QPainter>

#include <stop_token>

namespace benchscope {

/// Paints what lies in a plot's area, with its axes.
void paintPlot(QPainter& painter, const Plot& plot, const Theme& theme, const QString& emphasised,
               const std::stop_token& stop);

/// Just its bands and traces.
void paintTraces(QPainter& painter, const Plot& plot, const Theme& theme);

} // namespace benchscope
