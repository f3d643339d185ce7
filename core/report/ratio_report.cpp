#include "core/report/ratio_report.h"

#include "core/analysis/comparison.h"
#include "core/data/text.h"
#include "core/report/comparison_report.h"

namespace benchscope {
namespace {

/// The numbers tie the parts of a folded table together, and their heading tells the importer that these are no runs.
Table numbered(Table table) {
    table.headings.prepend("cmp#");
    for (double number = 0; auto& row : table.rows) {
        row.insert(row.begin(), ++number);
    }
    return table;
}

/// Removes the last column with this heading if it has one value in all rows, and returns that value.
std::optional<QString> takeUniformColumn(Table& table, const QString& heading) {
    const qsizetype column = table.headings.lastIndexOf(heading);
    const auto textOf = [&](const auto& row) { return cellText(row[static_cast<std::size_t>(column)]); };
    if (column < 0 || std::ranges::count(table.rows, textOf(table.rows.front()), textOf) < std::ssize(table.rows)) {
        return {};
    }
    const QString value = textOf(table.rows.front());
    table.dropColumn(column);
    return value;
}

/// What all rows share goes into a sentence, which leaves room in a mail for a ratio's verdict beside it.
Document tableAndRemark(const Comparisons& all) {
    Table table = comparisonTable(all);
    QStringList remarks;
    if (const qsizetype advice = table.headings.lastIndexOf("more_repeats"); advice >= 0) {
        table.dropColumn(advice);
    }
    if (const auto pairs = takeUniformColumn(table, "pairs")) {
        remarks << fill(Tr::tr("Interleaved pairs of runs in each row: %1."), *pairs);
    } else if (const auto runs = takeUniformColumn(table, "runs")) {
        remarks << fill(Tr::tr("Runs in each row: %1."), *runs);
    }

    if (std::ranges::any_of(all.candidates, &Candidate::hasInterval)) {
        remarks << Tr::tr("low and high bound the 95% interval.");
    } else if (all.count(Verdict::Slower) == 0 && takeUniformColumn(table, "verdict")) {
        remarks << Tr::tr("With no interval, every verdict is unknown.");
    }
    return {numbered(table), block::Paragraph{remarks.join(u' ')}};
}

} // namespace

Document ratioBlocks(std::span<const Run> runs) {
    Document document;
    for (const auto& [experiment, isDeclared, comparisons] : surveyComparisons(runs)) {
        const QString title =
            fill(Tr::tr("Ratios of %1 to %2=%3"), comparisons.metric, comparisons.by, comparisons.baseline);
        const bool published = comparisons.candidates.front().comparisons.front().origin == Origin::Published;
        const QString source = published ? Tr::tr("published figures") : experiment;
        document.emplace_back(block::Heading{source.isEmpty() ? title : fill("%1 (%2)", title, source)});
        std::ranges::move(tableAndRemark(comparisons), std::back_inserter(document));
    }
    return document;
}

} // namespace benchscope
