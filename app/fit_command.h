#pragma once

#include "app/command.h"

namespace benchscope {

[[nodiscard]] Command fitCommand();

} // namespace benchscope
