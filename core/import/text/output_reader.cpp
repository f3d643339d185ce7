#include "core/import/text/output_reader.h"

#include "core/import/source/limits.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

QStringList cellsOf(const QString& line) {
    static const QRegularExpression bar("[|│]");
    static const QRegularExpression gap(R"(\t+| {2,})");
    QStringList cells = line.contains(bar) ? line.split(bar) : line.trimmed().split(gap);
    return cells.size() <= limit::columns ? cells : QStringList();
}

/// Whether two cells begin with the same phrase of pgbench's.
bool repeatsAPhrase(const QStringList& cells) {
    std::optional<Field> first;
    for (const QString& cell : cells) {
        if (const auto phrases = phrasesIn(cell); !phrases.empty()) {
            if (first) {
                return first == phrases.front().field;
            }
            first = phrases.front().field;
        }
    }
    return false;
}

} // namespace

Transcript& OutputReader::transcriptOf(const QString& name) {
    return m_transcripts.try_emplace(name, m_context, m_drafts).first->second;
}

bool OutputReader::read(const Line& line) {
    if (line.text.isEmpty()) {
        return false;
    }

    Line joined = line;
    joined.text.prepend(std::exchange(m_unfinishedCommand, {}));
    if (joined.text.endsWith(u'\\') && joined.text.contains(u"bench") && joined.text.size() < 4000) {
        m_unfinishedCommand = joined.text.chopped(1) + u' ';
        return true;
    }
    if (m_tools.read(joined, m_context.captions) || readCommand(joined) || readColumns(line) ||
        transcriptOf(line.writer).read(line)) {
        return true;
    }

    if (isProse(line.text)) {
        ++m_context.interruptions;
        if (line.text.count(u'|') > 1 || line.text.contains(u"   ") || line.text.contains(u'\t')) {
            m_headings = line.text;
        }
    }
    if (!line.text.contains(u'|')) {
        m_context.captions.see(line.text);
    }
    return false;
}

bool OutputReader::readCommand(const Line& line) {
    constexpr std::size_t mostCommands = 32;
    const QString& text = line.text;
    auto command = commandIn(text);
    // In a table, a command is a row's label.
    if (!command || (text.count(u'|') > 2 && phrasesIn(text).empty())) {
        return false;
    }

    transcriptOf(line.writer).close();
    ++m_context.interruptions;
    if (command->initialises()) {
        m_context.setupCommand = std::move(command);
    } else {
        m_firstCommand = m_firstCommand.value_or(*command);
        m_commandsDiffer = m_commandsDiffer || m_firstCommand->words != command->words;
        m_context.commands.push_back(std::move(*command));
        if (m_context.commands.size() > mostCommands) {
            m_context.commands.erase(m_context.commands.begin());
        }
    }
    return !text.contains(u"tps") || transcriptOf(line.writer).read(line);
}

bool OutputReader::readColumns(const Line& line) {
    const bool mayRepeat =
        line.text.count(u':') + line.text.count(u'=') > 1 && (line.text.contains(u'|') || line.text.contains(u'\t') ||
                                                              line.text.contains(u"  ") || line.text.contains(u'│'));
    if (!mayRepeat && m_columns == 0) {
        return false;
    }

    const QStringList cells = cellsOf(line.text);
    if (cells.size() != m_columns || m_columns == 0) {
        m_columns = mayRepeat && repeatsAPhrase(cells) ? cells.size() : 0;
    }

    const QStringList headings = m_columns > 0 ? cellsOf(m_headings) : QStringList();
    QString rowLabel;
    bool found = false;
    for (qsizetype column = 0; column < m_columns; ++column) {
        Line cell = line;
        cell.text = cells[column].trimmed();
        cell.unterminated = false;
        const QString heading = headings.size() == cells.size() ? headings[column].trimmed() : QString();
        if (transcriptOf(u'|' + QString::number(column)).read(cell, heading + u' ' + rowLabel)) {
            found = true;
        } else if (!found && !cell.text.isEmpty()) {
            rowLabel += (paramNamed(heading) ? heading + u' ' : QString()) + cell.text + u' ';
        }
    }
    return found;
}

std::optional<CommandLine> OutputReader::onlyCommand() const {
    return m_commandsDiffer ? std::nullopt : m_firstCommand;
}

Result<Evidence> OutputReader::finish(const Source& source, const ImportOptions& options, Meter& meter) {
    for (auto& [name, transcript] : m_transcripts) {
        transcript.close();
    }

    Evidence evidence = TRY(m_tools.finish(source, meter));
    for (const Draft& draft : m_drafts) {
        Candidate candidate = TRY(reading::finish(draft, source, options));
        if (const auto& timeline = candidate.run.timeline) {
            TRY(meter.countTimeline(static_cast<double>(timeline->tps.size()), std::ssize(draft.progress)));
        }
        draft.unreadable.list(evidence.leftOut, source.path);
        evidence.runs.push_back(std::move(candidate));
    }
    return evidence;
}

} // namespace benchscope::reading
