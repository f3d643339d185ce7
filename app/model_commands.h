#pragma once

#include "app/command.h"

namespace benchscope {

[[nodiscard]] Command modelRouteCommand();
[[nodiscard]] Command modelPruneCommand();
[[nodiscard]] Command modelSpreadCommand();
[[nodiscard]] Command modelLocksCommand();
[[nodiscard]] Command modelLatencyCommand();
[[nodiscard]] Command modelWritebackCommand();
[[nodiscard]] Command modelDisksCommand();

} // namespace benchscope
