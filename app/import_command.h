#pragma once

#include "app/command.h"

namespace benchscope {

[[nodiscard]] Command importCommand();

} // namespace benchscope
