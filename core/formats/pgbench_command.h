#pragma once

#include <QStringList>

#include <map>
#include <optional>

namespace benchscope {

/// A call of pgbench.
struct PgbenchCommand {
    /// The program first.
    QStringList words;
    /// By the short name where an option has one: "c", "sampling-rate". Empty for a switch.
    std::map<QString, QString> options;
    /// The values of -D.
    QStringList assignments;
    /// The values of -f and -b, with their weights.
    QStringList scripts;

    [[nodiscard]] bool has(const QString& option) const { return options.contains(option); }
    /// What changes the measurement and is no parameter, such as "-p 5433" or "-C".
    [[nodiscard]] QStringList otherSetup() const;
};

/// Nothing if pgbench would not take these words.
[[nodiscard]] std::optional<PgbenchCommand> readPgbenchCommand(const QStringList& words);

} // namespace benchscope
