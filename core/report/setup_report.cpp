#include "core/report/setup_report.h"

#include "core/data/text.h"
#include "core/report/code_lines.h"

#include <QSet>

namespace benchscope {
namespace {

/// The ids of runs.
using Numbers = std::vector<qint64>;

/// "1-25, 31"
QString spansOf(const Numbers& numbers) {
    QStringList spans;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) {
            ++last;
        }
        spans << (first == last ? QString::number(numbers[first]) : fill("%1-%2", numbers[first], numbers[last]));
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

Document setupBlocks(std::span<const Run> runs, int width, bool everyCommand) {
    QSet<QString> experiments;
    QString commands;
    QStringList scripts;
    for (const Run& run : runs) {
        const QString experiment = textParam(run.params, param::experiment).value_or("");
        if (!run.provenance.command.isEmpty() && (everyCommand || !experiments.contains(experiment))) {
            experiments << experiment;
            commands += fill(Tr::tr("# run %1"), run.id) + u'\n' + commandLines(run.provenance.command, width);
            for (const Script& script : run.provenance.scripts) {
                scripts << "-- " + script.name.simplified() + u'\n' + script.text;
            }
        }
    }

    scripts.removeDuplicates();
    Document document;
    if (const QString lines = setupLines(runs); !lines.isEmpty()) {
        document = {block::Heading{Tr::tr("Set-up")}, block::Verbatim{lines}};
    }
    if (!commands.isEmpty()) {
        document.emplace_back(
            block::Heading{everyCommand ? Tr::tr("Commands") : Tr::tr("First command of each experiment")});
        document.emplace_back(block::Verbatim{.text = commands, .isCode = true});
    }

    for (const QString& script : scripts) {
        document.emplace_back(block::Verbatim{.text = scriptLines(script, width), .isCode = true});
    }
    return document;
}

} // namespace benchscope
