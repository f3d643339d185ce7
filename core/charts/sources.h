#pragma once

#include "core/analysis/run_facts.h"
#include "core/design/series.h"

namespace benchscope {

/// Says of the series' runs which were measured here, imported, published or modelled, and by whom.
[[nodiscard]] QStringList sourceNotes(std::span<const Series> series);

/// The series' label, with its origin unless it was measured. Never empty.
[[nodiscard]] QString legendLabel(const Series& series);

} // namespace benchscope
