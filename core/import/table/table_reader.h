#pragma once

#include "core/import/finds/finds.h"
#include "core/import/finds/options.h"
#include "core/import/words/command_line.h"
#include "core/import/words/lines.h"

namespace benchscope::reading {

struct TablesRead {
    std::vector<Found> runs;
    QStringList unknownColumns;
    /// Why the first table that gave no run did not.
    std::optional<Error> refusal;
    /// The lines that belong to no table.
    std::vector<Line> prose;
};

/// The result tables of a text. `command` is the call of pgbench that the text shows, if there is just one.
[[nodiscard]] Result<TablesRead> readTables(std::span<const Line> lines, const Source& source,
                                            const std::optional<CommandLine>& command, const ImportOptions& options,
                                            Meter& meter);

} // namespace benchscope::reading
