#include "core/bench/experiment/scripts.h"

#include "core/bench/experiment/values.h"
#include "core/data/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace benchscope::bench {
namespace {

const QStringList builtinNames{"tpcb-like", "simple-update", "select-only"};
const QStringList sourceKeys{"sql", "file", "builtin"};

Result<void> applyKey(WorkloadScript& script, const Entry& entry) {
    if (entry.key == "sql") {
        script.text = TRY(textValue(entry));
    } else if (entry.key == "file") {
        const QString path = TRY(textValue(entry));
        script.name = script.name.isEmpty() ? QFileInfo(path).fileName() : script.name;
        script.text = TRY(readTextFile(resolvedPath(path, entry.place)));
    } else if (entry.key == "builtin") {
        const int choice = TRY(choiceValue(entry, builtinNames));
        script.name = builtinNames[choice];
    } else if (entry.key == "name") {
        script.name = TRY(textValue(entry));
    } else if (entry.key == "weight") {
        script.weight = TRY(wholeValue(entry, 1, 1'000'000));
    } else {
        return entry.place.refuse(
            unknownName(Tr::tr("a script has no key \"%1\""), entry.key, sourceKeys + QStringList{"name", "weight"}));
    }
    return {};
}

Result<WorkloadScript> readScript(const Section& section) {
    WorkloadScript script;
    for (const Entry& entry : section.entries) {
        TRY(applyKey(script, entry));
    }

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

} // namespace

Result<std::vector<WorkloadScript>> readScripts(const std::vector<Section>& sections) {
    constexpr std::size_t pgbenchScriptLimit = 128;
    std::vector<WorkloadScript> scripts;
    QStringList names;
    for (const Section& section : sections) {
        if (scripts.size() == pgbenchScriptLimit) {
            return section.place.refuse(fill(Tr::tr("pgbench takes at most %1 scripts"), pgbenchScriptLimit));
        }
        auto script = TRY(readScript(section));
        if (script.text) {
            script.name = fileName(script.name, names);
            names << script.name;
            // pgbench can garble a variable that is the very last thing in a file.
            *script.text += script.text->endsWith('\n') ? "" : "\n";
        }
        scripts.push_back(std::move(script));
    }
    return scripts;
}

} // namespace benchscope::bench
