#include "core/import/group/supplements.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

/// HammerDB may put the id of a job into the names of its logs.
QString jobIdOf(const Candidate& candidate) {
    static const QRegularExpression id(R"([0-9A-F]{8,})");
    return id.match(fileName(candidate.source.path)).captured();
}

/// Whether a counter has about the rate and the length of one step, and not those of a whole sweep.
bool coversJust(const Timeline& timeline, const Run& result) {
    constexpr double mostIdleS = 60;
    std::vector<double> rates = timeline.steadyTps();
    std::ranges::sort(rates);
    const double lengthS =
        metricValue(result, metric::warmupS).value_or(0) + metricValue(result, metric::durationS).value_or(0);
    return !rates.empty() && std::abs(rates[rates.size() / 2] / result.tps.value_or(0) - 1) < 0.1 &&
           timeline.secondsAt(timeline.tps.size()) <= lengthS + mostIdleS;
}

/// Null unless just one of the results fits.
Candidate* resultFor(const Candidate& supplement, std::vector<Candidate*> results) {
    const QString id = jobIdOf(supplement);
    const auto hasOtherId = [&](const Candidate* result) { return jobIdOf(*result) != id; };
    if (!id.isEmpty() && !std::ranges::all_of(results, hasOtherId)) {
        std::erase_if(results, hasOtherId);
    }

    const auto clients = numberParam(supplement.run.params, param::clients);
    const bool isSweep = results.size() > 1;
    std::erase_if(results, [&](const Candidate* result) {
        const bool hasOtherClients =
            clients && numberParam(result->run.params, param::clients).value_or(*clients) != clients;
        return hasOtherClients ||
               (isSweep && supplement.run.timeline && !coversJust(*supplement.run.timeline, result->run));
    });
    return results.size() == 1 ? results.front() : nullptr;
}

/// Tells whether the run lacked it.
bool addSupplement(Run& run, const Candidate& supplement) {
    const Run& more = supplement.run;
    if (more.timeline && !run.timeline) {
        run.timeline = more.timeline;
        run.latency = more.latency;
        run.detail = more.detail;
        // HammerDB's counter covers the ramp-up, which its result does not.
        const double warmup = metricValue(run, metric::warmupS).value_or(0) / run.timeline->intervalS;
        const bool hasWarmup = warmup < static_cast<double>(run.timeline->tps.size());
        run.timeline->warmupIntervals = hasWarmup ? static_cast<std::size_t>(std::ceil(warmup)) : 0;
    } else if (!more.statements.empty() && run.statements.empty()) {
        run.statements = more.statements;
    } else {
        return false;
    }

    warn(run.warnings, more.warnings);
    run.provenance.sources << supplement.source.path;
    return true;
}

} // namespace

void joinSupplements(Evidence& evidence) {
    constexpr std::size_t mostCompared = 1000;
    std::map<QString, std::vector<Candidate*>> results;
    std::vector<Candidate*> supplements;
    for (Candidate& candidate : evidence.runs) {
        if (candidate.kind == Candidate::Kind::Supplement) {
            supplements.push_back(&candidate);
        } else if (!candidate.execution.isEmpty() && results[candidate.execution].size() < mostCompared) {
            results[candidate.execution].push_back(&candidate);
        }
    }

    const auto coarseness = [](const Candidate* of) {
        return std::pair(!of->run.latency, of->run.timeline ? of->run.timeline->intervalS : 1e9);
    };
    std::ranges::stable_sort(supplements, {}, coarseness);
    for (Candidate* supplement : supplements) {
        std::vector<Candidate*>& beside = results[supplement->execution];
        Candidate* result = resultFor(*supplement, beside);
        if (beside.empty() && supplement->run.timeline) {
            supplement->kind = Candidate::Kind::ToolResult;
            beside.push_back(supplement);
        } else if (result == nullptr) {
            evidence.leftOut.push_back(supplement->leftOut(Tr::tr("it fits no one result in its folder")));
        } else if (!addSupplement(result->run, *supplement)) {
            evidence.leftOut.push_back(supplement->leftOut(Tr::tr("another file of the run says the same, or more")));
        }
    }

    std::erase_if(evidence.runs, [](const Candidate& of) { return of.kind == Candidate::Kind::Supplement; });
}

} // namespace benchscope::reading
