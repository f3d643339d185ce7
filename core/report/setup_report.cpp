#include "core/report/setup_report.h"

#include "core/analysis/run_facts.h"
#include "core/data/cut.h"
#include "core/data/grouping.h"
#include "core/data/keys.h"
#include "core/data/shell_words.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/design/factor.h"
#include "core/report/code_lines.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

/// The ids of runs.
using Numbers = std::vector<qint64>;

/// "1-25, 31"
QString spansOf(const Numbers& numbers) {
    QStringList spans;
    std::size_t first = 0;
    while (first < numbers.size()) {
        std::size_t last = first;
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) {
            ++last;
        }
        spans << (first == last ? QString::number(numbers[first]) : fill("%1-%2", numbers[first], numbers[last]));
        first = last + 1;
    }
    return spans.join(", ");
}

std::map<Numbers, QString> variantsByRuns(std::span<const Run> runs) {
    std::map<QString, Numbers> byVariant;
    for (const Run& run : runs) {
        if (const auto variant = textParam(run.params, param::variant)) {
            byVariant[*variant].push_back(run.id);
        }
    }

    std::map<Numbers, QString> variants;
    for (const auto& [variant, numbers] : byVariant) {
        variants[numbers] = variant;
    }
    return variants;
}

/// "16 × ext4" for a list of one item over and over.
QString shortened(const QString& value) {
    const QStringList items = value.split(", ");
    return items.size() > 2 && items.count(items.first()) == items.size() ? fill("%1 × %2", items.size(), items.first())
                                                                          : value;
}

/// For each fact and setting, the runs that have each of its values.
using Holders = std::map<std::pair<bool, QString>, std::map<QString, RunRefs>>;

Holders holdersOf(const RunRefs& runs) {
    Holders holders;
    for (const Run* run : runs) {
        for (const auto& [name, value] : run->provenance.facts) {
            holders[{false, name}][value].push_back(run);
        }
        for (const auto& [name, value] : run->provenance.settings) {
            holders[{true, name}][value].push_back(run);
        }
    }
    return holders;
}

/// "server_version=11.5 (old)/18.6 (new)". A value that only one variant has says which.
QString settingText(const QString& name, const std::map<QString, RunRefs>& values, const RunRefs& runs) {
    constexpr std::size_t mostValues = 4;
    QStringList texts;
    for (const auto& [value, holders] : values | std::views::take(mostValues)) {
        const QStringList variants = factorOf(holders, param::variant).levels;
        const bool isOfVariant = variants.size() == 1 && factorOf(runs, param::variant).levels.size() > 1;
        const bool isOfSome = values.size() == 1 && holders.size() < runs.size();
        QString whose;
        if (isOfVariant) {
            whose = variants.first();
        } else if (isOfSome) {
            whose = Tr::tr("some runs");
        }
        texts << (whose.isEmpty() ? shortened(value) : fill("%1 (%2)", shortened(value), whose));
    }
    return name + u'=' + texts.join(" / ") + (values.size() > mostValues ? " / ..." : "");
}

QString fixedParams(const RunRefs& runs) {
    Params fixed = runs.front()->params;
    std::erase_if(fixed, [&](const auto& entry) {
        const auto differs = [&](const Run* run) {
            return textParam(run->params, entry.first) != toText(entry.second);
        };
        return entry.first == param::experiment || isCutKey(entry.first) || std::ranges::any_of(runs, differs);
    });

    QStringList items;
    for (const QString& key : orderedKeys(fixed)) {
        const bool isCount = knownParam(key) != nullptr && !knownParam(key)->singular.isEmpty();
        items << (isCount ? describe(onlyKeys(fixed, {key})) : key + u'=' + toText(fixed.at(key)));
    }

    const Run& first = *runs.front();
    const auto seconds = measuredSeconds(first);
    if (seconds && first.provenance.command.isEmpty() && cutOf(first).isWhole()) {
        items << fill(Tr::tr("runs of %1"), secondsText(*seconds));
    }
    return listText(items);
}

/// Without what the runner adds to warm up and to watch.
QStringList plainCommand(const Run& run) {
    static const QStringList watching{"-r", "-l", "--progress-timestamp"};
    QStringList words = run.provenance.command;
    if (!wasMadeHere(run)) {
        return words;
    }

    for (qsizetype index = words.size() - 2; index >= 0; --index) {
        if (words[index] == "-P" || (words[index] == "-D" && words.value(index + 1).startsWith("warmup_"))) {
            words.remove(index, 2);
        }
    }
    words.removeIf([](const QString& word) { return watching.contains(word) || word.startsWith("--random-seed"); });
    // The scratch database is gone.
    words.removeAll("benchscope");
    return words;
}

