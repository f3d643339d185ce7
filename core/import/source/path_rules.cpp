#include "core/import/source/path_rules.h"

#include "core/data/text.h"

#include <QDir>

namespace benchscope::reading {

namespace {

/// The path without its first folder, then without its second, and so on.
QStringList tailsOf(const QString& path) {
    QStringList tails{path};
    while (tails.back().contains(u'/')) {
        tails << tails.back().section(u'/', 1);
    }
    return tails;
}

/// What a layout may describe. An archive often holds one folder around everything, and a shell gives whole paths.
QStringList describedPaths(const Source& source) {
    if (source.isNamed()) {
        return tailsOf(QDir::cleanPath(source.path));
    }
    return tailsOf(source.below).mid(0, source.isInNamedArchive ? 2 : 1);
}

/// As in .gitignore, * stays within a name and ** does not, and a folder stands for all that is in it.
QRegularExpression globPattern(const QString& glob) {
    QString pattern = QRegularExpression::escape(QDir::cleanPath(glob));
    pattern.replace(R"(\*\*\/)", "(?:.*/)?").replace(R"(\*\*)", ".*").replace(R"(\*)", "[^/]*");
    pattern.replace(R"(\?)", "[^/]").replace(R"(\[\!)", "[^").replace(R"(\[)", "[").replace(R"(\])", "]");
    return QRegularExpression("(?:^|/)" + pattern.replace(R"(\-)", "-") + "(?:/|$)");
}

} // namespace

Result<PathRules> PathRules::parse(const QString& layout, const QStringList& skipped) {
    static const QRegularExpression token(R"(\{([\w.]+)\}|(\*)|([^{}*]+)|.)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    PathRules rules;
    for (const QString& glob : skipped) {
        rules.m_skipped.emplace_back(glob, globPattern(glob));
        if (!rules.m_skipped.back().second.isValid()) {
            return badInput(fill(Tr::tr("--skip takes a pattern such as 'warmup*', not \"%1\""), glob));
        }
    }

    QString pattern;
    for (const auto& match : token.globalMatch(layout.isEmpty() ? layout : QDir::cleanPath(layout))) {
        const QString key = match.captured(1);
        if (match.hasCaptured(3)) {
            pattern += QRegularExpression::escape(match.captured(3));
        } else if (match.hasCaptured(2) || key == "_" || key == "repeat") {
            pattern += "[^/]*";
        } else if (key.isEmpty()) {
            return badInput(
                fill(Tr::tr("--layout takes names in braces, such as '{variant}/{clients}.log', not \"%1\""), layout));
        } else if (rules.m_keys.contains(key)) {
            pattern += fill(R"(\g{%1})", rules.m_keys.indexOf(key) + 1);
        } else {
            // A count has digits, so that `{workload}-{clients}` parts `read-only-16` in the right place.
            pattern += isSwept(key) || key == param::threads ? R"((?<!\d)(\d+(?:\.\d+)?))" : "([^/]+)";
            rules.m_keys << key;
        }
    }

    if (!pattern.isEmpty()) {
        rules.m_layout.setPattern(QRegularExpression::anchoredPattern(pattern));
    }
    return rules;
}

std::optional<Params> PathRules::paramsOf(const Source& source) const {
    for (const QString& path : hasLayout() ? describedPaths(source) : QStringList()) {
        const auto plain = m_layout.match(withoutCompression(path));
        const auto match = plain.hasMatch() ? plain : m_layout.match(path);
        if (!match.hasMatch()) {
            continue;
        }

        Params params;
        for (int group = 1; const QString& key : m_keys) {
            const QString text = match.captured(group++);
            params[key] = isSwept(key) || key == param::threads ? text.toDouble() : paramValue(key, text);
        }
        return params;
    }
    return std::nullopt;
}

Result<void> PathRules::admit(const Source& source, bool isArchive) const {
    const QString own = source.isNamed() ? fileName(source.path) : source.below;
    for (const auto& [glob, pattern] : m_skipped) {
        // Only a pattern with folders in it may speak of those that the user typed.
        if ((glob.contains(u'/') ? source.path : own).contains(pattern)) {
            return badInput(fill(Tr::tr("it matches --skip %1"), glob));
        }
    }

    const auto leadsOn = [&](const QString& path) {
        return m_layout.match(path + u'/', 0, QRegularExpression::PartialPreferFirstMatch).hasPartialMatch();
    };
    const bool mayHoldMatches = isArchive && (source.isNamed() || std::ranges::any_of(describedPaths(source), leadsOn));
    if (hasLayout() && !mayHoldMatches && !paramsOf(source)) {
        return badInput(Tr::tr("it does not match --layout"));
    }
    return {};
}

} // namespace benchscope::reading
