#pragma once

#include "core/import/logs/log.h"

// An imported run keeps what its figures do not tell of its log, so that files which come later can be added to it.
namespace benchscope::reading {

struct StoredLog {
    Log log;
    /// The run's totals are those of pgbench's summary, and not the log's.
    bool hasSummary = false;
};

/// As `applyLog`, and keeps that record.
void applyAndStoreLog(const Log& log, Run& run);

/// Nothing if the run has no such record, or was cut since.
[[nodiscard]] std::optional<StoredLog> storedLog(const Run& run);

/// From the start of the first transaction to the end of the last, in Unix time, if the run's detail tells.
[[nodiscard]] std::optional<std::pair<double, double>> loggedSpan(const Run& run);

/// Takes out the log, and all that was placed by its clock.
void removeLog(Run& run);

} // namespace benchscope::reading
