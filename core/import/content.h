#pragma once

#include "core/import/finds/finds.h"
#include "core/import/finds/options.h"
#include "core/import/source/archive.h"

namespace benchscope::reading {

/// Unpacks a file as far as need be, and hands what it holds to the format that recognises it.
class ContentReader {
public:
    ContentReader(const ImportOptions& options, Meter& meter) : m_options(options), m_meter(meter) {}

    /// `fileBytes` is the size of the plain file at `source.path`, or 0. An error names its file.
    [[nodiscard]] Result<Finds> read(ByteStream& stream, const Source& source, qint64 fileBytes = 0, int depth = 0);

private:
    Result<Finds> unpackAndRead(ByteStream& stream, const Source& source, qint64 fileBytes, int depth);
    Result<Finds> readArchive(Archive& archive, const Source& source, int depth);

    const ImportOptions& m_options;
    Meter& m_meter;
    std::size_t m_members = 0;
};

/// What operating systems and version control leave in folders and archives.
[[nodiscard]] bool isClutter(const QString& relativePath);

} // namespace benchscope::reading
