#pragma once

#include "core/import/text/draft.h"
#include "core/import/text/statement_rows.h"
#include "core/import/words/lines.h"

namespace benchscope::reading {

/// What a text has said so far that bears on the next run.
struct Context {
    Captions captions;
    std::vector<CommandLine> commands;
    std::optional<CommandLine> earlierCommand;
    std::optional<CommandLine> setupCommand;
    /// Counts the sentences and commands, to tell whether one came between two lines of output.
    qint64 interruptions = 0;
};

/// Follows one stream of pgbench's output, and tells where each run ends.
class Transcript {
public:
    Transcript(Context& context, std::vector<Draft>& finished) : m_context(context), m_finished(finished) {}

    /// Tells whether the line is pgbench's. `label` is what a table's headings call it.
    bool read(const Line& line, const QString& label = {});
    /// The next output belongs to another run.
    void close();

private:
    bool readProgress(const Line& line);
    bool readMessage(const Line& line);
    bool readStatement(const Line& line);
    bool readSummary(const Line& line, const QString& label);
    void readVersion(const Line& line, const QString& versions);
    void readAbort(const Line& line, const QString& message);
    void passOverLine(const Line& line);
    void beginScript(const QString& heading);
    [[nodiscard]] bool isScriptFigure(const Line& line, const Phrase& first);
    [[nodiscard]] bool beginsRun(const Phrase& phrase, bool firstOfLine) const;
    /// The draft that the line belongs to.
    Draft& draftAt(const Line& line);
    void keep(const Line& line);

    Context& m_context;
    std::vector<Draft>& m_finished;
    Draft m_draft;
    qint64 m_interruptionsSeen = 0;
    std::optional<StatementRows> m_statementRows;
    int m_linesSinceStatement = 0;
    bool m_inScriptBlock = false;
    /// The number of the script whose block that is; 0 if it has none.
    std::size_t m_script = 0;
    bool m_blockHasDashes = false;
};

} // namespace benchscope::reading
