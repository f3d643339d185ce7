#include "ui/run/sweep_planner.h"

#include "core/bench/preview.h"
#include "core/bench/sweep_study.h"
#include "core/data/text.h"

namespace benchscope {
namespace {

/// A text box takes its time over megabytes.
QString firstCommands(std::span<const bench::Plan> plans) {
    constexpr qsizetype mostCharacters = 50'000;
    QString commands = bench::previewText(plans);
    if (commands.size() <= mostCharacters) {
        return commands;
    }

    // The first run is shown whole, however long its SQL is.
    const qsizetype end = commands.indexOf("\n\n#", mostCharacters);
    return end < 0 ? commands : commands.left(end) + "\n\n# " + Tr::tr("benchscope run --dry-run prints the rest.");
}

Result<SharedPlan> makeSweepPlan(const bench::Request& request, bench::Reach reach, const QString& resumedStudy) {
    std::vector<bench::Plan> plans = TRY(bench::makePlans(request, reach));
    const bench::Plan whole = plans.front();
    Runs finished;
    if (!resumedStudy.isEmpty()) {
        finished = TRY(bench::skipFinishedJobs(plans, resumedStudy));
    }

    return std::make_shared<const SweepPlan>(SweepPlan{plans.front(), PlanGrid(whole, finished, plans.front().jobs),
                                                       bench::estimateText(plans), firstCommands(plans)});
}

} // namespace

void SweepPlanner::plan(const bench::Request& request, bench::Reach reach, const QString& resumedStudy) {
    const auto done = [this](const Result<SharedPlan>& result) {
        if (result) {
            emit planned(*result);
        } else {
            emit failed(result.error());
        }
    };
    m_task = startTask([=](const Task&) { return makeSweepPlan(request, reach, resumedStudy); }, done, slowThreads());
}

} // namespace benchscope
