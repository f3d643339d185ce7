#pragma once

#include "core/bench/experiment/document.h"

namespace benchscope::bench {

/// The `[[scripts]]` tables, each with a file name of its own that is safe in any folder and on a command line.
[[nodiscard]] std::vector<WorkloadScript> readScripts(const std::vector<Section>& sections, Mistakes& mistakes);

/// The `[[queries]]` tables. One without a name may hold several statements, each named by the comment before it.
[[nodiscard]] std::vector<Query> readQueries(const std::vector<Section>& sections, Mistakes& mistakes);

} // namespace benchscope::bench
