#include "core/analysis/run_facts.h"
#include "core/analysis/validity.h"
#include "core/data/text.h"
#include "core/findings/finder.h"
#include "core/wording/warning_text.h"

namespace benchscope {
namespace {

/// The runs that have one kind of trouble.
struct Trouble {
    QString code;
    /// That of the last run, which in a sweep is the largest and so the plainest case.
    QString message;
    std::vector<const Run*> runs;
};

void record(std::vector<Trouble>& troubles, const WarningText& warning, const Run& run) {
    auto trouble = std::ranges::find(troubles, warning.code, &Trouble::code);
    if (trouble == troubles.end()) {
        trouble = troubles.insert(trouble, {.code = warning.code});
    }
    trouble->message = warning.message;
    trouble->runs.push_back(&run);
}

Finding validityFinding(const Trouble& trouble, std::size_t allRuns) {
    const QString name = displayName(*trouble.runs.back());
    const QString evidence = trouble.runs.size() == 1
                                 ? fill(Tr::tr("Warning %1, in the run \"%2\"."), trouble.code, name)
                                 : fill(Tr::tr("Warning %1, in %2 of %3 runs; as given for \"%4\"."), trouble.code,
                                        trouble.runs.size(), allRuns, name);
    return {.kind = "validity",
            .sentence = trouble.message,
            .evidence = evidence,
            .runIds = idsOf(trouble.runs),
            .chart = trouble.code == "unsteady" ? "timeline" : ""};
}

} // namespace

std::vector<Finding> validityFindings(const FinderInput& input) {
    std::vector<Trouble> troubles;
    for (const Run& run : input.runs) {
        if (run.excluded) {
            continue;
        }
        if (run.failure) {
            record(troubles, {"failed", fill(Tr::tr("A run gave no result: %1"), *run.failure)}, run);
        }
        for (const WarningText& warning : worded(allWarnings(run))) {
            record(troubles, warning, run);
        }
    }

    std::vector<Finding> found;
    for (const Trouble& trouble : troubles) {
        found.push_back(validityFinding(trouble, input.runs.size()));
    }
    return found;
}

} // namespace benchscope
