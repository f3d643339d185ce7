#include "core/analysis/comparison_survey.h"

#include "core/analysis/choices.h"

#include <set>

namespace benchscope {
namespace {

/// Runs that answer one question. Each has its own baseline, and is its own family for Holm's correction.
std::vector<Runs> byExperiment(std::span<const Run> runs) {
    std::map<std::tuple<Origin, std::optional<QString>, QString>, Runs> experiments;
    for (const Run& run : runs) {
        if (!run.excluded && run.origin != Origin::Modelled) {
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
    // A side whose runs all failed is still a side.
    Runs attempts;
    std::ranges::transform(runs, std::back_inserter(attempts),
                           [](const Run& run) { return Run{.params = run.params}; });
    QStringList keys = varyingParams(attempts);
    keys.removeIf([&](const QString& key) { return !wanted.contains(key); });
    return keys;
}

/// The same whichever side is the baseline.
std::set<std::vector<qint64>> sidesOf(const Comparisons& all) {
    std::set<std::vector<qint64>> sides;
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            sides.insert({point.baselineIds, point.candidateIds});
        }
    }
    return sides;
}

} // namespace

std::vector<ExperimentComparisons> surveyComparisons(std::span<const Run> runs, const std::optional<QString>& metric) {
    std::vector<ExperimentComparisons> found;
    for (const Runs& members : byExperiment(runs)) {
        // Two parameters that change together set the same runs against each other.
        std::set<std::set<std::vector<qint64>>> made;
        for (const QString& by : comparedParams(members)) {
            if (auto all = compareRuns(members, {.by = by, .metric = metric, .listsMissingPoints = false});
                all && made.insert(sidesOf(*all)).second) {
                found.push_back({textParam(members.front().params, param::experiment).value_or(""), std::move(*all)});
            }
        }
    }
    return found;
}

} // namespace benchscope
