#pragma once

#include "core/import/text/tool_outputs.h"
#include "core/import/text/transcript.h"

namespace benchscope::reading {

/// Finds the output of pgbench and the other tools in a text. Outputs of pgbench that stand side by side, or that
/// containers wrote at the same time, each get a transcript of their own.
class OutputReader {
public:
    /// Tells whether the line is a tool's, or its command line.
    bool read(const Line& line);
    /// For every line, before it is read.
    void followSetup(const Line& line) { m_context.captions.followSetup(line.text); }
    [[nodiscard]] std::size_t runsSoFar() const { return m_drafts.size() + m_tools.count(); }
    /// The call of pgbench that the text shows, if it has shown just one.
    [[nodiscard]] std::optional<CommandLine> onlyCommand() const;
    [[nodiscard]] Result<Evidence> finish(const Source& source, const ImportOptions& options, Meter& meter);

private:
    bool readCommand(const Line& line);
    bool readColumns(const Line& line);
    Transcript& transcriptOf(const QString& name);

    Context m_context;
    ToolOutputs m_tools;
    std::vector<Draft> m_drafts;
    std::map<QString, Transcript> m_transcripts;
    std::optional<CommandLine> m_firstCommand;
    bool m_commandsDiffer = false;
    /// A command that ended in a backslash.
    QString m_unfinishedCommand;
    /// The last line that could head columns, and how many columns of output are open.
    QString m_headings;
    qsizetype m_columns = 0;
};

} // namespace benchscope::reading
