#include "core/report/ratio_report.h"

#include "core/analysis/comparison_survey.h"
#include "core/data/text.h"
#include "core/report/comparison_report.h"

namespace benchscope {

Document ratioBlocks(std::span<const Run> runs) {
    Document document;
    for (const auto& [experiment, comparisons] : surveyComparisons(runs)) {
        const QString title =
            fill(Tr::tr("Ratios of %1 to %2=%3"), comparisons.metric, comparisons.by, comparisons.baseline);
        document.emplace_back(block::Heading{experiment.isEmpty() ? title : fill("%1 (%2)", title, experiment)});
        document.emplace_back(comparisonTable(comparisons));
    }
    return document;
}

} // namespace benchscope
