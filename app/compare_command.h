#pragma once

#include "app/command.h"

namespace benchscope {

[[nodiscard]] Command compareCommand();

} // namespace benchscope
