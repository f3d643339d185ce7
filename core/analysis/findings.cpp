#include "core/analysis/findings.h"

#include "core/analysis/finders/finder.h"

namespace benchscope {

// Each is defined in a file of its own under finders/.
Finder lockFindings;
Finder validityFindings;
Finder comparisonFindings;
Finder singleRunFindings;
Finder growthFindings;
Finder scalabilityFindings;
Finder stallFindings;
Finder tailFindings;

namespace {

struct Source {
    Finder* find;
    /// How many of its findings are listed, so that a large study still gets a short list.
    std::size_t most;
};

/// In order of rank.
constexpr Source sources[] = {
    {validityFindings, 16}, {comparisonFindings, 4}, {growthFindings, 8}, {scalabilityFindings, 6},
    {lockFindings, 2},      {stallFindings, 3},      {tailFindings, 1},   {singleRunFindings, 3},
};

} // namespace

std::vector<Finding> findings(std::span<const Run> runs, std::optional<double> stallTps) {
    std::vector<Finding> ranked;
    for (const Source& source : sources) {
        std::vector<Finding> found = source.find({runs, stallTps});
        found.resize(std::min(found.size(), source.most));
        std::ranges::move(found, std::back_inserter(ranked));
    }
    return ranked;
}

} // namespace benchscope
