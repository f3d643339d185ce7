#pragma once

#include "core/formats/profile_text.h"
#include "core/import/evidence/excerpt.h"
#include "core/import/evidence/recording.h"
#include "core/import/logs/log.h"
#include "core/import/words/captions.h"

namespace benchscope::reading {

/// A run as one file tells it, before it is joined with the files beside it.
struct Candidate {
    enum class Kind {
        /// pgbench's summary, or a part of one.
        Summary,
        /// Rates of intervals, errors or debug lines with no summary after them.
        Progress,
        Log,
        /// The result of sysbench, HammerDB or BenchBase.
        ToolResult,
        /// A timeline or the statements that belong to such a result.
        Supplement,
        /// A row of a table, or a sentence such as "patched: 956 tps".
        Figures,
        /// Benchscope's own: complete, so nothing is guessed for it.
        Export
    };

    Kind kind = Kind::Summary;
    Run run;
    Source source;
    qint64 line = 0;
    /// How many times the mail that holds it was quoted.
    int quoteDepth = 0;
    /// The headings, caption or label that the text puts before it.
    Caption caption;
    /// The options of its command that change what is measured, and give no parameter. Nothing without a command.
    std::optional<QStringList> options;
    /// From the configuration that was saved beside it, if one was.
    std::optional<QStringList> settings;
    /// Why it could as well be a remark or some other table. If this is not empty, it gives way to better evidence.
    QString doubt;
    /// A tool's result and its supplements have the same.
    QString execution;
    /// `Source::chosen` of the log that was joined to it.
    QString logName;

    /// The rows of one table have the same.
    [[nodiscard]] std::pair<QString, int> table() const { return {source.path, caption.resultNumber}; }
    /// Its entry among what was left out.
    [[nodiscard]] Error leftOut(const QString& reason) const;
};

struct ProfileFile {
    Source source;
    ReadProfile read;
};

/// All that some files hold.
struct Evidence {
    std::vector<Candidate> runs;
    /// By the name that the files of one process share.
    std::map<QString, std::vector<Log>> logs;
    std::vector<Recording> recordings;
    std::vector<ProfileFile> profiles;
    /// Saved configurations, by their folder or `Candidate::execution`.
    std::map<QString, QStringList> settings;
    QStringList emptyFiles;
    /// Each file, table, column and row that gives no run, with the reason.
    std::vector<Error> leftOut;
    QStringList unknownColumns;
    /// It has a meaning only for a single file, and is empty if its format reads all of it.
    std::vector<LineRange> linesRead;

    void noteRead(qint64 line);
    /// Adds it to the logs of its other threads.
    void add(Log log);
    void add(Evidence more);
};

/// Takes out the candidates for which `reasonOf` gives a reason, and lists them. It is called on each in turn.
void leaveOut(Evidence& evidence, const std::function<QString(const Candidate&)>& reasonOf);

/// `dir/pgbench_log.1234` for each of that process's files.
[[nodiscard]] QString processName(const QString& logPath);

/// Whether two logs share a second, give or take `slackS`.
[[nodiscard]] bool overlap(const Log& left, const Log& right, double slackS);

} // namespace benchscope::reading
