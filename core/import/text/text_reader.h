#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/evidence/options.h"
#include "core/import/source/byte_stream.h"

namespace benchscope::reading {

struct TextRead {
    Evidence evidence;
    /// Lines of a per-transaction or aggregate log that stand among the text.
    QByteArray logLines;
    /// What the text is, for the case that it holds nothing of use.
    Error refusal;
    /// It holds messages of pgbench, as the error output of a run that went well does.
    bool hasPgbenchMessages = false;
    bool isServerLog = false;
};

/// Reads the tools' output, result tables and a server's log, in any mixture.
[[nodiscard]] Result<TextRead> readText(ByteStream& stream, const Source& source, const ImportOptions& options,
                                        Meter& meter);

} // namespace benchscope::reading
