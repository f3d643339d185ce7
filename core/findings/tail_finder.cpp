#include "core/analysis/run_facts.h"
#include "core/findings/finder.h"
#include "core/wording/stall_text.h"

namespace benchscope {

std::vector<Finding> tailFindings(const FinderInput& input) {
    std::vector<Weighed> found;
    for (const Series& repeats : repeatGroups(input.runs)) {
        if (const auto tail = findTail(repeats.runs); tail && tail->fixedRateP99Ms) {
            found.push_back({*tail->fixedRateP99Ms,
                             {.kind = "tail",
                              .sentence = about(repeats.label, hiddenTailSentence(*tail)),
                              .evidence = percentileSentence(*tail),
                              .runIds = idsOf(repeats.runs),
                              .chart = "percentiles"}});
        }
    }
    return heaviestFirst(std::move(found));
}

} // namespace benchscope
