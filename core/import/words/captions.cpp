#include "core/import/words/captions.h"

#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

constexpr qsizetype mostEchoes = 8;

/// A count, or a version of PostgreSQL.
bool isBareNumber(const QString& line) {
    static const QRegularExpression number(R"(^\s*(?:\d{1,6}|(?:9|[12]\d)\.\d\d?):?\s*$)");
    return line.contains(number);
}

bool isStatus(const QString& line) {
    static const QRegularExpression status = anyCase(R"(^\W*(?:\w+ing|done|ok|finished|completed?)\b|,\s*$)");
    return line.contains(status);
}

qsizetype wordsIn(const QString& text) {
    return text.isEmpty() ? 0 : text.simplified().count(u' ') + 1;
}

/// What a loop that echoes this line goes through: parameters, names, numbers or repeats. Empty for any other line.
QStringList loopsOver(const QString& line) {
    static const QRegularExpression setOff(R"(^\s*[-=*#]{2}.*[-=*#]{2}\s*$|:\s*$)");
    static const QRegularExpression keyAndValue(R"(^\W*(\p{L}+(?: \p{L}+)?):\s+\S+(?: \S+){0,3}\s*$)");
    constexpr qsizetype mostOtherWords = 2;
    if (isBareNumber(line)) {
        return {"#number"};
    }

    const Label label = readLabel(line);
    QStringList kinds;
    for (const auto& [key, value] : label.params) {
        kinds << key;
    }
    if (!label.variant.isEmpty()) {
        kinds << param::variant;
    }
    if (const auto stated = keyAndValue.match(line); stated.hasMatch() && kinds.isEmpty() && !label.rest.isEmpty()) {
        return {u'#' + stated.captured(1).toLower()};
    }

    // A long line leaves no rest either.
    constexpr qsizetype mostWords = 8;
    if (wordsIn(label.rest) > mostOtherWords || wordsIn(line) > mostWords) {
        return {};
    }
    if (kinds.isEmpty() && (label.rest.isEmpty() || isBareNumber(label.rest))) {
        kinds << "#repeat";
    } else if (kinds.isEmpty() && (wordsIn(line) == 1 || line.contains(setOff)) && !isStatus(line)) {
        kinds << "#name";
    }
    return kinds;
}

} // namespace

void Caption::add(const Label& label) {
    for (const auto& [key, value] : label.params) {
        params[key] = value;
    }
    if (!label.variant.isEmpty()) {
        variant = label.variant;
    }
    if (!label.rest.isEmpty()) {
        labels << label.rest;
    }
}

bool isCode(const QString& line) {
    static const QRegularExpression code(R"re(^\s*(?:[\[{]\s*)*"[^"]*"\s*:|)re"
                                         R"re(^\++ (?:\w+=|(?:echo|printf|sed|grep|awk|local|export|'?\[\[?'?)\s))re");
    return (line.startsWith(u'+') || line.contains(u'"')) && line.contains(code);
}

bool isShellInput(const QString& line) {
    static const QRegularExpression prompt(R"(^\s*(?:\[?[\w.-]+@[^$#]*[$#]|\$)(?: |$)|^\++ [a-z./]\S* [^=]*$)");
    return line.contains(prompt);
}

