#pragma once

#include "core/import/logs/log.h"
#include "core/import/source/byte_stream.h"

namespace benchscope::reading {

struct LogInput {
    ByteStream& stream;
    Source source;
    LogLayout layout;
    Meter& meter;
    /// The size of the plain file at `source.path`, which threads can then read side by side; 0 for other streams.
    qint64 fileBytes = 0;
};

struct ScanOptions {
    /// 0 uses every core.
    unsigned threads = 0;
    bool vectorised = true;
    /// How much of a plain file a thread takes at a time.
    qint64 pieceBytes = 4 << 20;
};

/// A log for each run in the file.
[[nodiscard]] Result<std::vector<Log>> readTransactionLog(const LogInput& input, const ScanOptions& options = {});

} // namespace benchscope::reading
