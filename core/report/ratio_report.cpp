#include "core/report/ratio_report.h"

#include "core/analysis/comparison_survey.h"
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

} // namespace

Document ratioBlocks(std::span<const Run> runs) {
    Document document;
    for (const auto& [experiment, comparisons] : surveyComparisons(runs)) {
        const QString title =
            fill(Tr::tr("Ratios of %1 to %2=%3"), comparisons.metric, comparisons.by, comparisons.baseline);
        document.emplace_back(block::Heading{experiment.isEmpty() ? title : fill("%1 (%2)", title, experiment)});
        document.emplace_back(numbered(comparisonTable(comparisons)));
    }
    return document;
}

} // namespace benchscope
