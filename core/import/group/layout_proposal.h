#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// A layout that matches all the files of these runs, and names whatever differs between their paths. Empty if none
/// would.
[[nodiscard]] QString proposeLayout(const std::vector<Candidate>& runs);

} // namespace benchscope::reading
