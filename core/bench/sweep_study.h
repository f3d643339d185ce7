#pragma once

#include "core/bench/planning.h"
#include "core/store/study.h"

#include <set>

// What a sweep has to do with its study: it is recorded there, and resumed from there.
namespace benchscope::bench {

/// Commits runs to a study that is not created or changed before the first one has ended.
class Recorder {
public:
    /// With an empty path it stores nothing.
    [[nodiscard]] static Result<Recorder> open(const QString& path, std::span<const Plan> plans);

    /// Gives the run its experiment and its id, and stores it in place of any failed attempt at its job. It is
    /// sequential if it adds to a point that could have had a verdict.
    [[nodiscard]] Result<void> store(Run& run, std::size_t plan);

private:
    Result<void> write(Run& run);

    QString m_path;
    /// One for each plan. All go in with the first run, so that a sweep which is cut short can be resumed whole.
    std::vector<StoredExperiment> m_experiments;
    bool m_hasWritten = false;
    std::map<QString, std::vector<qint64>> m_failedAttempts;
    /// The points that had all their repeats, and more than one.
    std::set<QString> m_judgedPoints;
};

/// Takes out of `plans` the jobs whose result the study holds, and returns those runs. Failed points stay to be done,
/// and so do those that another build of the same name has made.
[[nodiscard]] Result<Runs> skipFinishedJobs(std::vector<Plan>& plans, const QString& studyPath);

/// The newest text of each experiment that the study holds.
[[nodiscard]] Result<std::vector<ExperimentSource>> storedExperiments(const QString& studyPath);

/// The programs, folders and use in place that the request's stored experiments name and the user has not, as
/// `KEY=VALUE` items. Planning runs programs, so the user must agree to these before it.
[[nodiscard]] Result<QStringList> unconfirmedPaths(const Request& request);

} // namespace benchscope::bench
