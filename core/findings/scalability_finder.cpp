#include "core/analysis/run_facts.h"
#include "core/findings/finder.h"
#include "core/wording/bottleneck_text.h"
#include "core/wording/fit_text.h"

namespace benchscope {

std::vector<Finding> scalabilityFindings(const FinderInput& input) {
    std::vector<Finding> found;
    for (const Series& series : sweepsOfThree(input.runs, param::clients)) {
        const auto fit = fitSeries(series, param::clients, "tps");
        if (!fit || fit->points.size() < 3 || hasFixedRate(*series.runs.front())) {
            continue;
        }
        const std::pair pastKnee(std::get<Scalability>(fit->law).kneeClients, fit->points.back().x);
        Finding finding{.kind = "scalability",
                        .sentence = about(series.label, fitSentence(*fit)),
                        .evidence = (QStringList(fitEvidence(*fit)) + fitCaveats(*fit)).join(u' '),
                        .runIds = idsOf(series.runs),
                        .chart = "clients",
                        .marked = pastKnee};
        found.push_back(finding);
        if (const auto bottleneck = findBottleneck(*fit)) {
            finding.kind = "bottleneck";
            finding.sentence = about(series.label, bottleneckSentence(*bottleneck));
            finding.evidence = bottleneckEvidence(*bottleneck);
            finding.chart = bottleneck->cause ? "waits" : "clients";
            found.push_back(finding);
        }
    }
    return found;
}

} // namespace benchscope
