#pragma once

#include "core/design/series.h"

#include <set>

namespace benchscope {

/// The places of `count` scores: those of `kept`, and then the highest and the lowest in turn.
[[nodiscard]] std::set<std::size_t> extremePlaces(std::span<const double> scores, std::size_t count,
                                                  std::set<std::size_t> kept = {});

/// Says how many of them a picture leaves out.
[[nodiscard]] QString extremesNote(std::size_t shown, std::size_t total);

/// Leaves `count` of the series, in their order: those of the `featured` runs, and those with the highest and the
/// lowest mean of the metric, which all of them have. Returns the note that says so.
[[nodiscard]] QString keepExtremes(std::vector<Series>& series, const QString& metric, std::size_t count,
                                   const RunRefs& featured);

} // namespace benchscope
