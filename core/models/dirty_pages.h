#pragma once

#include "core/data/result.h"
#include "core/data/task.h"
#include "core/models/checkpointer.h"

namespace benchscope {

/// A table of dirty buffers, as pg_buffercache lists them, from a file or from "-" for standard input.
/// Its headings say which column is which; rows that an `isdirty` column calls clean are left out.
[[nodiscard]] Result<std::vector<DirtyPage>> readDirtyPages(const QString& path, const Task& task = {});

} // namespace benchscope
