#pragma once

#include <QtGlobal>

#include <vector>

namespace benchscope {

/// The kernel's numbers for some processors.
using Cores = std::vector<int>;

/// Those that a process may run on; 0 is this one. Threads of one physical core come as far apart as can be, so the
/// first few do not compete with each other.
[[nodiscard]] Cores allowedCores(qint64 pid = 0);

/// Whether the process now keeps to `cores`. It may be called between fork and exec.
bool keepOnCores(qint64 pid, const Cores& cores);

} // namespace benchscope
