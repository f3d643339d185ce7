#pragma once

#include "core/data/result.h"

#include <map>
#include <set>
#include <vector>

namespace benchscope {

[[nodiscard]] QString quoteIdentifier(const QString& name);
[[nodiscard]] QString quoteLiteral(const QString& text);

struct SqlStatement {
    QString text;
    /// It ended with `\gexec`: each value that it returns is a statement to run.
    bool generates = false;
    bool operator==(const SqlStatement&) const = default;
};

/// Each name that occurs as `:name`, `:'name'` or `:"name"` anywhere in SQL or in a pgbench script.
[[nodiscard]] std::set<QString> mentionedVariables(const QString& text);

/// Fills in variables as psql does: as they are, as a literal or as an identifier, and never inside quotes.
[[nodiscard]] QString substituteVariables(const QString& sql, const std::map<QString, QString>& variables);

/// Splits at semicolons and `\gexec` as psql does. Any other backslash command is an error.
[[nodiscard]] Result<std::vector<SqlStatement>> splitSql(const QString& sql);

/// The first words of a pgbench script that the runner has given a copy of itself to warm up on.
inline const QString warmupCondition = QStringLiteral("\\if :warmup_now");
inline constexpr int linesBeforeWarmupCopy = 4;

/// A recorded pgbench script without that copy, and without the space around it.
[[nodiscard]] QString scriptAsWritten(const QString& recorded);

} // namespace benchscope