QString scriptsOf(const RunRefs& runs, int width) {
    QStringList scripts;
    for (const Run* run : runs) {
        for (const Script& script : run->provenance.scripts) {
            scripts << "-- " + script.name.simplified() + u'\n' + scriptAsWritten(script.text);
        }
    }
    scripts.removeDuplicates();

    // The command names the only script.
    if (scripts.size() == 1 && !runs.front()->provenance.command.isEmpty()) {
        scripts.first() = scripts.first().section(u'\n', 1);
    }
    return scripts.isEmpty() ? QString() : scriptLines(scripts.join(u'\n'), width);
}

} // namespace

QString setupLines(std::span<const Run> runs) {
    const auto variants = variantsByRuns(runs);
    const auto holdersText = [&](const Numbers& numbers) {
        return variants.contains(numbers) ? variants.at(numbers) : u'#' + spansOf(numbers);
    };

    QString lines;
    for (const auto field : {&Provenance::facts, &Provenance::settings}) {
        std::map<std::pair<QString, QString>, Numbers> holders;
        for (const Run& run : runs) {
            for (const auto& [name, value] : run.provenance.*field) {
                holders[{name, value}].push_back(run.id);
            }
        }
        for (const auto& [entry, numbers] : holders) {
            lines += fill("%1 = %2", entry.first, shortened(entry.second)) +
                     (numbers.size() == runs.size() ? "\n" : fill(" (%1)\n", holdersText(numbers)));
        }
    }
    return lines;
}

Document setupBlocks(std::span<const Run> runs, int width) {
    QString commands;
    QStringList scripts;
    for (const RunRefs& alike : groupedBy(refsOf(runs), [](const Run* run) { return run->provenance.command; })) {
        const QStringList& command = alike.front()->provenance.command;
        if (command.isEmpty()) {
            continue;
        }

        commands += fill(Tr::tr("# run %1"), spansOf(idsOf(alike))) + u'\n' + commandLines(command, width);
        for (const Run* run : alike) {
            for (const Script& script : run->provenance.scripts) {
                scripts << "-- " + script.name.simplified() + u'\n' + script.text;
            }
        }
    }

    scripts.removeDuplicates();
    Document document;
    if (const QString lines = setupLines(runs); !lines.isEmpty()) {
        document = {block::Fold{Tr::tr("Set-up")}, block::Verbatim{lines}};
    }
    if (!commands.isEmpty()) {
        document.emplace_back(block::Fold{Tr::tr("Commands")});
        document.emplace_back(block::Verbatim{.text = commands, .isCode = true});
    }

    for (const QString& script : scripts) {
        document.emplace_back(block::Verbatim{.text = scriptLines(script, width), .isCode = true});
    }
    return document;
}

QStringList setupItems(const RunRefs& runs) {
    const Run& last = *runs.back();
    QStringList said = paramKeys(runs);
    if (!last.provenance.scripts.empty()) {
        said << fact::transactionType;
    }
    if (!last.provenance.experiment.isEmpty()) {
        said << fact::transactionType << fact::placement;
    }
    // The card of emulated runs has their seeks and rate.
    said << fact::tablespaceFileSystems << fact::storage << "disk.near_seek" << "disk.far_seek" << "disk.rate";
    if (!said.contains(param::tablespaces)) {
        said << fact::tablespaceDevices;
    }

    QStringList items{last.provenance.experiment.isEmpty() ? fixedParams(runs) : QString()};
    for (const auto& [key, values] : holdersOf(runs)) {
        if (!said.contains(key.second)) {
            items << settingText(key.second, values, runs);
        }
    }
    items.removeAll(QString());
    return items;
}

Document recipeBlocks(const RunRefs& runs, const QStringList& setup, int width) {
    const Run& last = *runs.back();
    const QString& file = last.provenance.experiment;
    QStringList sentences{setup.isEmpty() ? QString() : fill(Tr::tr("Set-up: %1."), listText(setup))};
    QString code = file;
    if (!file.isEmpty()) {
        const QString name = textParam(last.params, param::experiment).value_or("experiment") + ".toml";
        sentences << fill(Tr::tr("To repeat it: benchscope run %1, with this file:"), shellWord(name));
    } else if (runs.front()->provenance.command.isEmpty()) {
        code = scriptsOf(runs, width);
    } else {
        sentences << (runs.size() == 1 ? Tr::tr("The command was:") : Tr::tr("The first command was:"));
        code = commandLines(plainCommand(*runs.front()), width) + scriptsOf(runs, width);
    }

    Document document;
    if (const QString text = joinedSentences(sentences); !text.isEmpty()) {
        document.emplace_back(block::Paragraph{text});
    }
    if (!code.isEmpty()) {
        document.emplace_back(block::Verbatim{.text = code, .isCode = true});
    }
    return document;
}

} // namespace benchscope
