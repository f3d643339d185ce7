#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// Gives progress lines, aborts and debug lines that came apart from their summary back to it.
void joinErrorOutput(Evidence& evidence);

/// How far the mean of the progress lines lies from the summary's rate; nothing if they cannot be the same run's.
[[nodiscard]] std::optional<double> progressDistance(const Timeline& progress, const Run& summary);

/// Gives `run` what such output of the same execution adds to it.
void absorbOutput(Run& run, const Run& output);

/// A file's name without its extension and without words for a stream or log: `run` for `run.stderr.txt`.
[[nodiscard]] QString stemOf(const QString& path);

} // namespace benchscope::reading
