#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/evidence/options.h"
#include "core/import/source/byte_stream.h"

namespace benchscope::reading {

/// One file's bytes, unpacked and not yet read.
struct Content {
    ByteStream& stream;
    /// The first bytes of `stream`, to recognise it by.
    std::string_view head;
    Source source;
    const ImportOptions& options;
    Meter& meter;
    /// The size of the plain file at `source.path`, or 0.
    qint64 fileBytes = 0;
};

/// Gives nothing, and leaves the stream unread, if the content is of another format.
using Format = std::optional<Result<Evidence>>(const Content& content);

Format readPgbenchLog;
Format readJsonExport;
Format readBenchBase;
Format readSettingsFile;
Format readProfileFile;
Format readMonitoring;
Format readMixedText;

/// The first that takes a file reads it.
[[nodiscard]] std::vector<Format*> formats();

} // namespace benchscope::reading
