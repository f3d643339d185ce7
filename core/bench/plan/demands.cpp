#include "core/bench/plan/demands.h"

#include "core/data/text.h"
#include "core/models/locks.h"

#include <QRegularExpression>

namespace benchscope::bench {
namespace {

const QString maxConnections = QStringLiteral("max_connections");
const QString maxLocks = QStringLiteral("max_locks_per_transaction");
constexpr int defaultConnections = 100;

bool runsStatement(const Experiment& experiment, StatementKind kind) {
    const auto word = [](const QString& pattern) {
        return QRegularExpression(R"(\b(?:)" + pattern + R"()\b)", QRegularExpression::CaseInsensitiveOption);
    };
    // A DELETE is planned as an UPDATE is; FOR UPDATE and ON CONFLICT DO UPDATE are not.
    static const std::map<StatementKind, QRegularExpression> signs{
        {StatementKind::Select, word("select")},
        {StatementKind::Insert, word("insert")},
        {StatementKind::Update, word(R"((?<!\bfor |\bkey |\bdo )update|delete)")}};
    if (!experiment.queries.empty()) {
        return std::ranges::any_of(experiment.queries,
                                   [&](const Query& query) { return query.sql.contains(signs.at(kind)); });
    }
    return std::ranges::any_of(experiment.scripts, [&](const WorkloadScript& script) {
        return script.text ? script.text->contains(signs.at(kind))
                           : kind == StatementKind::Select || script.name != "select-only";
    });
}

int indexesAt(const Experiment& experiment, const Point& point) {
    return point.whole(param::indexes).value_or(experiment.schema == Schema::Pgbench ? 1 : 0);
}

/// The largest `cost` of any plan that the point's statements of that kind go through.
template <typename Cost>
double worstOf(const Plan& plan, const Build& build, const Point& point, StatementKind kind, Cost cost) {
    if (!point.whole(param::partitions) || !runsStatement(plan.experiment, kind)) {
        return 0;
    }

    StatementCase statement{.version = build.postgres.major,
                            .statement = kind,
                            .partitions = *point.whole(param::partitions),
                            .indexes = indexesAt(plan.experiment, point)};
    double worst = 0;
    for (const PlanKind used :
         plansUsed(statement, point.text(param::queryMode), point.text(settingsPrefix + param::planCacheMode))) {
        statement.plan = used;
        worst = std::max(worst, cost(statement));
    }
    return worst;
}

double locksNeeded(const Plan& plan, const Build& build, const Point& point) {
    const auto held = [&](StatementKind kind) {
        return worstOf(plan, build, point, kind, [](const StatementCase& statement) {
            return static_cast<double>(countLocks(statement).value_or(LockCount{}).relation);
        });
    };

    const double load =
        *point.whole(param::clients) *
        (held(StatementKind::Insert) + std::max(held(StatementKind::Select), held(StatementKind::Update)));
    // Set-up other than ours may touch every partition in one transaction.
    const bool batchedSetup = plan.experiment.setupSql.isEmpty() && plan.experiment.schema != Schema::Pgbench;
    const qint64 setup = peakLocks(point.whole(param::partitions).value_or(0), indexesAt(plan.experiment, point) + 1);
    return batchedSetup ? load : std::max(load, static_cast<double>(setup));
}

/// The lock table has max_locks_per_transaction places for each connection and prepared transaction that is allowed.
void makeRoomForLocks(const Plan& plan, std::size_t build, TextMap& settings) {
    constexpr double headroom = 1.2;
    constexpr double mostBackends = 200'000;
    const int major = plan.builds[build].postgres.major;

    double neededEach = 0;
    double neededConnections = 0;
    double missingConnections = 0;
    bool connectionsAreChosen = plan.experiment.cluster.contains(maxConnections);
    for (const Job& job : plan.jobs) {
        if (job.build != build || job.repeat > 0) {
            continue;
        }
        const auto valueOf = [&](const QString& name, int byDefault) {
            const int fixed = settings.contains(name) ? settings.at(name).toInt() : byDefault;
            return std::max(job.point.whole(settingsPrefix + name).value_or(fixed), 1);
        };
        const double locks = headroom * locksNeeded(plan, plan.builds[build], job.point);
        const int connections = valueOf(maxConnections, defaultConnections);
        const double enough = std::min(locks / valueOf(maxLocks, defaultMaxLocksPerTransaction(major)), mostBackends);

        neededEach = std::max(neededEach, locks / connections);
        neededConnections = std::max(neededConnections, enough);
        missingConnections = std::max(missingConnections, enough - connections);
        connectionsAreChosen = connectionsAreChosen || job.point.values.contains(settingsPrefix + maxConnections);
    }
    if (missingConnections <= 0) {
        return;
    }

    // From 18 max_locks_per_transaction also sizes the fast path, whose overflow may be what is being measured.
    if (major < firstVersionWithSizedFastpath) {
        settings.emplace(maxLocks, exactNumber(std::ceil(neededEach)));
    } else if (!connectionsAreChosen) {
        settings[maxConnections] = exactNumber(std::ceil(neededConnections));
    } else {
        settings.emplace("max_prepared_transactions", exactNumber(std::ceil(missingConnections)));
    }
}

std::optional<QString> missingFeature(const Plan& plan, const Build& build, const Point& point) {
    const QString strategy = point.text(param::strategy);
    if (build.postgres.major < point.minVersion) {
        return fill(Tr::tr("the points that need PostgreSQL %1 or newer"), point.minVersion);
    }
    if (strategy == "hash" && build.postgres.major < 11) {
        return Tr::tr("hash partitions, which need PostgreSQL 11 or newer");
    }
    if (plan.experiment.schema == Schema::Pgbench && !strategy.isEmpty() &&
        (plan.pgbench.major < 13 || build.postgres.major < 11 || strategy == "list")) {
        return Tr::tr("partitions of pgbench's own tables, which need pgbench 13, server 11, and range or hash");
    }

    if (point.values.contains(param::latencyLimit) && plan.loadPgbench.major < 11) {
        return Tr::tr("latency_limit, which needs pgbench 11 or newer");
    }
    if (point.whole(param::maxTries) > 1 && plan.loadPgbench.major < 15) {
        return Tr::tr("max_tries, which needs pgbench 15 or newer");
    }

    const int tablespaces = point.whole(param::tablespaces).value_or(1);
    if (const int disks = point.whole(param::disks).value_or(1); disks > tablespaces) {
        return fill(Tr::tr("%1 disks for fewer tablespaces, where some would stay empty"), disks);
    }
    if (plan.existingServer && tablespaces > std::max<qsizetype>(plan.experiment.tablespaceNames.size(), 1)) {
        return fill(Tr::tr("%1 tablespaces, since tablespace_names does not list that many of the server's"),
                    tablespaces);
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> obstacle(const Plan& plan, const Build& build, const Point& point) {
    if (auto missing = missingFeature(plan, build, point)) {
        return missing;
    }
    const double bytes =
        *point.whole(param::clients) * worstOf(plan, build, point, StatementKind::Update, plannerMemoryBytes);
    if (bytes <= plan.memoryLimitBytes) {
        return std::nullopt;
    }
    return fill(Tr::tr("%1 partitions, where planning the UPDATE would take about %2 GB and the memory limit is %3 GB"),
                point.text(param::partitions), bytes / 0x1p30, plan.memoryLimitBytes / 0x1p30);
}

TextMap clusterSettings(const Plan& plan, std::size_t build) {
    constexpr int spareConnections = 10;

    TextMap settings;
    for (const auto& [name, choices] : plan.experiment.cluster) {
        settings[name] = choices.values.front();
    }

    int connections = defaultConnections;
    for (const Job& job : plan.jobs) {
        connections = std::max(connections, *job.point.whole(param::clients) + spareConnections);
    }
    if (connections > defaultConnections) {
        settings.emplace(maxConnections, QString::number(connections));
    }

    makeRoomForLocks(plan, build, settings);
    return settings;
}

} // namespace benchscope::bench
