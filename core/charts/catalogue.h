#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// A chart that `export --chart`, the window and reports offer.
struct ChartKind {
    QString name;
    QString title;
    std::function<Figure(std::span<const Run>, const ChartOptions&)> build;
    /// It reads `Run::detail` of the runs in `timelineFocus`.
    bool needsDetail = false;
    /// Its points are runs, so its data is a table of runs, which can be imported again.
    bool plotsRuns = false;
};

[[nodiscard]] std::vector<ChartKind> chartKinds();

[[nodiscard]] Result<ChartKind> chartKind(const QString& name);

/// A figure that only says why there is no chart.
[[nodiscard]] Figure messageFigure(const QString& text);

/// The figure without its panels that have nothing to show, or the reason why none is left.
[[nodiscard]] Result<Figure> drawablePanels(Figure figure);

} // namespace benchscope
