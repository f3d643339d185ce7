#pragma once

#include "core/data/run.h"
#include "core/report/document.h"

namespace benchscope {

/// "name = value" lines of versions, hardware and settings. A value that only some runs have says which.
[[nodiscard]] QString setupLines(std::span<const Run> runs);

/// Folded: those lines, and every run's command line and scripts within `width` columns.
[[nodiscard]] Document setupBlocks(std::span<const Run> runs, int width);

/// The parameters, facts and settings that neither a table of one experiment's points nor its file would show.
[[nodiscard]] QStringList setupItems(const RunRefs& runs);

/// `setup`, and in few lines what repeats one experiment: its file, or else its first command and its scripts.
[[nodiscard]] Document recipeBlocks(const RunRefs& runs, const QStringList& setup, int width);

} // namespace benchscope
