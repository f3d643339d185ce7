#pragma once

#include "app/commands.h"

namespace benchscope {

/// Opens the window on the paths in `argv`, and returns when it is closed.
[[nodiscard]] Result<ExitStatus> openWindow(int& argc, char** argv);

} // namespace benchscope
