#pragma once

#include "core/data/run.h"

namespace benchscope::test {

/// A run as a per-transaction log gives it: `counts` transactions in each second, each taking 1 to 1.9 ms,
/// or 100 times as long in a second with under 10.
[[nodiscard]] Run loggedRun(Params params, const std::vector<int>& counts);

/// Names that would be markup, a formula or a command if they did not stay text.
inline const QStringList hostileNames{R"(<b>x</b> & "y")", "=1+1", "$(id)", "%1 %2"};

} // namespace benchscope::test
