#pragma once

#include "core/data/run.h"
#include "core/report/document.h"

namespace benchscope {

/// A table of ratios for each comparison that the runs were made for; empty if there is none.
[[nodiscard]] Document ratioBlocks(std::span<const Run> runs);

} // namespace benchscope
