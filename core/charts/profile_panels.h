#pragma once

#include "core/charts/chart_options.h"
#include "core/data/table.h"

namespace benchscope {

/// All that the Profile view shows.
struct ProfileSheet {
    /// For each point that has a profile, the id of one of its runs, with its label.
    std::vector<std::pair<qint64, QString>> points;
    /// With what was left to the data filled in.
    FlameChoice choice;
    /// The point's flame graph, and under it that of the point which it is set against.
    Panel flames;
    /// The cost of the function that the search names, along the sweep; blank without those.
    Panel growth;
    Table functions;
};

/// By default it is about the sides whose costs lie furthest apart, or else about the costliest point.
[[nodiscard]] ProfileSheet profileSheet(std::span<const Run> runs, const ChartOptions& options);

/// The flame graphs, with the growth beside them if there is one.
[[nodiscard]] Figure flameFigure(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope
