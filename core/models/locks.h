#pragma once

#include "core/data/result.h"

#include <QStringList>

#include <vector>

namespace benchscope {

inline constexpr int oldestModelledVersion = 10;
/// A newer version is modelled as this one.
inline constexpr int newestModelledVersion = 19;
inline constexpr int firstVersionWithSizedFastpath = 18;
inline constexpr qint64 maxModelledPartitions = 1'000'000;
inline constexpr int maxModelledIndexes = 1000;
inline constexpr int leastMaxLocksPerTransaction = 10;

constexpr int defaultMaxLocksPerTransaction(int version) {
    return version >= 19 ? 128 : 64;
}

enum class StatementKind { Insert, Select, Update };

/// `Simple` is unprepared, and `Custom` is planned with the parameters' values. A generic plan covers every
/// partition: one execution builds it, and later ones reuse it.
enum class PlanKind { Simple, Custom, GenericBuild, GenericReuse };

constexpr bool isGeneric(PlanKind plan) {
    return plan == PlanKind::GenericBuild || plan == PlanKind::GenericReuse;
}

/// One single-row statement on a table with one level of partitions.
struct StatementCase {
    int version = newestModelledVersion;
    StatementKind statement = StatementKind::Insert;
    PlanKind plan = PlanKind::Simple;
    /// 0 for a plain table.
    qint64 partitions = 0;
    /// On each partition.
    int indexes = 0;
    /// Nothing for the version's default.
    std::optional<int> maxLocksPerTransaction;
};

/// Rows of pg_locks for the user's relations, after the statement and before its transaction ends.
struct LockCount {
    qint64 relation = 0;
    /// From 18 this is an upper bound: slots come in groups, chosen by OID, and one group can fill early.
    qint64 fastpath = 0;

    [[nodiscard]] qint64 shared() const { return relation - fastpath; }
    /// Each lock in the shared table takes a lightweight lock twice: to acquire it and to release it.
    [[nodiscard]] qint64 sharedTableVisits() const { return 2 * shared(); }
    bool operator==(const LockCount&) const = default;
};

/// Fails for a version or a size that the model does not cover.
[[nodiscard]] Result<LockCount> countLocks(const StatementCase& statement);

/// How many relations a backend can lock without the shared lock table.
[[nodiscard]] qint64 fastpathSlots(int version, std::optional<int> maxLocksPerTransaction);

/// `countLocks` takes a reused generic plan to scan its partition sequentially. These are the further locks if it scans
/// an index; nothing before 12, where that was not measured.
[[nodiscard]] std::optional<qint64> indexScanLocks(const StatementCase& statement);

/// The partitions that the statement opens and locks: one, or all of them.
[[nodiscard]] qint64 partitionsLocked(const StatementCase& statement);
/// Whether it holds the partitioned table both to read and to write.
[[nodiscard]] bool holdsParentTwice(const StatementCase& statement);

/// The most relation locks that any statements of one transaction hold on one table, whatever the version and plan.
[[nodiscard]] qint64 peakLocks(qint64 partitions, int indexes);

/// What planning adds to one backend's memory. Only UPDATE up to version 13 needs enough to matter; others give 0.
[[nodiscard]] double plannerMemoryBytes(const StatementCase& statement);

/// The plans that a connection goes through under pgbench's `-M queryMode` and the server's `plan_cache_mode`
/// (empty for the defaults). The last is the one that it keeps. `statement.plan` is not read.
[[nodiscard]] std::vector<PlanKind> plansUsed(const StatementCase& statement, const QString& queryMode,
                                              const QString& planCacheMode);

/// 15 for "15.18 (Debian ...)", "15" or "15beta2", and 9 for "9.6.3".
[[nodiscard]] std::optional<int> majorVersion(const QString& serverVersion);

/// "insert", "generic_reuse" and so on, in the order of the enumerations.
[[nodiscard]] QStringList statementKeys();
[[nodiscard]] QStringList planKeys();
[[nodiscard]] QString statementKey(StatementKind statement);
[[nodiscard]] QString planKey(PlanKind plan);

} // namespace benchscope
