#include "core/data/sql_script.h"

#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// Comments and quoted text are matched whole, so that nothing inside them counts.
const QRegularExpression& tokens() {
    static const QRegularExpression pattern(
        R"re(--[^\n]*+ | (?<comment> /\* (?: [^*/]++ | \*(?!/) | /(?!\*) | (?&comment) )*+ \*/ )
           | (?<![\w$]) [eE]' (?: [^'\\]++ | \\. | '' )*+ ' | '[^']*+' | "[^"]*+"
           | (?<![\w$]) (?<tag> \$ (?:[^\W\d]\w*)? \$ ) (?: [^$]++ | (?!\k<tag>)\$ )*+ \k<tag>
           | :: | : (?<quote> ['"]? ) (?<variable> \w+ ) \k<quote>
           | \\\w* | [;()]
           | (?<unclosed> ['"] | /\* | (?<![\w$]) \$ (?:[^\W\d]\w*)? \$ ))re",
        QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::DotMatchesEverythingOption);
    return pattern;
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

Result<std::vector<SqlStatement>> splitSql(const QString& sql) {
    static const QRegularExpression blank(R"(\A(?:\s++|--[^\n]*+)*+\z)");
    std::vector<SqlStatement> statements;
    qsizetype start = 0;
    const auto endStatement = [&](qsizetype end, bool generates) {
        if (const QString text = sql.mid(start, end - start).trimmed(); !text.contains(blank)) {
            statements.push_back({text, generates});
        } else if (generates && !statements.empty()) {
            statements.back().generates = true; // "SELECT ...; \gexec" means the query before it.
        }
    };
    int depth = 0;
    for (const auto& token : tokens().globalMatch(sql)) {
        const QString text = token.captured();
        const auto line = [&] { return sql.first(token.capturedStart()).count('\n') + 1; };
        if (token.capturedLength("unclosed") > 0) {
            return badInput(fill(Tr::tr("the %1 in line %2 of the set-up SQL is never closed"), text, line()));
        }
        if (text.startsWith('\\') && text != "\\gexec") {
            return badInput(
                fill(Tr::tr("line %1 of the set-up SQL has %2, but of psql's commands only \\gexec is understood"),
                     line(), text));
        }
        depth += static_cast<int>(text == "(") - static_cast<int>(text == ")");
        if (text == "\\gexec" || (text == ";" && depth <= 0)) {
            endStatement(token.capturedStart(), text != ";");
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
