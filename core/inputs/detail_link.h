#pragma once

#include "core/store/study.h"

namespace benchscope {

/// Lets `detailOf` find the detail of runs that were read from the study at `path` without it.
void linkToStudy(std::span<Run> runs, const QString& path);

} // namespace benchscope
