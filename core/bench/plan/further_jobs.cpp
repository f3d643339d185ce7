#include "core/bench/plan/further_jobs.h"

#include "core/analysis/comparison.h"
#include "core/analysis/rate_search.h"
#include "core/data/text.h"

#include <set>

namespace benchscope::bench {
namespace {

/// Those of the runs on either side of a comparison that more repeats could decide.
std::set<Params> openPoints(const Runs& runs) {
    const Design design = designOf(refsOf(runs));
    const auto all = compareRuns(
        design.runs, {.by = design.compared.value(0), .metric = speedMetric(design.runs), .listsMissingPoints = false});
    if (!all) {
        return {};
    }

    std::set<Params> open;
    for (const Candidate& candidate : all->candidates) {
        for (const Comparison& point : candidate.comparisons) {
            if (point.verdict == Verdict::Unknown && !point.fault) {
                open.insert({point.baseline.front()->params, point.candidate.front()->params});
            }
        }
    }
    return open;
}

std::vector<Job> searchJobs(const Plan& plan, const Runs& runs) {
    const Experiment& experiment = plan.experiment;
    const std::vector<RateCurve> curves = rateCurves(refsOf(runs), *experiment.rateLimit);
    const auto seconds = static_cast<double>(experiment.timing.duration.count());
    const int confirmations = std::max(experiment.repeats, 2);

    std::vector<Job> jobs;
    for (Job job : plan.firstRounds | std::views::join) {
        const auto curve = std::ranges::find(curves, job.params, &RateCurve::params);
        if (curve == curves.end()) {
            continue;
        }
        const auto rate = nextRate(*curve, seconds, confirmations);
        if (!rate) {
            continue;
        }

        const auto earlier = std::ranges::find(curve->trials, *rate, &RateTrial::rate);
        job.repeat = earlier == curve->trials.end() ? 0 : static_cast<int>(earlier->point.allRuns().size());
        job.round += static_cast<int>(runs.size() * plan.firstRounds.size());
        job.point.values[param::rate] = exactNumber(*rate);
        job.params[param::rate] = *rate;
        job.id = fill("%1/%2@%3", withoutRepeat(job.id), job.repeat + 1, exactNumber(*rate));
        jobs.push_back(job);
    }
    return jobs;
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

    if (plan.experiment.rateLimit) {
        return searchJobs(plan, runs);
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
