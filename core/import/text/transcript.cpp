#include "core/import/text/transcript.h"

#include "core/data/keys.h"
#include "core/formats/pgbench_output.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

/// pgbench ends a tps line with a bracket, and gives six decimals.
bool isCutOff(const Line& line, const Phrase& phrase, const Draft& draft) {
    if (!line.unterminated || !line.text.endsWith(phrase.value) || !draft.has(Field::Clients)) {
        return false;
    }
    return phrase.field == Field::Tps ? phrase.value.section(u'.', 1).size() < 6 && draft.has(Field::Threads)
                                      : !draft.hasTps() && phrase.value != "0";
}

/// What stands in the line from `start` up to a phrase, such as "v2:" or "c16.log:".
Label labelBefore(const Phrase& phrase, const QString& line, qsizetype start) {
    static const QRegularExpression figures(R"(\d+/\d+|\.(?:log|txt|out)(?=[:-]))");
    return readLabel(line.mid(start, phrase.at - start).remove(figures), LabelKind::FileName);
}

} // namespace

bool Transcript::read(const Line& line, const QString& label) {
    // A statement may hold any words, also those of pgbench's messages.
    if (m_statementRows && m_statementRows->read(line.text)) {
        return readStatement(line);
    }
    return readMessage(line) || readProgress(line) || readStatement(line) || readSummary(line, label);
}

void Transcript::close() {
    if (m_draft.hasContent()) {
        m_finished.push_back(std::move(m_draft));
    } else {
        // Settings that a person listed before the output must not use up its command.
        m_context.commands.insert(m_context.commands.begin(), m_draft.commands.begin(), m_draft.commands.end());
    }

    m_draft = {};
    m_statementRows.reset();
    m_inScriptBlock = false;
    m_script = 0;
}

Draft& Transcript::draftAt(const Line& line) {
    if (m_draft.firstLine == 0) {
        m_draft.firstLine = line.number;
        m_draft.quoteDepth = line.quoteDepth;
        m_draft.caption = m_context.captions.takeForResult();
        m_draft.caption.add({.rest = line.writer});
        m_draft.commands = std::exchange(m_context.commands, {});
        m_draft.earlierCommand = m_context.earlierCommand;
        m_draft.setupCommand = m_context.setupCommand;
        if (!m_draft.commands.empty()) {
            m_context.earlierCommand = m_draft.commands.back();
        }
    }
    m_interruptionsSeen = m_context.interruptions;
    return m_draft;
}

void Transcript::keep(const Line& line) {
    constexpr qsizetype mostOutput = 64 << 10;
    // The summary comes last, and still finds room after hours of progress lines.
    if (QString& output = draftAt(line).output; output.size() < (m_draft.fields.empty() ? 1 : 2) * mostOutput) {
        output += line.text.left(mostOutput / 16) + u'\n';
    }
}

bool Transcript::readProgress(const Line& line) {
    static const QRegularExpression begun = anyCase(R"(progress:\s*\d[\d.]*(?:\s*s,|\s*s?$))");
    static const QRegularExpression whole = anyCase(R"(stddev (?:\d+[.,]\d{3}|-?nan)|tps$)");
    if (!line.text.contains(u"progress:", Qt::CaseInsensitive)) {
        return false;
    }

    const std::vector<RateReport> found = progressIn(line.text, line.number);
    if (found.empty() && !line.text.contains(begun)) {
        return false;
    }

    for (const RateReport& progress : found) {
        const bool followsSummary = m_draft.hasTps() || (m_draft.hasResult() && m_draft.progress.empty());
        const bool startsAgain = !m_draft.progress.empty() && progress.time < m_draft.progress.back().time;
        if (followsSummary || startsAgain) {
            close();
        }
        draftAt(line).progress.push_back(progress);
    }

    if (line.unterminated && !line.text.contains(whole)) {
        m_draft.cutOffLine = line.number;
    } else if (found.empty()) {
        m_draft.unreadable.add(line.number);
    }

    // Where a paste lost its line breaks, the summary follows on the same line.
    if (line.text.size() < 200 || !readSummary(line, {})) {
        keep(line);
    }
    return true;
}

bool Transcript::readMessage(const Line& line) {
    static const QRegularExpression message(
        R"(client \d+ (?:(?<debug>executing|sending|receiving|preparing|throttling)\b|)"
        R"((?<abort>(?:script \d+ )?aborted)|got an error|repeats the|ends the failed)|)"
        R"((?<debug2>pghost: .*pgport: )|(?<incomplete>Run was aborted)|(?<vacuum>starting vacuum\.\.\.)|)"
        R"(\b\w+bench \((?<version>\d[^|\t]*)\)\s*\|?$)");
    const auto match = message.match(line.text);
    if (!match.hasMatch()) {
        return false;
    }

    if (match.hasCaptured(u"debug") || match.hasCaptured(u"debug2")) {
        if (m_draft.hasResult()) {
            close();
        }
        draftAt(line).hasDebugLines = true;
    } else if (match.hasCaptured(u"version")) {
        readVersion(line, match.captured(u"version"));
    } else if (match.hasCaptured(u"vacuum")) {
        if (m_draft.hasResult() || !m_draft.progress.empty()) {
            close();
        }
        if (!readProgress(line) && !readSummary(line, {})) {
            keep(line);
        }
    } else if (match.hasCaptured(u"abort") || match.hasCaptured(u"incomplete")) {
        if (match.hasCaptured(u"abort") && m_draft.hasResult()) {
            close();
        }
        readAbort(line, line.text.mid(match.capturedStart()));
    }
    return true;
}

