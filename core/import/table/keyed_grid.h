#pragma once

#include "core/import/table/grid.h"

namespace benchscope::reading {

/// A line such as `suite.patched.tps: 726.9`, as test harnesses print them.
[[nodiscard]] bool isKeyedFigure(const QString& line);

/// The table that such lines make, if `lines` begins with some: a row for each prefix, and a column for each last name.
[[nodiscard]] std::optional<Grid> keyedGridAt(std::span<const Line> lines);

} // namespace benchscope::reading
