#include "core/bench/load/workload.h"

#include "core/bench/load/warmup.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope::bench {
namespace {

QStringList scriptOptions(const Plan& plan, const Job& job) {
    QStringList options;
    QString allText;
    for (const WorkloadScript& script : plan.experiment.scripts) {
        options << (script.text ? "-f" : "-b")
                << (script.weight == 1 ? script.name : fill("%1@%2", script.name, script.weight));
        allText += script.text.value_or("") + '\n';
    }
    return options + variableOptions(job.point, allText) + (warmsUpOnCopy(plan) ? warmupCopyOptions() : QStringList());
}

QStringList clientOptions(const Point& point) {
    QStringList options;
    if (point.reconnects()) {
        options << "-C";
    }
    if (point.values.contains(param::latencyLimit)) {
        options << "-L" << point.text(param::latencyLimit).remove("ms");
    }
    if (point.whole(param::maxTries) > 1) {
        options << "--max-tries=" + point.text(param::maxTries);
    }
    return options;
}

QStringList logOptions(const Experiment& experiment) {
    switch (experiment.log) {
    case LogKind::Transactions:
        return {"-l"};
    case LogKind::Sampled:
        return {"-l", "--sampling-rate=" + exactNumber(experiment.samplingRate)};
    case LogKind::Aggregate:
        return {"-l", "--aggregate-interval=1"};
    case LogKind::None:
        break;
    }
    return {};
}

} // namespace

bool warmsUpOnCopy(const Plan& plan) {
    // Before its releases of early 2025, pgbench ran an \if inside a branch that it should skip.
    static const QRegularExpression branch(R"(\\if\b)", QRegularExpression::CaseInsensitiveOption);
    const auto canBeCopied = [](const WorkloadScript& script) { return script.text && !script.text->contains(branch); };

    // The copy needs \gset, which came with pgbench 12.
    return plan.experiment.timing.warmup.count() > 0 && plan.loadPgbench.major >= 12 &&
           std::ranges::all_of(plan.experiment.scripts, canBeCopied);
}

std::vector<LoadShare> loadShares(const Plan& plan, const Job& job) {
    const int clients = *job.point.whole(param::clients);
    const int hosts = std::min(static_cast<int>(plan.experiment.loadHosts.size()), clients);
    std::vector<LoadShare> shares;
    int firstClient = 0;
    for (int host = 0; host < hosts; ++host) {
        const int share = clients / hosts + (host < clients % hosts ? 1 : 0);
        shares.push_back({plan.experiment.loadHosts[host], share, firstClient});
        firstClient += share;
    }
    return shares;
}

const Query* queryOf(const Plan& plan, const Job& job) {
    const auto found = std::ranges::find(plan.experiment.queries, job.point.text(param::query), &Query::name);
    return found == plan.experiment.queries.end() ? nullptr : &*found;
}

std::vector<Script> scriptFiles(const Plan& plan, const Job& job) {
    if (const Query* query = queryOf(plan, job)) {
        return {{query->name, query->sql + u'\n'}};
    }

    std::vector<Script> files;
    for (const WorkloadScript& script : plan.experiment.scripts) {
        if (script.text && warmsUpOnCopy(plan)) {
            files.push_back({script.name, withWarmupCopy(*script.text, job.timing.warmup, job.point.isPrepared())});
        } else if (script.text) {
            files.push_back({script.name, *script.text});
        }
    }
    return files;
}

QStringList variableOptions(const Point& point, const QString& script) {
    const std::set<QString> mentioned = mentionedVariables(script);
    QStringList options;
    for (const auto& [name, value] : point.variables()) {
        if (mentioned.contains(name)) {
            options << (name == param::scale ? QStringList{"-s", value} : QStringList{"-D", name + '=' + value});
        }
    }
    return options;
}

QStringList pgbenchCommand(const Plan& plan, const Job& job, const QString& database,
                           const std::optional<LoadShare>& share) {
    const Experiment& experiment = plan.experiment;
    if (!experiment.queries.empty()) {
        return {};
    }

    const int allClients = *job.point.whole(param::clients);
    const LoadShare part = share.value_or(LoadShare{.clients = allClients});
    const int threads = std::min(*job.point.whole(param::threads), part.clients);

    QStringList command{share ? experiment.loadPgbench : "pgbench", "-n"};
    command << scriptOptions(plan, job) << "-M" << job.point.text(param::queryMode);
    command << "-c" << QString::number(part.clients) << "-j" << QString::number(threads);
    if (experiment.transactions) {
        command << "-t" << QString::number(*experiment.transactions);
    } else {
        command << "-T" << QString::number(job.timing.length().count());
    }
    command << clientOptions(job.point);
    if (job.point.values.contains(param::rate)) {
        command << "-R" << exactNumber(job.point.text(param::rate).toDouble() * part.clients / allClients);
    }
    if (plan.loadPgbench.major >= 11) {
        // Variants of one repeat draw the same numbers; other repeats and other hosts draw others.
        const int mostRepeats = experiment.maxRepeats.value_or(experiment.repeats);
        command << fill("--random-seed=%1", experiment.seed + job.repeat + mostRepeats * part.firstClient);
    }
    return command << "-r" << "-P" << "1" << "--progress-timestamp" << logOptions(experiment) << database;
}

} // namespace benchscope::bench