void Transcript::readVersion(const Line& line, const QString& versions) {
    // Its own debug line comes first in 14 to 16, where the two streams are merged.
    if (m_draft.hasResult() || !m_draft.progress.empty() || !m_draft.versions.empty()) {
        close();
    }
    keep(line);

    const QString own = versions.section(", server ", 0, 0);
    m_draft.versions = {{fact::pgbenchVersion, own},
                        {fact::serverVersion, own == versions ? own : versions.section(", server ", 1)}};
}

void Transcript::readAbort(const Line& line, const QString& message) {
    constexpr qsizetype longestMessage = 300;
    keep(line);
    if (m_draft.firstAbort.isEmpty()) {
        m_draft.firstAbort = message.left(longestMessage).simplified();
    }
}

bool Transcript::readStatement(const Line& line) {
    static const QRegularExpression block(R"(SQL script \d+[:,]|script statistics:)");
    if (const auto statement = m_statementRows ? m_statementRows->read(line.text) : std::nullopt) {
        m_draft.statements.push_back(*statement);
    } else if (auto rows = StatementRows::under(line.text)) {
        if (line.text.contains(u"tps =")) {
            readSummary(line, {});
        }
        m_statementRows = std::move(rows);
    } else if (m_draft.hasResult() && line.text.contains(block)) {
        beginScript(line.text);
    } else {
        passOverLine(line);
        return false;
    }

    m_linesSinceStatement = 0;
    keep(line);
    return true;
}

/// A mail program may have wrapped a long statement, so the first other line does not end the rows.
void Transcript::passOverLine(const Line& line) {
    constexpr int mostWrappedLines = 2;
    if (!m_statementRows) {
        return;
    }

    ++m_linesSinceStatement;
    if (m_linesSinceStatement > mostWrappedLines || line.text.contains(u"```")) {
        m_statementRows.reset();
    }
}

void Transcript::beginScript(const QString& heading) {
    static const QRegularExpression numbered(R"(SQL script (\d{1,3})(?::\s*([^|]*))?)");
    m_inScriptBlock = true;
    m_blockHasDashes = false;
    m_statementRows.reset();

    const auto match = numbered.match(heading);
    m_script = match.captured(1).toUInt();
    m_script = m_script <= mostScripts ? m_script : 0;
    if (m_script > 0) {
        m_draft.scripts[m_script].name = match.captured(2).trimmed();
    }
}

bool Transcript::isScriptFigure(const Line& line, const Phrase& first) {
    static const QRegularExpression dash(R"((?:^|\s)[-*•]\s+$)");
    const QString before = line.text.left(first.at);
    if (before.contains(u"of total") || (first.field == Field::Processed && line.text.contains(u"(tps"))) {
        return m_draft.hasResult();
    }
    if (!m_inScriptBlock || isSetting(first.field) || isTps(first.field)) {
        return false;
    }

    const bool hasDash = before.contains(dash);
    m_blockHasDashes = m_blockHasDashes || hasDash;
    return hasDash || !m_blockHasDashes;
}

bool Transcript::beginsRun(const Phrase& phrase, bool firstOfLine) const {
    if (m_draft.has(phrase.field) || (phrase.field == Field::TransactionType && !m_draft.fields.empty())) {
        return true;
    }
    if (!m_draft.hasTps()) {
        return isSetting(phrase.field) && m_draft.has(Field::Processed) && m_draft.has(Field::Clients);
    }
    if (isTps(phrase.field)) {
        return phrase.field != Field::TpsExcluding || !m_draft.has(Field::TpsIncluding);
    }

    // People put tps first and the latency after it; pgbench never does.
    return firstOfLine && (m_interruptionsSeen != m_context.interruptions || m_draft.has(Field::Clients) ||
                           phrase.field <= Field::Processed);
}

bool Transcript::readSummary(const Line& line, const QString& label) {
    static const QRegularExpression unused(
        R"((?:number of \w+ (?:failures|errors)|total number of retries|- weight):)");
    const std::vector<Phrase> phrases = phrasesIn(line.text);
    const bool isDetail =
        phrases.empty() ? m_draft.hasResult() && line.text.contains(unused) : isScriptFigure(line, phrases.front());
    if (isDetail) {
        if (m_script > 0) {
            readScriptFigures(line.text, m_draft.scripts[m_script]);
        }
        keep(line);
        return true;
    }
    if (phrases.empty()) {
        return false;
    }

    qsizetype start = 0;
    for (const Phrase& phrase : phrases) {
        if (beginsRun(phrase, start == 0)) {
            close();
        }

        Draft& draft = draftAt(line);
        if (draft.fields.empty()) {
            draft.caption.add(labelBefore(phrase, line.text, start));
            draft.caption.add(readLabel(label));
        }

        start = phrase.at + phrase.text.size();
        if (isCutOff(line, phrase, draft)) {
            draft.cutOffLine = line.number;
        } else {
            draft.fields.insert({phrase.field, {phrase, line.number}});
        }
    }

    m_statementRows.reset();
    keep(line);
    return true;
}

} // namespace benchscope::reading
