#pragma once

#include "core/data/result.h"
#include "core/data/task.h"

namespace benchscope {

/// Does `work` on the GUI thread, the only one that may paint a chart, and waits for it. The wait ends when the
/// task is stopped from the GUI thread, so that a closing window never waits for itself.
[[nodiscard]] Result<void> onGuiThread(const Task& task, const std::function<void()>& work);

} // namespace benchscope
