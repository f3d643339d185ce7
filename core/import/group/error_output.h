#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// Gives progress lines, aborts and debug lines that came apart from their summary back to it.
void joinErrorOutput(Evidence& evidence);

/// A file's name without its extension and without words for a stream or log: `run` for `run.stderr.txt`.
[[nodiscard]] QString stemOf(const QString& path);

} // namespace benchscope::reading
