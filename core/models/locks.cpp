#include "core/models/locks.h"

#include "core/data/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>

namespace benchscope {
namespace {

constexpr qint64 fixedFastpathSlots = 16;
constexpr qint64 mostFastpathSlots = 16384;
constexpr double plannerBytesPerPartitionPair = 350;
/// A generic plan is kept while its scans, about 1 each, cost less than one scan and the planning charge of 7.5.
constexpr qint64 mostPartitionsKeepingGenericPlan = 8;

/// Up to 11, every partition is locked before any is chosen.
bool locksEagerly(const StatementCase& statement) {
    return statement.version <= 11;
}

/// The planner's locks on indexes last until the commit; the executor's end with the statement.
qint64 indexesLocked(const StatementCase& statement) {
    if (statement.statement == StatementKind::Insert || statement.plan == PlanKind::GenericReuse) {
        return 0;
    }
    const bool onParent = statement.partitions == 0 || statement.version >= 16;
    return (partitionsLocked(statement) + (onParent ? 1 : 0)) * statement.indexes;
}

qint64 fastpathCapacity(const StatementCase& statement) {
    if (holdsParentTwice(statement)) {
        return fixedFastpathSlots + 1; // two modes share a slot
    }
    if (statement.version == 11 && statement.statement == StatementKind::Insert) {
        // The parent's indexes fill slots while the partitions are being locked, and leave them empty afterwards.
        return std::max<qint64>(fixedFastpathSlots - statement.indexes, 1);
    }
    return fastpathSlots(statement.version, statement.maxLocksPerTransaction);
}

Result<void> check(const StatementCase& statement) {
    if (statement.version < oldestModelledVersion) {
        return badInput(fill(Tr::tr("the model covers server versions from %1, not version %2"), oldestModelledVersion,
                             statement.version));
    }
    if (statement.partitions < 0 || statement.partitions > maxModelledPartitions) {
        return badInput(fill(Tr::tr("the number of partitions must be from 0 to %1, not %2"), maxModelledPartitions,
                             statement.partitions));
    }
    if (statement.indexes < 0 || statement.indexes > maxModelledIndexes) {
        return badInput(
            fill(Tr::tr("the number of indexes must be from 0 to %1, not %2"), maxModelledIndexes, statement.indexes));
    }

    if (statement.maxLocksPerTransaction && *statement.maxLocksPerTransaction < leastMaxLocksPerTransaction) {
        return badInput(fill(Tr::tr("max_locks_per_transaction must be at least %1, not %2"),
                             leastMaxLocksPerTransaction, *statement.maxLocksPerTransaction));
    }
    return {};
}

} // namespace

Result<LockCount> countLocks(const StatementCase& statement) {
    TRY(check(statement));
    const qint64 locks = (holdsParentTwice(statement) ? 2 : 1) + partitionsLocked(statement) + indexesLocked(statement);
    return LockCount{.relation = locks, .fastpath = std::min(locks, fastpathCapacity(statement))};
}

qint64 fastpathSlots(int version, std::optional<int> maxLocksPerTransaction) {
    if (version < firstVersionWithSizedFastpath) {
        return fixedFastpathSlots;
    }
    const int setting = maxLocksPerTransaction.value_or(defaultMaxLocksPerTransaction(version));
    return std::clamp<qint64>(std::bit_ceil(static_cast<unsigned>(setting)), fixedFastpathSlots, mostFastpathSlots);
}

std::optional<qint64> indexScanLocks(const StatementCase& statement) {
    if (statement.plan != PlanKind::GenericReuse || statement.statement == StatementKind::Insert ||
        statement.indexes == 0) {
        return 0;
    }
    if (locksEagerly(statement)) {
        return std::nullopt;
    }

    // Up to 13 an UPDATE starts a scan of every partition.
    const bool scansAll = statement.statement == StatementKind::Update && statement.version <= 13;
    return scansAll ? std::max<qint64>(statement.partitions, 1) : 1;
}

qint64 partitionsLocked(const StatementCase& statement) {
    const bool all =
        locksEagerly(statement) || (isGeneric(statement.plan) && statement.statement != StatementKind::Insert);
    return all ? statement.partitions : std::min<qint64>(statement.partitions, 1);
}

bool holdsParentTwice(const StatementCase& statement) {
    return locksEagerly(statement) && statement.partitions > 0 && statement.statement == StatementKind::Update &&
           statement.plan == PlanKind::GenericReuse;
}

qint64 peakLocks(qint64 partitions, int indexes) {
    constexpr int modes = 2; // one to read and one to write
    return modes * (partitions + 1) * (indexes + 1);
}

double plannerMemoryBytes(const StatementCase& statement) {
    const bool plansEveryChild = statement.statement == StatementKind::Update && statement.version <= 13 &&
                                 statement.plan != PlanKind::GenericReuse;
    const auto children = static_cast<double>(partitionsLocked(statement));
    return plansEveryChild ? plannerBytesPerPartitionPair * children * children : 0;
}

std::vector<PlanKind> plansUsed(const StatementCase& statement, const QString& queryMode,
                                const QString& planCacheMode) {
    using enum PlanKind;
    const bool hasPlanCacheMode = statement.version >= 12;
    if (queryMode != "prepared") {
        // The extended protocol prepares its statement anew each time, so a generic plan is never reused.
        const bool isForced = queryMode == "extended" && hasPlanCacheMode && planCacheMode == "force_generic_plan";
        return {isForced ? GenericBuild : Simple};
    }

    if (hasPlanCacheMode && planCacheMode == "force_custom_plan") {
        return {Custom};
    }
    if (hasPlanCacheMode && planCacheMode == "force_generic_plan") {
        return {GenericBuild, GenericReuse};
    }
    const bool keepsGeneric = locksEagerly(statement) || statement.statement == StatementKind::Insert ||
                              statement.partitions <= mostPartitionsKeepingGenericPlan;
    return {Custom, GenericBuild, keepsGeneric ? GenericReuse : Custom};
}

std::optional<int> majorVersion(const QString& serverVersion) {
    static const QRegularExpression pattern(R"(^\s*(\d{1,3})(?:$|[.\s]|beta|rc|devel))");
    const auto match = pattern.match(serverVersion);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

QStringList statementKeys() {
    return {"insert", "select", "update"};
}

QStringList planKeys() {
    return {"simple", "custom", "generic_build", "generic_reuse"};
}

QString statementKey(StatementKind statement) {
    return statementKeys().at(static_cast<int>(statement));
}

QString planKey(PlanKind plan) {
    return planKeys().at(static_cast<int>(plan));
}

} // namespace benchscope
