#pragma once

#include <stop_token>

namespace benchscope {

/// From now on Ctrl-C, SIGTERM and SIGHUP request this stop. Another one, a second or more later, ends the program.
[[nodiscard]] std::stop_token stopOnInterrupt();

} // namespace benchscope
