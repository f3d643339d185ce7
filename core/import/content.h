#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/evidence/options.h"
#include "core/import/source/archive.h"
#include "core/import/source/path_rules.h"

namespace benchscope::reading {

/// Unpacks a file as far as need be, and hands what it holds to the format that recognises it.
class ContentReader {
public:
    ContentReader(const ImportOptions& options, const PathRules& rules, Meter& meter)
        : m_options(options), m_rules(rules), m_meter(meter) {}

    /// `fileBytes` is the size of the plain file at `source.path`, or 0. An error names its file.
    [[nodiscard]] Result<Evidence> read(ByteStream& stream, const Source& source, qint64 fileBytes = 0, int depth = 0);

private:
    Result<Evidence> unpackAndRead(ByteStream& stream, const Source& source, qint64 fileBytes, int depth);
    Result<Evidence> readArchive(Archive& archive, const Source& source, int depth);

    const ImportOptions& m_options;
    const PathRules& m_rules;
    Meter& m_meter;
};

/// The start of the path up to the first name that an operating system or version control left there; else empty.
[[nodiscard]] QString clutterIn(const QString& relativePath);
[[nodiscard]] Error clutterLeftOut(const QString& path);

} // namespace benchscope::reading
