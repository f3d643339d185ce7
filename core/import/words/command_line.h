#pragma once

#include "core/data/run.h"
#include "core/formats/pgbench_command.h"

namespace benchscope::reading {

/// A call of pgbench, as a shell prompt or a mail shows it.
struct CommandLine : PgbenchCommand {
    /// PGOPTIONS and its like, as they stand before the command.
    QStringList environment;

    /// Nothing for a placeholder such as `$n`.
    [[nodiscard]] std::optional<double> number(const QString& option) const;
    [[nodiscard]] bool initialises() const { return has("i"); }
    /// With pgbench's defaults for the options that it leaves out.
    [[nodiscard]] Params params() const;

    /// Gives `run` the command, and what follows from it that the run does not say itself.
    void applyTo(Run& run) const;
};

/// Also finds a vendor's pgbench under another name, but not a sentence that mentions pgbench.
[[nodiscard]] std::optional<CommandLine> commandIn(const QString& line);

} // namespace benchscope::reading
