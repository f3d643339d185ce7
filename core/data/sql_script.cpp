#include "core/data/sql_script.h"

#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// Comments and quoted text are matched whole, so that nothing inside them counts.
const QRegularExpression& tokens() {
    static const QRegularExpression pattern(
        R"re(--[^\n]*+ | (?<comment> /\* (?: [^*/]++ | \*(?!/) | /(?!\*) | (?&comment) )*+ \*/ )
           | (?<![\w$]) [eE]' (?: [^'\\]++ | \\. | '' )*+ ' | ' (?: [^']++ | '' )*+ ' | "[^"]*+"
           | (?<![\w$]) (?<tag> \$ (?:[^\W\d]\w*)? \$ ) (?: [^$]++ | (?!\k<tag>)\$ )*+ \k<tag>
           | :: | : (?<quote> ['"]? ) (?<variable> \w+ ) \k<quote>
           | \\\w* | [;()]
           | (?<unclosed> ['"] | /\* | (?<![\w$]) \$ (?:[^\W\d]\w*)? \$ ))re",
        QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

/// As long as `sql`, with its comments blanked, and with # for all that stands in quotes.
QString outlineOf(const QString& sql) {
    QString outline = sql;
    for (const auto& token : tokens().globalMatch(sql)) {
        const QString text = token.captured();
        const bool isQuoted = text.size() > 1 && !text.startsWith(u':') && !text.startsWith(u'\\');
        if (text.startsWith("--") || text.startsWith("/*")) {
            outline.replace(token.capturedStart(), text.size(), QString(text.size(), u' '));
        } else if (isQuoted) {
            outline.replace(token.capturedStart(), text.size(), QString(text.size(), u'#'));
        }

        if (isQuoted && text.startsWith(u'\'')) {
            outline[token.capturedStart()] = u'\'';
            outline[token.capturedEnd() - 1] = u'\'';
        }
    }
    return outline;
}

} // namespace

QString quoteIdentifier(const QString& name) {
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

QString quoteLiteral(const QString& text) {
    const QString quoted = '\'' + QString(text).replace('\'', "''").replace('\\', "\\\\") + '\'';
    return text.contains('\\') ? " E" + quoted : quoted;
}

std::set<QString> mentionedVariables(const QString& text) {
    static const QRegularExpression mention(R"((?<!:):['"]?(\w+))");
    std::set<QString> names;
    for (const auto& match : mention.globalMatch(text)) {
        names.insert(match.captured(1));
    }
    return names;
}

QString substituteVariables(const QString& sql, const std::map<QString, QString>& variables) {
    QString result;
    qsizetype copied = 0;
    for (const auto& token : tokens().globalMatch(sql)) {
        const auto variable = variables.find(token.captured("variable"));
        if (variable == variables.end()) {
            continue;
        }
        const QString quote = token.captured("quote");
        const QString& value = variable->second;
        result += sql.mid(copied, token.capturedStart() - copied);
        result += quote.isEmpty() ? value : (quote == "'" ? quoteLiteral : quoteIdentifier)(value);
        copied = token.capturedEnd();
    }
    return result + sql.mid(copied);
}

ParameterisedSql withVariablesAsParameters(const QString& sql, const std::map<QString, QString>& variables) {
    ParameterisedSql result;
    qsizetype copied = 0;
    for (const auto& token : tokens().globalMatch(sql)) {
        const auto variable = variables.find(token.captured("variable"));
        if (variable != variables.end() && token.captured("quote") != "\"") {
            result.arguments << quoteLiteral(variable->second);
            result.sql += sql.mid(copied, token.capturedStart() - copied) + fill("$%1", result.arguments.size());
            copied = token.capturedEnd();
        }
    }

    result.sql = substituteVariables(result.sql + sql.mid(copied), variables);
    return result;
}

ParameterisedSql withConstantsAsParameters(const QString& sql) {
    static const QRegularExpression constant(
        R"((?:\b(date|timestamp|timestamptz|uuid)\s*)?('#*'|(?<![\w$.])-?\d++(?![\w.])))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression asksForValue(
        R"((?: >= | (?<![-|\#>])[<=>] | \bBETWEEN | \bBETWEEN\s+\S+(?:\s+'\#*')?\s+AND | \bANY\s*\( | \b(?:IN|VALUES)\s*\((?!\s*SELECT\b)(?:[^()]*,)? ) \s*\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::ExtendedPatternSyntaxOption);
    constexpr qsizetype lookBack = 2000;

    const QString outline = outlineOf(sql);
    ParameterisedSql result;
    qsizetype copied = 0;
    for (const auto& match : constant.globalMatch(outline)) {
        if (!outline.first(match.capturedStart()).right(lookBack).contains(asksForValue)) {
            continue;
        }

        result.arguments << sql.mid(match.capturedStart(2), match.capturedLength(2));
        result.sql += sql.mid(copied, match.capturedStart() - copied) + fill("$%1", result.arguments.size());
        result.sql += match.capturedLength(1) > 0 ? "::" + match.captured(1) : QString();
        copied = match.capturedEnd();
    }

    result.sql += sql.mid(copied);
    return result;
}

bool hasParameters(const QString& statement) {
    static const QRegularExpression parameter(R"((?<![\w$])\$\d)");
    return outlineOf(statement).contains(parameter);
}

bool isExplainable(const QString& statement) {
    static const QRegularExpression start(R"(\A[\s(]*(?:SELECT|WITH|VALUES|TABLE|INSERT|UPDATE|DELETE|MERGE|CREATE)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    return outlineOf(statement).contains(start);
}

std::vector<qint64> linesOfCommands(const QString& script) {
    static const QRegularExpression command(R"(\\(?:\\\n|[^\n])*+ | ; | [^\s;\\] (?:[^;\\]++|\\;)*+ ;?)",
                                            QRegularExpression::ExtendedPatternSyntaxOption);
    static const QRegularExpression partOfStatement(R"(\A\\[ag]set\b)");

    // To pgbench, a block comment is the start of a statement, or all of it.
    QString outline = outlineOf(script);
    for (const auto& token : tokens().globalMatch(script)) {
        if (token.capturedLength("comment") > 0) {
            outline[token.capturedStart()] = u'#';
        }
    }

    std::vector<qint64> lines;
    for (const auto& match : command.globalMatch(outline)) {
        if (!match.captured().contains(partOfStatement)) {
            lines.push_back(script.first(match.capturedStart()).count(u'\n') + 1);
        }
    }
    return lines;
}

Result<std::vector<SqlStatement>> splitSql(const QString& sql) {
    static const QRegularExpression word(R"(\S)");
    const QString outline = outlineOf(sql);
    std::vector<SqlStatement> statements;
    qsizetype start = 0;
    qint64 startLine = 1;
    const auto lineAt = [&](qsizetype place) { return startLine + sql.mid(start, place - start).count(u'\n'); };
    const auto endStatement = [&](qsizetype end, bool generates) {
        if (const qsizetype first = outline.mid(start, end - start).indexOf(word); first >= 0) {
            statements.push_back({sql.mid(start, end - start).trimmed(), generates, lineAt(start + first)});
        } else if (generates && !statements.empty()) {
            statements.back().generates = true; // "SELECT ...; \gexec" means the query before it.
        }
    };

    int depth = 0;
    for (const auto& token : tokens().globalMatch(sql)) {
        const QString text = token.captured();
        if (token.capturedLength("unclosed") > 0) {
            return badInput(fill(Tr::tr("the %1 is never closed"), text), {}, lineAt(token.capturedStart()));
        }
        if (text.startsWith('\\') && text != "\\gexec") {
            return badInput(fill(Tr::tr("of psql's commands only \\gexec is understood, and not %1"), text), {},
                            lineAt(token.capturedStart()));
        }

        depth += static_cast<int>(text == "(") - static_cast<int>(text == ")");
        if (text == "\\gexec" || (text == ";" && depth <= 0)) {
            endStatement(token.capturedStart(), text != ";");
            startLine = lineAt(token.capturedEnd());
            start = token.capturedEnd();
        }
    }

    endStatement(sql.size(), false);
    return statements;
}

QString scriptAsWritten(const QString& recorded) {
    if (!recorded.startsWith(warmupCondition)) {
        return recorded.trimmed();
    }

    const QString branches = recorded.section(u'\n', linesBeforeWarmupCopy);
    const QString framing = "\\else\n\\endif\n";
    return branches.left((branches.size() - framing.size()) / 2).trimmed();
}

} // namespace benchscope
