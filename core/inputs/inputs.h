#pragma once

#include "core/import/importer.h"
#include "core/store/study.h"

namespace benchscope {

/// Reads whatever a PATH may be: studies, `reference:NAME`, and all that the importer reads.
/// Runs come as they are stored, so analyses need `leaveOutWarmups` next.
/// The runs of a single study keep their ids; any others are numbered from 1.
[[nodiscard]] Result<Imported> readInputs(const QStringList& paths, const ImportOptions& options = {},
                                          Study::Detail detail = Study::Detail::Load, const Task& task = {});

} // namespace benchscope
