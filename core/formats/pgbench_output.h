#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Sums over some stretch of a run.
struct Totals {
    double seconds = 0;
    /// The successful ones, whose latency and lag are summed too.
    double transactions = 0;
    double failed = 0;
    double skipped = 0;
    double retried = 0;
    double latencyMs = 0;
    double lagMs = 0;

    void add(const Totals& other, double factor = 1);
};

/// Gives the run the transactions and mean latency of `totals`, and those of its other counts that the run has.
void setCounts(Run& run, const Totals& totals);

struct ProgressReport {
    /// Unix time of the end of the interval.
    double epoch = 0;
    /// Since the report before. The first is taken to cover a second.
    Totals totals;
};

/// What one pgbench, 10 or newer, printed under `-r -P 1 --progress-timestamp`.
struct PgbenchOutput {
    /// The figures of the summary, with the statements of all scripts in turn.
    Run summary;
    /// How many of those statements each script has.
    std::vector<std::size_t> statementCounts;
    Totals totals;
    std::vector<ProgressReport> progress;
    /// What came before the summary, apart from progress: errors, and the server's notices.
    QString messages;
};

/// Adds the scripts of a pgbench that ran at the same time. If they are other scripts, none remain.
void addScripts(std::vector<ScriptFigures>& scripts, std::span<const ScriptFigures> more);

/// Takes what one line of a block "SQL script N:" says. A later line overrules an earlier one.
void readScriptFigures(const QString& line, ScriptFigures& script);

/// It takes only lines of pgbench's exact forms, so the words of a script or a notice are never read as figures.
/// Where pgbench ended before its summary, that has no `transactions`.
[[nodiscard]] PgbenchOutput readPgbenchOutput(const QString& text);

} // namespace benchscope
