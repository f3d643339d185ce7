#include "core/wording/pruning_text.h"

#include "core/data/params.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {

QString pruningHeadline(const PruningTrial& trial, const PruningTrial::Execution& execution) {
    const QString locks = Tr::tr("%n lock(s)", nullptr, static_cast<int>(execution.relationLocks));
    if (trial.trees.empty()) {
        return fill(Tr::tr("The query uses no partitioned table, and holds %1"), locks);
    }
    return fill(Tr::tr("The query touches %1 of %2, and holds %3"), execution.touched.size(),
                sizeText(param::partitions, static_cast<double>(leafCount(trial.trees))), locks);
}

QString preparedSentence(const PruningTrial& trial) {
    const QString sql = trial.preparedSql.simplified();
    if (!trial.refusal.isEmpty()) {
        return fill(Tr::tr("The server does not prepare it as \"%1\": %2."), sql, trial.refusal);
    }

    const bool keepsGeneric = trial.executions.back().plan == PlanKind::GenericReuse;
    return joinedSentences({fill(Tr::tr("It was prepared as \"%1\"."), sql),
                            keepsGeneric ? QString() : Tr::tr("This server was not seen to keep its generic plan.")});
}

QString trialSource(const PruningTrial& trial) {
    return fill(Tr::tr("Measured on a throw-away PostgreSQL %1, with only the rows that the DDL inserts."),
                trial.serverVersion);
}

} // namespace benchscope
