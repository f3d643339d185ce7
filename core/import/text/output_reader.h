#pragma once

#include "core/import/text/transcript.h"

namespace benchscope::reading {

/// Finds pgbench's output in a text. Outputs that stand side by side, or that containers wrote at the same time,
/// each get a transcript of their own.
class OutputReader {
public:
    /// Tells whether the line is pgbench's, or its command line.
    bool read(const Line& line);
    [[nodiscard]] std::size_t runsSoFar() const { return m_drafts.size(); }
    /// The call of pgbench that the text shows, if it has shown just one.
    [[nodiscard]] std::optional<CommandLine> onlyCommand() const;
    /// In the order of the text.
    [[nodiscard]] std::vector<Draft> finish();

private:
    bool readCommand(const Line& line);
    bool readColumns(const Line& line);
    Transcript& lane(const QString& name);

    Context m_context;
    std::vector<Draft> m_drafts;
    std::map<QString, Transcript> m_lanes;
    std::optional<CommandLine> m_firstCommand;
    bool m_commandsDiffer = false;
    /// A command that ended in a backslash.
    QString m_unfinishedCommand;
    /// The last line that could head columns, and how many columns of output are open.
    QString m_headings;
    qsizetype m_columns = 0;
};

} // namespace benchscope::reading
