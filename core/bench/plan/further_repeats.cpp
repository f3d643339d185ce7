#include "core/bench/plan/further_repeats.h"

#include "core/analysis/comparison.h"
#include "core/data/text.h"

#include <set>

namespace benchscope::bench {
namespace {

/// Those of the runs on either side of a comparison that more repeats could decide.
std::set<Params> openPoints(const Runs& runs) {
    const Design design = designOf(refsOf(runs));
    const bool isRateFixed = std::ranges::all_of(design.runs, [](const Run* run) { return hasFixedRate(*run); });
    const auto all = compareRuns(design.runs, {.by = design.compared.value(0),
                                               .metric = isRateFixed ? "latency_avg_ms" : "tps",
                                               .listsMissingPoints = false});

    std::set<Params> open;
    for (const Candidate& candidate : all ? all->candidates : std::vector<Candidate>()) {
        for (const Comparison& point : candidate.comparisons) {
            if (point.verdict == Verdict::Unknown && !point.fault) {
                open.insert({point.baseline.front()->params, point.candidate.front()->params});
            }
        }
    }
    return open;
}

} // namespace

QString withoutRepeat(const QString& jobId) {
    return jobId.section(u'/', 0, -2);
}

Job laterRepeat(Job job, int repeat) {
    job.repeat = repeat;
    job.id = fill("%1/%2", withoutRepeat(job.id), repeat + 1);
    return job;
}

std::vector<Job> furtherJobs(const Plan& plan, const Runs& runs) {
    if (plan.firstRounds.empty() || runs.empty()) {
        return {};
    }

    std::map<Params, int> repeatsMade;
    for (const Run& run : runs) {
        int& made = repeatsMade[run.params];
        made = std::max(made, run.job.section(u'/', -1).toInt());
    }

    const std::set<Params> open = openPoints(runs);
    const int plannedRounds = static_cast<int>(plan.firstRounds.size()) * (plan.experiment.repeats + 1);
    std::vector<Job> jobs;
    for (std::vector<Job> round : plan.firstRounds) {
        int made = 0;
        for (const Job& job : round) {
            made = std::max(made, repeatsMade[job.params]);
        }

        std::erase_if(round,
                      [&](const Job& job) { return made >= plan.experiment.maxRepeats || !open.contains(job.params); });
        if (made % 2 == 1) {
            std::ranges::reverse(round);
        }
        for (const Job& job : round) {
            jobs.push_back(laterRepeat(job, made));
            jobs.back().round += made * plannedRounds;
        }
    }
    return jobs;
}

} // namespace benchscope::bench
