#pragma once

#include "core/bench/plan/plan.h"

namespace benchscope::bench {

/// Fills in the jobs and cluster settings of a plan whose builds are known, and notes the points that cannot be run.
/// Successive rounds take the variants forwards and backwards (AB, BA), so that a drift falls on all alike.
[[nodiscard]] Result<void> scheduleJobs(Plan& plan);

/// The parameters that tell the job from the others of its experiment, for progress lines.
[[nodiscard]] QString jobLabel(const Plan& plan, const Job& job);

/// Names the recipe for the data, whatever the point.
[[nodiscard]] QString setupId(const Experiment& experiment);

/// How a job turned out.
struct Attempt {
    Run run;
    /// Times with which the same run would give figures that this one had to withhold, or could not outgrow.
    std::optional<Timing> longer;
};

/// Gives the next job of a plan, from the results so far.
class Schedule {
public:
    explicit Schedule(const Plan& plan) : m_plan(plan), m_jobs(plan.jobs), m_runs(plan.finished) {}

    /// Nothing when all is done.
    [[nodiscard]] std::optional<Job> next() const;

    /// Takes the outcome of that job, and tells whether it stands. If not, the job comes again, with longer times.
    [[nodiscard]] bool accept(const Attempt& attempt);

    /// Once all jobs are done, adds those that the results call for, and gives them.
    [[nodiscard]] std::vector<Job> extend();

private:
    const Plan& m_plan;
    std::vector<Job> m_jobs;
    /// Only as far as further jobs depend on them.
    Runs m_runs;
    std::size_t m_jobsDone = 0;
    int m_lengthenings = 0;
    /// By point, so that its repeats begin with the times that the first one needed.
    std::map<Params, Timing> m_timings;
};

} // namespace benchscope::bench
