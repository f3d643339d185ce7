#pragma once

#include <chrono>
#include <optional>

namespace benchscope {

[[nodiscard]] bool inputIsTerminal();
[[nodiscard]] bool errorIsTerminal();
/// Nothing unless standard output is a terminal that knows its width.
[[nodiscard]] std::optional<int> outputColumns();

/// Returns when the socket has input, or after `time`.
void awaitInput(int socket, std::chrono::milliseconds time);

} // namespace benchscope
