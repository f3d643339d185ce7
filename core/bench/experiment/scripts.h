#pragma once

#include "core/bench/experiment/document.h"

namespace benchscope::bench {

/// The `[[scripts]]` tables, each with a file name of its own that is safe in any folder and on a command line.
[[nodiscard]] Result<std::vector<WorkloadScript>> readScripts(const std::vector<Section>& sections);

} // namespace benchscope::bench