bool isProse(const QString& line) {
    static const QRegularExpression chatter(
        R"(^\s*(?:```|~~~|</?\w+>\s*$|(?:CREATE|DROP|ALTER|INSERT|SET|VACUUM|CHECKPOINT)\b[A-Z\d ]*$|Password\b|)"
        R"((?:NOTICE|WARNING|DETAIL|HINT|ERROR|FATAL|LINE \d+):|pgbench: |end\.|done(?:\.|$)|\(\d+ rows?\)|Time: |\w+=[#>]|)"
        R"((?:creating|dropping|generating|vacuum|set primary).*\.\.\.|done in \d|\d+ of \d+ tuples|)"
        R"((?:waiting for )?server (?:to )?s[th]|(?:export |PG(?!OPTIONS))\w+=|)"
        // What `time` and `date` print.
        R"((?:real|user|sys)\s+\d[\dm.,]*s?$|[\d.]+user |\d+inputs\+|)"
        R"(\p{L}{2,3},? +(?:\p{L}{3} +\d\d?|\d\d?\.? \p{L}{3} \d{4}) \d\d:\d\d:\d\d[A-Z\d +-]*$))");
    constexpr qsizetype longestProse = 2000;
    return line.size() < longestProse &&
           std::ranges::any_of(
               line, [](QChar c) { return c.isLetter(); }) &&
           !line.contains(chatter) && !isShellInput(line);
}

void Captions::see(const QString& line) {
    static const QRegularExpression heading(R"(^(#{1,6}) +(\S.*))");
    constexpr qsizetype remembered = 4;
    constexpr qsizetype fewestWordsOfSentence = 5;
    if (const auto match = line.startsWith(u'#') ? heading.match(line) : QRegularExpressionMatch(); match.hasMatch()) {
        const auto level = m_headings.begin() + match.capturedLength(1) - 1;
        std::fill(level, m_headings.end(), QString());
        *level = match.captured(2);
        m_recent.clear();
        m_sinceResult.clear();
        m_echoes.clear();
    } else if (isProse(line)) {
        m_recent.prepend(line);
        m_recent.resize(std::min(m_recent.size(), remembered));
        m_sinceResult << line;
        if (wordsIn(line) >= fewestWordsOfSentence || (!isStatus(line) && loopsOver(line).isEmpty())) {
            m_sentence = line.simplified();
        }
    } else if (isBareNumber(line)) {
        m_sinceResult << line;
    }

    if (m_sinceResult.size() > mostEchoes) {
        m_sinceResult.removeFirst();
        m_echoes.clear();
    }
}

void Captions::followLoops() {
    constexpr qsizetype mostWordsOfStatus = 3;
    bool hasEcho = false;
    for (const QString& line : std::as_const(m_sinceResult)) {
        const QStringList kinds = loopsOver(line);
        if (kinds.isEmpty()) {
            // A sentence may begin another experiment; "restarting the server" does not.
            if (wordsIn(line) > mostWordsOfStatus) {
                m_echoes.clear();
            }
            continue;
        }

        const auto sameLoop = std::ranges::find_if(m_echoes, [&](const QString& echo) {
            return std::ranges::any_of(loopsOver(echo), [&](const QString& kind) { return kinds.contains(kind); });
        });
        // The loops inside that one start again. A first line of a new kind is in none of them.
        m_echoes.erase(sameLoop == m_echoes.end() && !hasEcho ? m_echoes.begin() : sameLoop, m_echoes.end());
        m_echoes << line;
        m_echoes = m_echoes.last(std::min(m_echoes.size(), mostEchoes));
        hasEcho = true;
    }

    if (!hasEcho && !m_sinceResult.isEmpty()) {
        m_echoes.clear();
    }
    m_sinceResult.clear();
}

Caption Captions::takeForResult() {
    followLoops();
    Caption caption{.sentence = std::exchange(m_sentence, {}), .setup = m_setup.changes(), .resultNumber = ++m_results};
    for (const QString& heading : m_headings) {
        caption.add(readLabel(heading));
    }

    for (const QString& echo : std::as_const(m_echoes)) {
        if (Label label = readLabel(echo); echo != m_recent.value(0)) {
            // Beside a parameter, other words only dress it up.
            label.rest = label.params.empty() ? label.rest : QString();
            caption.add(label);
        }
    }
    caption.add(readLabel(m_recent.value(0)));
    return caption;
}

QStringList Captions::nearby() const {
    return m_recent + QStringList(m_headings.rbegin(), m_headings.rend());
}

} // namespace benchscope::reading
