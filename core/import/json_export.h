#pragma once

#include "core/import/finds.h"
#include "core/import/source/byte_stream.h"

namespace benchscope::reading {

/// Whether a text begins like the output of `--format json`.
[[nodiscard]] bool isJsonExport(const QString& head);
[[nodiscard]] Result<Finds> readJsonExport(ByteStream& stream, const Source& source);

} // namespace benchscope::reading
