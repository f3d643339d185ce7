#include "core/findings/findings.h"

#include "core/data/text.h"
#include "core/findings/finder.h"

namespace benchscope {
namespace {

/// A finding about published figures must not pass for one about the user's own.
void addSources(std::span<Finding> found, std::span<const Run> runs) {
    std::map<qint64, QString> credits;
    for (const Run& run : runs) {
        credits[run.id] = run.provenance.credit;
    }

    for (Finding& finding : found) {
        const auto creditOf = [&](qint64 id) { return credits[id]; };
        const QString credit = finding.runIds.empty() ? QString() : creditOf(finding.runIds.front());
        if (!credit.isEmpty() && std::ranges::count(finding.runIds, credit, creditOf) == std::ssize(finding.runIds)) {
            finding.evidence += u' ' + fill(Tr::tr("Source: %1."), credit);
        }
    }
}

} // namespace

std::vector<Finding> findings(std::span<const Run> runs, std::optional<double> stallTps) {
    std::vector<Finding> ranked;
    // Only `most` of each kind are listed, so that a large study still gets a short list.
    const auto add = [&](Finder* find, std::size_t most) {
        std::vector<Finding> found = find({runs, stallTps});
        found.resize(std::min(found.size(), most));
        std::ranges::move(found, std::back_inserter(ranked));
    };

    add(validityFindings, 16);
    add(comparisonFindings, 8);
    add(growthFindings, 8);
    add(scalabilityFindings, 6);
    add(lockFindings, 2);
    add(stallFindings, 3);
    add(tailFindings, 1);
    add(singleRunFindings, 3);
    addSources(ranked, runs);
    return ranked;
}

} // namespace benchscope
