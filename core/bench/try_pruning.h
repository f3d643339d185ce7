#pragma once

#include "core/data/result.h"
#include "core/data/task.h"
#include "core/models/pruning_trial.h"

#include <QIODevice>

namespace benchscope::bench {

/// Makes the tables of `ddl` in a throw-away cluster, and executes the query on them with each kind of plan. `ddlName`
/// stands for the DDL in messages, and an empty `buildFolder` for the installed PostgreSQL.
[[nodiscard]] Result<PruningTrial> tryPruning(QIODevice& ddl, const QString& ddlName, const QString& query,
                                              const QString& buildFolder, const Task& task);

} // namespace benchscope::bench
