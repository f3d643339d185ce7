#pragma once

#include "core/data/run.h"

namespace benchscope {

/// For a subtitle: "emulated disks", "published figures" or "modelled". Empty for a plain measurement.
[[nodiscard]] QString originText(Origin origin);

/// "The disks are emulated, with seeks of 2 to 14 ms and 20 MB/s." Empty if no run had such disks.
[[nodiscard]] QString emulationSentence(const RunRefs& runs);

/// "Commits did not wait for the disk (fsync=off)." Empty unless that is so in all of the runs.
[[nodiscard]] QString durabilitySentence(const RunRefs& runs);

} // namespace benchscope
