#pragma once

#include "core/import/monitoring/sample_sheet.h"

namespace benchscope::reading {

/// The statistics view that has these columns, such as "pg_stat_wal"; empty if none is known to.
[[nodiscard]] QString viewWithColumns(const QStringList& columns);

/// As far as its name tells, and the view that it is of, if that is known.
[[nodiscard]] SampleKind kindOfColumn(const QString& column, const QString& view);

/// "now" or "timestamp".
[[nodiscard]] bool namesClock(const QString& column);
/// "stats_reset" or "last_vacuum": a time, but not that of the sample.
[[nodiscard]] bool namesOtherTime(const QString& column);
/// "pid" or "datid": a number that measures nothing.
[[nodiscard]] bool namesId(const QString& column);

} // namespace benchscope::reading
