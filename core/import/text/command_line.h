#pragma once

#include "core/data/run.h"

namespace benchscope::reading {

/// A call of pgbench, as a shell prompt or a mail shows it.
struct CommandLine {

    QStringList words;
    /// By the short name where an option has one: "c", "sampling-rate". Empty for a switch.
    std::map<QString, QString> options;
    /// The values of -D, and of PGOPTIONS and its like before the command.
    QStringList assignments;

    [[nodiscard]] bool has(const QString& option) const { return options.contains(option); }
    /// Nothing for a placeholder such as `$n`.
    [[nodiscard]] std::optional<double> number(const QString& option) const;
    [[nodiscard]] bool initialises() const { return has("i"); }
    /// With pgbench's defaults for the options that it leaves out.
    [[nodiscard]] Params params() const;
    /// What else changes what is measured, such as "-p 5433" or "-C".
    [[nodiscard]] QStringList otherSetup() const;
    /// Gives `run` the command, and what follows from it that the run does not say itself.
    void applyTo(Run& run) const;
};

/// Also finds a vendor's pgbench under another name, but not a sentence that mentions pgbench.
[[nodiscard]] std::optional<CommandLine> commandIn(const QString& line);

} // namespace benchscope::reading
