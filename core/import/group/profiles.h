#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// Gives each profile to its result: the row of a table that names its file, the result of the same name, or the only
/// one in its folder. Where there is no result at all, each is a run of its own. It takes `period_ns` and
/// `transactions` out of `given`, for the profiles that do not say.
[[nodiscard]] Result<void> joinProfiles(Evidence& evidence, Params& given);

} // namespace benchscope::reading
