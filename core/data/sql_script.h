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
    /// Of its first word, from 1.
    qint64 line = 1;

    bool operator==(const SqlStatement&) const = default;
};

/// Each name that occurs as `:name`, `:'name'` or `:"name"` anywhere in SQL or in a pgbench script.
[[nodiscard]] std::set<QString> mentionedVariables(const QString& text);

/// Fills in variables as psql does: as they are, as a literal or as an identifier, and never inside quotes.
[[nodiscard]] QString substituteVariables(const QString& sql, const std::map<QString, QString>& variables);

/// SQL with `$1` and so on, and what EXECUTE gives for those.
struct ParameterisedSql {
    QString sql;
    /// As literals.
    QStringList arguments;
};

/// Makes a parameter of each `:name` and `:'name'`, as pgbench does with `-M prepared`.
[[nodiscard]] ParameterisedSql withVariablesAsParameters(const QString& sql,
                                                         const std::map<QString, QString>& variables);

/// Makes a parameter of each text or whole number that a column is compared with, or that is inserted.
[[nodiscard]] ParameterisedSql withConstantsAsParameters(const QString& sql);

/// Whether it has `$1` or the like.
[[nodiscard]] bool hasParameters(const QString& statement);

/// By its first word.
[[nodiscard]] bool isExplainable(const QString& statement);

/// The line at which each command of a pgbench script begins, in pgbench's numbering of them.
[[nodiscard]] std::vector<qint64> linesOfCommands(const QString& script);

/// Splits at semicolons and `\gexec` as psql does. Any other backslash command is an error, which has its line.
[[nodiscard]] Result<std::vector<SqlStatement>> splitSql(const QString& sql);

/// The first words of a pgbench script that the runner has given a copy of itself to warm up on.
inline const QString warmupCondition = QStringLiteral("\\if :warmup_now");
inline constexpr int linesBeforeWarmupCopy = 4;

/// A recorded pgbench script without that copy, and without the space around it.
[[nodiscard]] QString scriptAsWritten(const QString& recorded);

} // namespace benchscope
