#pragma once

#include <chrono>

namespace benchscope {

[[nodiscard]] bool inputIsTerminal();
[[nodiscard]] bool errorIsTerminal();

/// Returns when the socket has input, or after `time`.
void awaitInput(int socket, std::chrono::milliseconds time);

} // namespace benchscope
