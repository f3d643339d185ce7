#include "core/bench/experiment/scripts.h"

#include "core/bench/experiment/keys.h"
#include "core/bench/experiment/values.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace benchscope::bench {
namespace {

const QStringList sourceKeys{"sql", "file", "builtin"};

Result<void> applyKey(WorkloadScript& script, const Entry& entry) {
    if (entry.key == "sql") {
        script.text = TRY(textValue(entry));
        script.place = entry.textPlace();
    } else if (entry.key == "file") {
        const QString path = TRY(textValue(entry));
        if (script.name.isEmpty()) {
            script.name = QFileInfo(path).fileName();
        }
        script.place = {resolvedPath(path, entry.place), 1};
        const auto text = readTextFile(script.place.file);
        if (!text) {
            return entry.place.refuse(text.error().sentence());
        }
        script.text = *text;
    } else if (entry.key == "builtin") {
        const int choice = TRY(choiceValue(entry, builtinNames));
        script.name = builtinNames[choice];
    } else if (entry.key == "name") {
        script.name = TRY(textValue(entry));
    } else if (entry.key == "weight") {
        script.weight = TRY(wholeValue(entry, 1, 1'000'000));
    } else {
        return entry.place.refuse(unknownName(Tr::tr("a script has no key \"%1\""), entry.key,
                                              sourceKeys + QStringList{"name", "weight"}, cureForStrayKey(entry.key)));
    }
    return {};
}

Result<WorkloadScript> readScript(const Section& section) {
    WorkloadScript script;
    Mistakes mistakes;
    for (const Entry& entry : section.entries) {
        mistakes.check(applyKey(script, entry));
    }
    TRY(mistakes.outcome());

    const auto isSource = [](const Entry& entry) { return sourceKeys.contains(entry.key); };
    if (std::ranges::count_if(section.entries, isSource) != 1) {
        return section.place.refuse(Tr::tr("a script needs exactly one of sql, file and builtin"));
    }
    if (!script.text && !builtinNames.contains(script.name)) {
        return section.place.refuse(Tr::tr("a built-in script cannot be given another name"));
    }
    if (script.text && script.text->trimmed().isEmpty()) {
        return section.place.refuse(Tr::tr("the script is empty"));
    }
    return script;
}

QString fileName(QString wanted, const QStringList& taken) {
    constexpr qsizetype longest = 80; // three bytes each still fit a file name
    static const QRegularExpression unsafe(R"(^[.-]|^pgbench_log|[^\p{L}\p{M}\p{Nd}_.-])");
    wanted = wanted.isEmpty() ? "script"
                              : wanted.normalized(QString::NormalizationForm_C).replace(unsafe, "_").left(longest);
    const QString stem = wanted.endsWith(".sql") ? wanted.chopped(4) : wanted;
    QString name = stem + ".sql";
    for (int number = 2; taken.contains(name); ++number) {
        name = fill("%1-%2.sql", stem, number);
    }
    return name;
}

Result<std::vector<Query>> queriesIn(const Section& section) {
    const QStringList keys{"name", "sql", "file"};
    WorkloadScript given;
    Mistakes mistakes;
    for (const Entry& entry : section.entries) {
        if (keys.contains(entry.key)) {
            mistakes.check(applyKey(given, entry));
        } else {
            const QString complaint = Tr::tr("a query has no key \"%1\"");
            mistakes.add(entry.place.refuse(unknownName(complaint, entry.key, keys, cureForStrayKey(entry.key))));
        }
    }
    TRY(mistakes.outcome());

    const bool isNamed = std::ranges::count(section.entries, "name", &Entry::key) > 0;
    const auto statements = splitSql(given.text.value_or(""));
    if (!statements) {
        return given.place.atLine(*statements.error().line).refuse(statements.error().cause);
    }
    if (statements->empty() || std::ssize(section.entries) != (isNamed ? 2 : 1)) {
        return section.place.refuse(Tr::tr("a query needs a statement, as either sql or file"));
    }
    if (isNamed && statements->size() > 1) {
        return given.place.atLine(statements->at(1).line)
            .refuse(Tr::tr("a query is one statement; what comes before it goes into setup or [settings]"));
    }

    static const QRegularExpression heading(R"(\A--+ *(?:name: *)?(\S.{0,39}?) *\n)");
    std::vector<Query> queries;
    for (const SqlStatement& statement : *statements) {
        if (!isExplainable(statement.text)) {
            return given.place.atLine(statement.line)
                .refuse(
                    Tr::tr("a query is a statement that EXPLAIN takes, such as SELECT or UPDATE; check how its first "
                           "word is spelt, or time it in [[scripts]]"));
        }
        const QString name = isNamed ? given.name.trimmed() : heading.match(statement.text).captured(1);
        queries.push_back({name, statement.text, given.place.atLine(statement.line)});
    }
    return queries;
}

} // namespace

std::vector<WorkloadScript> readScripts(const std::vector<Section>& sections, Mistakes& mistakes) {
    constexpr std::size_t pgbenchScriptLimit = 128;
    std::vector<WorkloadScript> scripts;
    QStringList names;
    for (const Section& section : sections) {
        if (scripts.size() == pgbenchScriptLimit) {
            mistakes.add(section.place.refuse(fill(Tr::tr("pgbench takes at most %1 scripts"), pgbenchScriptLimit)));
            break;
        }

        auto script = readScript(section);
        if (!mistakes.check(script)) {
            continue;
        }
        if (script->text) {
            script->name = fileName(script->name, names);
            names << script->name;
            // pgbench can garble a variable that is the very last thing in a file.
            if (!script->text->endsWith(u'\n')) {
                script->text->append(u'\n');
            }
        }
        scripts.push_back(std::move(*script));
    }
    return scripts;
}

std::vector<Query> readQueries(const std::vector<Section>& sections, Mistakes& mistakes) {
    std::vector<Query> queries;
    for (const Section& section : sections) {
        if (const auto found = queriesIn(section); mistakes.check(found)) {
            queries.insert(queries.end(), found->begin(), found->end());
        }
    }

    std::set<QString> names;
    for (Query& query : queries) {
        if (query.name.isEmpty()) {
            query.name = fill("query_%1", names.size() + 1);
        }
        if (names.contains(query.name)) {
            mistakes.add(query.place.refuse(fill(Tr::tr("two queries are named \"%1\""), query.name)));
        }
        names.insert(query.name);
    }
    return queries;
}

} // namespace benchscope::bench
