#pragma once

#include "app/command.h"

namespace benchscope {

[[nodiscard]] Command exportCommand();

} // namespace benchscope
