#pragma once

#include "core/models/writeback.h"

namespace benchscope {

/// The model of an emulated run's load and disks, with nothing fitted. The seeks and the transfer come from the disk's
/// description. The idle rate and the pages come from the time before the run's first checkpoint. Nothing if the run
/// does not tell all this.
[[nodiscard]] std::optional<WritebackModel> describedModel(const Run& run, double intervalS);

} // namespace benchscope
