#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/evidence/options.h"
#include "core/import/words/command_line.h"
#include "core/import/words/lines.h"

namespace benchscope::reading {

struct TablesRead {
    Evidence evidence;
    /// Why the first table that gave no run did not.
    std::optional<Error> refusal;
    /// The lines that belong to no table.
    std::vector<Line> prose;
};

/// What each run that a text gives as figures begins as.
[[nodiscard]] Candidate modelOf(const Source& source, const std::optional<CommandLine>& command);

/// The result tables of a text. `command` is the call of pgbench that the text shows, if there is just one.
[[nodiscard]] Result<TablesRead> readTables(std::span<const Line> lines, const Source& source,
                                            const std::optional<CommandLine>& command, const ImportOptions& options,
                                            Meter& meter);

} // namespace benchscope::reading
