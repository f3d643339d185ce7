#include "core/bench/check.h"

#include "core/bench/builds/build_cache.h"
#include "core/bench/failures.h"
#include "core/bench/load/load.h"
#include "core/bench/load/workload.h"
#include "core/bench/planning.h"
#include "core/bench/server/server.h"
#include "core/bench/session/explain.h"
#include "core/data/text.h"
#include "core/platform/files.h"
#include "core/platform/process.h"
#include "core/platform/scratch_folder.h"

namespace benchscope::bench {
namespace {

Result<void> tryScript(const LoadOrder& order, const WorkloadScript& script, const std::stop_token& stop) {
    QStringList command{order.plan.pgbench.path, "-n", "-t", "1", "-M", order.job.point.text(param::queryMode)};
    command << (script.text ? "-f" : "-b") << script.name;
    if (script.text) {
        TRY(replaceFile(order.folder + u'/' + script.name, script.text->toUtf8()));
        command << variableOptions(order.job.point, *script.text);
    }
    command << order.address.pgbenchArgument();

    const Finished tried = TRY(runProcess({command, order.folder, order.address.pgbenchEnvironment()}, stop));
    if (const auto output = checkedOutput(tried.status, tried.output, order.plan.pgbench.major); !output) {
        return tl::unexpected(placedInScripts(output.error(), tried.output, {&script, 1}, false));
    }
    return {};
}

Result<void> tryQuery(const LoadOrder& order, const Query& query, const std::stop_token& stop) {
    Connection session = TRY(Connection::open(order.address, stop));
    session.cancelWhenStopped();
    Explainer explainer = TRY(Explainer::open(session));
    const auto explained = explainer.explain(substituteVariables(query.sql, order.job.point.variables()));
    if (!explained) {
        return tl::unexpected(placedAt(explained.error(), query.place));
    }
    return {};
}

Result<void> tryJob(const Plan& plan, const Job& job, const Task& task) {
    const Experiment& experiment = plan.experiment;
    const Dataset dataset = datasetOf(plan, job);
    const auto server = makeServer(plan, job.build, task.stop, [](const QString&) {});
    TRY(server->ensureAvailable(dataset));
    const auto data = server->beginRun(dataset, job.point.settings());
    if (!data) {
        return tl::unexpected(placedInSetup(data.error(), experiment, dataset));
    }

    const auto scratch = TRY(ScratchFolder::create());
    const QString folder = TRY(scratch->makeFolder());
    const LoadOrder order{plan, job, *data, folder};
    Mistakes mistakes;
    const auto note = [&](const Result<void>& tried) {
        if (!tried) {
            mistakes.add(withCure(tried.error(), experiment, dataset));
        }
    };
    for (const WorkloadScript& script : experiment.scripts) {
        note(tryScript(order, script, task.stop));
    }
    for (const Query& query : experiment.queries) {
        note(tryQuery(order, query, task.stop));
    }

    server->endRun(dataset, true);
    return mistakes.outcome();
}

} // namespace

Result<QString> checkPlan(Plan plan, const Task& task) {
    BuildCache cache;
    TRY(makeBuilds(plan, cache, task));

    Mistakes mistakes;
    QStringList tried;
    for (std::size_t build = 0; build < plan.builds.size(); ++build) {
        if (const auto job = std::ranges::find(plan.jobs, build, &Job::build); job != plan.jobs.end()) {
            task.report({.activity = fill(Tr::tr("Checking on %1"), plan.builds[build].name), .isLong = true});
            mistakes.check(tryJob(plan, *job, task));
            tried << plan.builds[build].name;
        }
    }

    if (task.stop.stop_requested()) {
        return cancelled();
    }
    TRY(mistakes.outcome());
    const QString pattern = plan.experiment.queries.empty()
                                ? Tr::tr("%1: the set-up of the first point and each script work on %2.")
                                : Tr::tr("%1: the set-up of the first point and each query work on %2.");
    return fill(pattern, plan.experiment.name, tried.join(", "));
}

} // namespace benchscope::bench
