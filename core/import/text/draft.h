#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/evidence/options.h"
#include "core/import/source/warnings.h"
#include "core/import/text/phrases.h"
#include "core/import/words/command_line.h"
#include "core/import/words/numbers.h"
#include "core/import/words/progress.h"

namespace benchscope::reading {

/// What one execution of pgbench printed, as far as it has been read.
struct Draft {
    struct Stated {
        Phrase phrase;
        qint64 line = 0;
    };

    /// 0 until something is read.
    qint64 firstLine = 0;
    int quoteDepth = 0;
    Caption caption;
    /// The calls of pgbench that the text showed since the run before.
    std::vector<CommandLine> commands;
    /// The last call before those, and the last `pgbench -i`.
    std::optional<CommandLine> earlierCommand;
    std::optional<CommandLine> setupCommand;

    std::map<QString, QString> versions;
    std::map<Field, Stated> fields;
    std::vector<Statement> statements;
    /// By the number that pgbench gave each, from 1.
    std::map<std::size_t, ScriptFigures> scripts;
    std::vector<RateReport> progress;
    QString firstAbort;
    bool hasDebugLines = false;
    UnreadableLines unreadable;
    std::optional<qint64> cutOffLine;
    QString output;

    [[nodiscard]] bool has(Field field) const { return fields.contains(field); }
    [[nodiscard]] bool hasTps() const { return !fields.empty() && isTps(fields.rbegin()->first); }
    [[nodiscard]] bool hasResult() const { return hasTps() || has(Field::Processed) || has(Field::LatencyAverage); }
    /// Whether there is anything to report.
    [[nodiscard]] bool hasContent() const;
};

/// The `Candidate::doubt` of a figure that only a sentence gives.
[[nodiscard]] QString remarkDoubt();

[[nodiscard]] Result<Candidate> finish(const Draft& draft, const Source& source, const ImportOptions& options);

} // namespace benchscope::reading
