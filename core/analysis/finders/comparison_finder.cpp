#include "core/analysis/choices.h"
#include "core/analysis/comparison_text.h"
#include "core/analysis/finders/finder.h"

#include <set>

namespace benchscope {
namespace {

/// Runs that answer one question. Each has its own baseline, and is its own family for Holm's correction.
std::vector<Runs> byExperiment(std::span<const Run> runs) {
    std::map<std::tuple<Origin, std::optional<QString>, QString>, Runs> experiments;
    for (const Run& run : runs) {
        if (isUsable(run) && run.origin != Origin::Modelled) {
            Run& copy =
                experiments[{run.origin, textParam(run.params, param::experiment), run.provenance.credit}].emplace_back(
                    run);
            copy.timeline.reset();
        }
    }
    std::vector<Runs> all;
    for (auto& [key, members] : experiments) {
        all.push_back(std::move(members));
    }
    return all;
}

/// The variant, the tablespaces, and whatever else was interleaved.
QStringList comparedParams(const Runs& runs) {
    std::set<QString> wanted{param::variant, param::tablespaces};
    std::map<QString, const Run*> firstOfPair;
    for (const Run& run : runs) {
        if (run.pair.isEmpty()) {
            continue;
        }
        const Params& first = firstOfPair.try_emplace(run.pair, &run).first->second->params;
        for (const auto& [key, value] : run.params) {
            if (first.contains(key) && first.at(key) != value) {
                wanted.insert(key);
            }
        }
    }
    QStringList keys = varyingParams(runs);
    keys.removeIf([&](const QString& key) { return !wanted.contains(key); });
    return keys;
}

/// Single runs are worth a mention only if they all lie further apart than ordinary noise.
bool isWorthSaying(const Candidate& candidate) {
    const auto& points = candidate.comparisons;
    const auto far = [](const Comparison& point) {
        return point.ratio && std::max(point.ratio->value, 1 / point.ratio->value) > 1.25;
    };
    return std::ranges::any_of(points, [](const Comparison& point) { return point.adjustedP.has_value(); }) ||
           std::ranges::all_of(points, far);
}

Finding toFinding(const Comparisons& all, const Candidate& candidate, const Run& member) {
    Finding finding{.kind = "comparison",
                    .sentence = aboutSeries({.label = textParam(member.params, param::experiment).value_or("")},
                                            comparisonSentence(all, candidate)),
                    .evidence = comparisonEvidence(all, candidate),
                    .chart = "compare"};
    for (const Comparison& point : candidate.comparisons) {
        std::ranges::copy(point.baselineIds, std::back_inserter(finding.runIds));
        std::ranges::copy(point.candidateIds, std::back_inserter(finding.runIds));
    }
    return finding;
}

} // namespace

std::vector<Finding> comparisonFindings(const FinderInput& input) {
    std::vector<Finding> found;
    for (const Runs& runs : byExperiment(input.runs)) {
        std::set<std::vector<qint64>> told;
        for (const QString& by : comparedParams(runs)) {
            const auto all = compareRuns(runs, {.by = by});
            if (!all) {
                continue;
            }
            for (const Candidate& candidate : all->candidates) {
                // Two parameters that change together set the same runs against each other.
                if (Finding finding = toFinding(*all, candidate, runs.front());
                    isWorthSaying(candidate) && told.insert(finding.runIds).second) {
                    found.push_back(std::move(finding));
                }
            }
        }
    }
    return found;
}

} // namespace benchscope
