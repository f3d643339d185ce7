#pragma once

#include <QString>

namespace benchscope {

/// Names in `Run::metrics` that one module writes and another reads.
namespace metric {
/// The length that was asked for with `-T`.
inline const QString durationS = QStringLiteral("duration_s");
inline const QString warmupS = QStringLiteral("warmup_s");
inline const QString lagAvgMs = QStringLiteral("lag_avg_ms");
inline const QString samplingRate = QStringLiteral("sampling_rate");
/// Of one core: 200 is two busy threads.
inline const QString pgbenchCpuPercent = QStringLiteral("pgbench_cpu_percent");
/// Of the server's whole machine.
inline const QString cpuPercent = QStringLiteral("cpu_percent");
/// What other programs took of the whole machine.
inline const QString otherCpuPercent = QStringLiteral("other_cpu_percent");
inline const QString walBytes = QStringLiteral("wal_bytes");
/// Held at the end of one transaction, as probed in pg_locks.
inline const QString relationLocks = QStringLiteral("relation_locks");
inline const QString fastpathLocks = QStringLiteral("fastpath_locks");
/// Of the first emulated disk's data partition: the mean of the requests in its queue, and the usual size of a write.
inline const QString diskQueue = QStringLiteral("disk_queue");
inline const QString diskWriteKb = QStringLiteral("disk_write_kb");
/// How many transactions took longer than pgbench's `-L`.
inline const QString late = QStringLiteral("late");
/// Of a query that was timed alone: the means that EXPLAIN gave.
inline const QString planningMs = QStringLiteral("planning_ms");
inline const QString executionMs = QStringLiteral("execution_ms");
inline const QString partitionsScanned = QStringLiteral("partitions_scanned");
/// All leaves of the partitioned tables that it uses.
inline const QString partitionsInAll = QStringLiteral("partitions_in_all");
/// From 0 to 1. It depends on the other runs, so it is never stored; `addStallShares` gives it.
inline const QString stallShare = QStringLiteral("stall_share");
/// What one sample of a profile stands for, where a table or the user says so. It goes into `Run::profile`.
inline const QString periodNs = QStringLiteral("period_ns");
} // namespace metric

/// Metrics that say what one transaction costs the server.
namespace cost {
inline const QString suffix = QStringLiteral("_per_tx");
inline const QString cpuUs = QStringLiteral("cpu_us_per_tx");
/// Those that a process makes to wait. The forced ones measure the machine's load.
inline const QString switches = QStringLiteral("context_switches_per_tx");
inline const QString ioCalls = QStringLiteral("io_calls_per_tx");
inline const QString readBytes = QStringLiteral("read_bytes_per_tx");
inline const QString writtenBytes = QStringLiteral("written_bytes_per_tx");
inline const QString walBytes = QStringLiteral("wal_bytes_per_tx");
inline const QString walRecords = QStringLiteral("wal_records_per_tx");
inline const QString pageImages = QStringLiteral("page_images_per_tx");
inline const QString bufferHits = QStringLiteral("buffer_hits_per_tx");
inline const QString bufferReads = QStringLiteral("buffer_reads_per_tx");
} // namespace cost

/// Names in `Provenance::facts`.
namespace fact {
/// Begins with the version number: "18.6", "9.6.3", "15.18 (Debian ...)".
inline const QString serverVersion = QStringLiteral("server_version");
/// The start of a hash of the server's binary or, for a build from source, of all that went into it.
inline const QString build = QStringLiteral("build");
/// Of a build from source.
inline const QString commit = QStringLiteral("commit");
inline const QString patches = QStringLiteral("patches");
inline const QString cflags = QStringLiteral("cflags");
inline const QString compiler = QStringLiteral("compiler");
inline const QString pgbenchVersion = QStringLiteral("pgbench_version");
/// pgbench's own words: "<builtin: TPC-B (sort of)>", a file name, "multiple scripts".
inline const QString transactionType = QStringLiteral("transaction_type");
inline const QString cpu = QStringLiteral("cpu");
inline const QString cores = QStringLiteral("cores");
inline const QString memory = QStringLiteral("memory");
inline const QString kernel = QStringLiteral("kernel");
/// The device of each tablespace in use, in order, joined with ", ".
inline const QString tablespaceDevices = QStringLiteral("tablespace_devices");
inline const QString tablespaceFileSystems = QStringLiteral("tablespace_file_systems");
/// "emulated", or absent. The disks are then described under the keys of `diskFigures`.
inline const QString storage = QStringLiteral("storage");
/// The user's own data: "shop", or "a copy of shop".
inline const QString database = QStringLiteral("database");
inline const QString loadHosts = QStringLiteral("load_hosts");
/// "together" if pgbench and its backends were kept on the same cores, else "free".
inline const QString placement = QStringLiteral("placement");
/// What a search for the highest rate held its runs to, as `LatencyLimit` spells it.
inline const QString rateSearch = QStringLiteral("rate_search");
/// A part of a run has it, where only figures of the whole had told that the rate was fixed.
inline const QString fixedRate = QStringLiteral("fixed_rate");
} // namespace fact

/// Names in `RunDetail::lanes`.
namespace resource {
inline const QString walBytesPerS = QStringLiteral("wal_bytes_per_s");
inline const QString cpuPercent = QStringLiteral("cpu_percent");
inline const QString diskBusyPercent = QStringLiteral("disk_busy_percent");
inline const QString autovacuumWorkers = QStringLiteral("autovacuum_workers");
/// For each disk that holds tablespaces, with its number from 1 as %1: the requests in its queue, and their size.
inline const QString diskQueue = QStringLiteral("disk%1_queue");
inline const QString diskWriteKb = QStringLiteral("disk%1_write_kb");
} // namespace resource

/// Names in `RunDetail::attachments`.
namespace attachment {
/// The end of what a throw-away cluster logged during the run.
inline const QString serverLog = QStringLiteral("server-log");
/// A query's plan, as `planText` writes it.
inline const QString plan = QStringLiteral("plan");
/// JSON with what is needed to add further files to an imported log.
inline const QString logTotals = QStringLiteral("log-totals");
} // namespace attachment

/// Names in `Provenance::sources` that stand for no file.
namespace no_file {
inline const QString standardInput = QStringLiteral("standard input");
inline const QString pastedText = QStringLiteral("pasted text");
} // namespace no_file

} // namespace benchscope
