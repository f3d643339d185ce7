#include "core/report/setup_report.h"

#include "core/data/shell_words.h"
#include "core/data/text.h"

#include <QSet>

namespace benchscope {
namespace {

/// Continued with backslashes, so that it can be pasted into a shell.
QString commandLines(const QStringList& command, int width) {
    QStringList lines{QString()};
    for (const QString& word : command) {
        const QString quoted = shellWord(word);
        if (!lines.last().isEmpty() && lines.last().size() + quoted.size() + 2 > width) {
            lines.last() += u'\\';
            lines << "  ";
        }
        lines.last() += quoted + u' ';
    }
    return lines.join(u'\n').chopped(1) + u'\n';
}

/// "1-25, 31" from rising numbers.
QString spansOf(const std::vector<std::size_t>& numbers) {
    QStringList spans;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) {
            ++last;
        }
        spans << (first == last ? QString::number(numbers[first]) : fill("%1-%2", numbers[first], numbers[last]));
    }
    return spans.join(", ");
}

/// The variant, if these are all of its runs and no others; else their numbers.
QString holdersText(std::span<const Run> runs, const std::vector<std::size_t>& numbers) {
    const auto variant = textParam(runs[numbers.front() - 1].params, param::variant);
    const auto isOfVariant = [&](const Run& run) { return textParam(run.params, param::variant) == variant; };
    const bool whole = variant && std::cmp_equal(std::ranges::count_if(runs, isOfVariant), numbers.size()) &&
                       std::ranges::all_of(numbers, [&](std::size_t number) { return isOfVariant(runs[number - 1]); });
    return whole ? *variant : u'#' + spansOf(numbers);
}

/// "16 × ext4" for a list of one item over and over.
QString shortened(const QString& value) {
    const QStringList items = value.split(", ");
    return items.size() > 2 && items.count(items.first()) == items.size() ? fill("%1 × %2", items.size(), items.first())
                                                                          : value;
}

} // namespace

QString setupLines(std::span<const Run> runs) {
    QString lines;
    for (const auto field : {&Provenance::facts, &Provenance::settings}) {
        std::map<std::pair<QString, QString>, std::vector<std::size_t>> holders;
        for (std::size_t number = 0; const Run& run : runs) {
            ++number;
            for (const auto& [name, value] : run.provenance.*field) {
                holders[{name, value}].push_back(number);
            }
        }
        for (const auto& [entry, numbers] : holders) {
            lines += fill("%1 = %2", entry.first, shortened(entry.second)) +
                     (numbers.size() == runs.size() ? "\n" : fill(" (%1)\n", holdersText(runs, numbers)));
        }
    }
    return lines;
}

Document scriptBlocks(std::span<const Run> runs) {
    Document document;
    QSet<QString> seen;
    for (const Run& run : runs) {
        for (const Script& script : run.provenance.scripts) {
            if (const QString text = "-- " + script.name + u'\n' + script.text; !seen.contains(text)) {
                seen << text;
                document.emplace_back(block::Verbatim{text});
            }
        }
    }
    return document;
}

Document setupBlocks(std::span<const Run> runs, int width, bool everyCommand) {
    Runs described;
    QSet<QString> experiments;
    QString commands;
    for (std::size_t number = 0; const Run& run : runs) {
        ++number;
        const QString experiment = textParam(run.params, param::experiment).value_or("");
        if (!run.provenance.command.isEmpty() && (everyCommand || !experiments.contains(experiment))) {
            experiments << experiment;
            described.push_back({.provenance = run.provenance});
            commands += fill(Tr::tr("# run %1"), number) + u'\n' + commandLines(run.provenance.command, width);
        }
    }
    Document document;
    if (const QString lines = setupLines(runs); !lines.isEmpty()) {
        document = {block::Heading{Tr::tr("Set-up")}, block::Verbatim{lines}};
    }
    if (!commands.isEmpty()) {
        document.emplace_back(
            block::Heading{everyCommand ? Tr::tr("Commands") : Tr::tr("First command of each experiment")});
        document.emplace_back(block::Verbatim{commands});
        std::ranges::move(scriptBlocks(described), std::back_inserter(document));
    }
    return document;
}

} // namespace benchscope
