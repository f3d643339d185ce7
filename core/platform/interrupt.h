#pragma once

#include <stop_token>

namespace benchscope {

/// From now on Ctrl-C, SIGTERM and SIGHUP request this stop. Another one, a second or more later, ends the program
/// with `exitStatus`.
[[nodiscard]] std::stop_token stopOnInterrupt(int exitStatus);

/// From now on a write past the limit on file size fails as on a full disk, and does not end the program.
void surviveFileSizeLimit();

/// The same for a write to a pipe whose reader has gone.
void surviveClosedPipe();

} // namespace benchscope
