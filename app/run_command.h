#pragma once

#include "app/command.h"

namespace benchscope {

[[nodiscard]] Command runCommand();

} // namespace benchscope
