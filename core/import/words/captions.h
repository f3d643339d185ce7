#pragma once

#include "core/import/words/labels.h"
#include "core/import/words/setup.h"

#include <array>

namespace benchscope::reading {

/// Labels from the outermost to the innermost, added up.
struct Caption {
    Params params;
    QString variant;
    QStringList labels;
    /// The last sentence since the result before, which may begin another experiment.
    QString sentence;
    /// What the commands before it have changed.
    QStringList setup;
    /// Counts the results of the text; the rows of a table share one.
    int resultNumber = 0;

    void add(const Label& label);
};

/// Follows the headings and sentences of a text, to say what the next run is called.
class Captions {
public:
    void see(const QString& line);
    /// For every line, also a tool's own.
    void followSetup(const QString& line) { m_setup.see(line); }
    /// For a result that begins here: the headings, the last line, and what the loops around it have echoed. In
    /// "master", "clients=1", a result, "clients=2", the next result is master's too.
    [[nodiscard]] Caption takeForResult();
    /// The last lines and the headings, the nearest first.
    [[nodiscard]] QStringList nearby() const;

private:
    void followLoops();

    std::array<QString, 6> m_headings;
    QStringList m_recent;
    QStringList m_sinceResult;
    /// What each loop echoed last, the outermost first.
    QStringList m_echoes;
    QString m_sentence;
    Setup m_setup;
    int m_results = 0;
};

/// Whether a line is one that a person wrote, not a rule, a fence or a tool's chatter.
[[nodiscard]] bool isProse(const QString& line);
/// A line of JSON, or an assignment or a filter as `set -x` shows it. Whatever figures it holds, they are no results.
[[nodiscard]] bool isCode(const QString& line);
/// A command after a shell's prompt, or as `set -x` shows it.
[[nodiscard]] bool isShellInput(const QString& line);

} // namespace benchscope::reading
