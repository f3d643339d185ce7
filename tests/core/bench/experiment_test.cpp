#include "core/bench/load/workload.h"
#include "core/bench/plan/dataset.h"
#include "core/bench/plan/schedule.h"
#include "core/bench/planning.h"
#include "core/bench/preview.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace experiment_test {

using namespace benchscope;
using namespace benchscope::bench;

namespace {

const QString script = "\n[[scripts]]\nsql = 'SELECT 1'\n";

/// A plan for builds of these versions, which need not be installed.
Result<Plan> planOf(const ExperimentSource& source, const Overrides& overrides, const std::vector<int>& versions) {
    return parseExperiment(source, overrides).and_then([&](const Experiment& experiment) {
        Plan plan{.experiment = experiment, .memoryLimitBytes = 8 * 0x1p30};
        for (const int version : versions) {
            plan.builds.push_back({QString::number(version), {.path = "/bin/postgres", .major = version}});
        }
        plan.pgbench = plan.loadPgbench = {.major = std::ranges::max(versions)};
        return scheduleJobs(plan).map([&] { return plan; });
    });
}

Plan presetPlan(const QString& name, const QStringList& assignments, const std::vector<int>& versions) {
    return planOf(*loadExperiment(name), {.assignments = assignments}, versions).value();
}

QString column(const Plan& plan, const QString& key) {
    QStringList values;
    for (const Job& job : plan.jobs) {
        values << textParam(job.params, key).value_or("-");
    }
    return values.join(' ');
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT
private slots:
    void refusesMistakes_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text + script << expected;
        };
        row("misspelt key", "\nclinets = 4",
            R"(x.toml:2: an experiment has no key "clinets"; the nearest valid name is "clients")");
        row("two lengths", "transactions = 5\nduration = 9", "x.toml:1: a run has either a duration or transactions");
        row("no query", "[[queries]]\nsql = 'VACUUM'", "x.toml:2: a query is a statement that EXPLAIN takes");
        row("misspelt table", "[setings]\nwork_mem = '1MB'", R"(the nearest valid name is "settings")");
        row("misspelt list of tables", "[[script]]\nsql = 'x'", R"(the nearest valid name is "scripts")");
        row("misspelt in unused [quick]", "[quick]\nduraton = 1", R"(x.toml:2: an experiment has no key "duraton")");
        row("misspelt choice", "query_mode = 'prepard'", R"(the nearest valid name is "prepared")");
        row("no clients", "clients = [1, 0]", R"(x.toml:1: clients takes a whole number from 1 to 10000, not "0")");
        row("a seek with no unit", "disks = 1\ndisk.far_seek = 8", "x.toml:2: disk.far_seek takes from 0ms to 100ms");
        row("misspelt disk key", "disks = 1\ndisk.rat = '1MB'", R"(the nearest valid name is "disk.rate")");
        row("a disk but no disks", "disk.rate = '50 MB/s'", "x.toml:1: [disk] describes emulated disks");
        row("seeks the wrong way round", "disks = 1\ndisk.near_seek = '20ms'", "cannot be shorter than disk.near_seek");
        row("real and emulated disks", "[[also]]\ndisks = 1",
            "x.toml:2: an experiment runs on emulated disks or on real");
        row("disks twice", "disks = 1\nvariables.disks = 2", "x.toml:2: \"disks\" names both a key and a variable");
        row("part of a second", "duration = '1.5s'", "x.toml:1: duration takes whole seconds");
        row("list for one value", "repeats = [1, 2]", "repeats takes one value");
        row("empty sweep", "clients = []", "clients takes from 1 to 1000 values");
        row("broken TOML", "\n\nclients = [1,", "this is not valid TOML");
        row("axis without effect", "partitions = [1, 2]", "x.toml:1: partitions would change nothing");
        row("variable without effect", "variables.rows = 1", "no SQL mentions :rows");
        row("key below a table", "[variables]\nclients = 2", "keys of the experiment go above the first [table]");
        row("psql command", "setup = 'SELECT 1; \\! ls'", "only \\gexec is understood");
        row("open quote", "setup = \"SELECT 'a\"", "is never closed");
        row("opening the cluster", "settings.listen_addresses = '*'", "Benchscope sets listen_addresses itself");
        row("a setting and a variable", "settings.work_mem = ['1MB', '2MB']\nvariables.Work_Mem = '4MB'",
            "x.toml:2: \"Work_Mem\" names both a setting and a variable");
        row("longer than a log can be", "duration = '360h'", "shorter than the limit of 14 days");
        row("with its warm-up", "duration = '200h'\nwarmup = '100%'", "shorter than the limit of 14 days");
        row("endless key", "\n" + QString("a.").repeated(20'000) + "a = 1",
            "x.toml:2: a key can have at most 32 parts");
        row("endless table", '[' + QString("'a' . ").repeated(20'000) + "a]", "a key can have at most 32 parts");
        row("two sources", "[[scripts]]\nsql = 'x'\nbuiltin = 'select-only'", "x.toml:1: a script needs exactly one");
        row("too many runs", "repeats = 1000\nclients = [1,2,3,4,5,6,7,8,9,10,11]\nrate = [1,2,3,4,5,6,7,8,9,10]",
            "more than 100000 runs");
    }
    void refusesMistakes() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto plan = planOf({text, "x.toml"}, {}, {15});
        QVERIFY(!plan);
        VERIFY_CONTAINS(plan.error().sentence(), expected);
    }

    void aVariableCalledDisksEmulatesNothing() {
        const auto plan = planOf({"variables.disks = 2\n[[scripts]]\nsql = 'SELECT :disks'", "x.toml"}, {}, {15});
        QCOMPARE(column(plan.value(), "disks"), "2");
        QVERIFY(!plan->jobs.front().point.whole("disks"));
    }

    void readsFilesAsEditorsSaveThem() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("sql/my load.sql"), "\xEF\xBB\xBF-- one\rSELECT 1;\r\n");
        const auto experiment = loadExperiment(test::writeFile(folder.filePath("review.toml"),
                                                               "\xEF\xBB\xBF"
                                                               "duration = '2 MIN'\r\nwarmup = '25%'\r\n"
                                                               "[[scripts]]\r\nfile = 'sql/my load.sql'\r\n"))
                                    .and_then([](const ExperimentSource& source) { return parseExperiment(source); });
        VERIFY_OK(experiment);
        QCOMPARE(experiment->name, "review");
        QCOMPARE(experiment->timing.duration.count(), 120);
        QCOMPARE(experiment->timing.warmup.count(), 30);
        QCOMPARE(experiment->scripts.front().name, "my_load.sql");
        QCOMPARE(experiment->scripts.front().text.value(), "-- one\nSELECT 1;\n");
    }

    void scriptNamesKeepTheirLetters() {
        const auto experiment = parseExperiment({script + "name = '../更新 é'", "x.toml"});
        QCOMPARE(experiment.value().scripts.front().name, "_._更新_é.sql");
    }

    void sweptKeysCountUnderEachOfTheirNames() {
        VERIFY_OK(planOf({"partitions = 2\ntablespaces = 2\nsetup = 'SELECT :keys, :tablespaces'" + script}, {}, {15}));
    }

    void assignmentsWinOverQuick() {
        const auto plan = planOf(*loadExperiment("clients"), {true, {"clients=3, 5", "duration=7s"}}, {15});
        VERIFY_OK(plan);
        QCOMPARE(column(*plan, param::clients), "3 5");
        QCOMPARE(plan->experiment.timing.duration.count(), 7);
    }

    void interleavesVariantsAsAbba() {
        const Plan plan = presetPlan("clients", {"clients=1,2", "repeats=2"}, {11, 12});
        QCOMPARE(column(plan, param::variant), "11 12 12 11 11 12 12 11");
        QCOMPARE(column(plan, param::clients), "1 1 1 1 2 2 2 2");
        std::set<QString> ids;
        for (std::size_t index = 0; index < plan.jobs.size(); ++index) {
            QCOMPARE(plan.jobs[index].round, static_cast<int>(index / 2));
            ids.insert(plan.jobs[index].id);
        }
        QCOMPARE(ids.size(), 8U);
    }

    void jobIdsFollowTheMethod() {
        const auto firstId = [](const QString& change) { return presetPlan("clients", {change}, {15}).jobs[0].id; };
        QCOMPARE(firstId("repeats=1"), firstId("repeats=5"));
        QVERIFY(firstId("duration=5s") != firstId("duration=6s"));
    }

    void partitionsHaveBaselineAndGenericPlan() {
        const Plan plan = presetPlan("partitions", {"partitions=100", "repeats=1"}, {15});
        QCOMPARE(column(plan, param::partitions), "100 - 100 - 100");
        QCOMPARE(column(plan, param::scale), "- 100 - 100 -");
        QCOMPARE(column(plan, param::planCacheMode), "- - - - force_generic_plan");
        QCOMPARE(presetPlan("partitions", {"partitions=100", "repeats=1", "query_mode=simple"}, {15}).jobs.size(), 2U);
    }

    void leavesOutWhatWouldNotFit() {
        const Plan plan = presetPlan("partitions", {"partitions=3200,6400", "repeats=1", "baseline=false"}, {11});
        QCOMPARE(column(plan, param::partitions), "3200 3200");
        VERIFY_CONTAINS(plan.notes.join(' '), "6400 partitions, where planning the UPDATE would take about 13");
        VERIFY_CONTAINS(plan.notes.join(' '), "the points that need PostgreSQL 12");
        QCOMPARE(presetPlan("partitions", {"partitions=6400", "repeats=1"}, {14}).jobs.size(), 5U);
    }

    void leavesOutOnlyWhatIsPlannedAsAnUpdate() {
        const auto fits = [](const QString& sql) {
            return planOf({"schema = 'accounts'\npartitions = 6400\n[[scripts]]\nsql = '" + sql + "'"}, {}, {11})
                .has_value();
        };
        QVERIFY(fits("SELECT * FROM accounts WHERE aid = 1 FOR UPDATE"));
        QVERIFY(!fits("DELETE FROM accounts WHERE aid = 1"));
    }

    void lockTableSufficesWithFewConnections() {
        const Plan plan = presetPlan("clients", {"clients=8", "cluster.max_connections=20"}, {11});
        QVERIFY(plan.builds[0].clusterSettings.at("max_locks_per_transaction").toInt() * 20 >= 8 * 1001);
    }

    void resumedRunsGetTheSameCluster() {
        std::vector plans{presetPlan("clients", {"clients=256,16", "repeats=2"}, {11})};
        const auto serverLine = [&] { return previewText(plans).section("/bin/postgres", 1).section('\n', 0, 0); };
        const QString whole = serverLine();
        VERIFY_CONTAINS(whole, "max_connections=266 -c max_locks_per_transaction=");
        plans[0].jobs.erase(plans[0].jobs.begin(), plans[0].jobs.end() - 1);
        QCOMPARE(serverLine(), whole);
    }

    void raisesLimitsOnlyWhereNeeded() {
        const Plan plan = presetPlan("clients", {}, {11, 18});
        const TextMap eager = plan.builds[0].clusterSettings;
        QVERIFY(eager.at("max_connections").toInt() > 256);
        QVERIFY(eager.at("max_locks_per_transaction").toInt() * eager.at("max_connections").toInt() >= 256 * 1001);
        QVERIFY(!plan.builds[1].clusterSettings.contains("max_locks_per_transaction"));
    }

    void roomForLocksLeavesTheFastPathAlone() {
        const auto settings = [](int version, const QStringList& more) {
            const QStringList generic{"partitions=6400", "query_mode=prepared", "clients=1,64", "repeats=1"};
            return presetPlan("partitions", generic + more, {version}).builds[0].clusterSettings;
        };
        for (const auto& [version, locksEach] : {std::pair{18, 64}, {19, 128}, {25, 128}}) {
            const TextMap roomy = settings(version, {});
            QVERIFY(!roomy.contains("max_locks_per_transaction"));
            QVERIFY(roomy.at("max_connections").toInt() * locksEach >= 64 * 6400);
        }

        const TextMap chosen = settings(18, {"cluster.max_connections=80"});
        QCOMPARE(chosen.at("max_connections"), "80");
        QVERIFY((80 + chosen.at("max_prepared_transactions").toInt()) * 64 >= 64 * 6400);
    }

    void anExtendedStatementCanLockEveryPartition() {
        const Plan plan = presetPlan(
            "partitions",
            {"partitions=1000", "clients=64", "query_mode=extended", "settings.plan_cache_mode=force_generic_plan"},
            {18});
        QVERIFY(plan.builds[0].clusterSettings.at("max_connections").toInt() * 64 >= 64 * 1000);
    }

    void variablesKeepTheirSpelling() {
        const auto spelt = planOf({"clients = 2.0\nvariables = { note = 'é😀', v = [2.0, 3.10, 1_0e3, 7] }\n"
                                   "[[scripts]]\nsql = 'SELECT :v, :note'"},
                                  {}, {15});
        VERIFY_OK(spelt);
        QCOMPARE(column(*spelt, "v"), "2.0 3.10 10e3 7");
        VERIFY_CONTAINS(pgbenchCommand(*spelt, spelt->jobs.front(), "db").join(' '), "-D v=2.0 -M simple -c 2 ");
    }

    void sweptPasswordsStayApartAndUnsaid() {
        const auto plan = planOf(
            {"setup = \"CREATE ROLE a PASSWORD :'word'\"\nvariables.word = ['hunter2', 'hunter3']" + script}, {}, {15});
        VERIFY_OK(plan);
        QCOMPARE(column(*plan, "word"), "*** ***2");
        QVERIFY(plan->jobs[0].id != plan->jobs[1].id);
    }

    void aScriptWithABranchGetsNoCopy() {
        const auto plan = planOf({"warmup = 2\n[[scripts]]\nsql = \"\\\\if true\\nSELECT 1;\\n\\\\endif\""}, {}, {17});
        VERIFY_OK(plan);
        QCOMPARE(scriptFiles(*plan, plan->jobs.front()).front().text, "\\if true\nSELECT 1;\n\\endif\n");
    }

    void checksumsCanBeMadeAlike() {
        const auto initdb = [](int version, const QString& value) {
            const std::vector plans{presetPlan("clients", {"cluster.data_checksums=" + value}, {version})};
            return previewText(plans).section("initdb", 1).section('\n', 0, 0).section("--no-sync", 1).trimmed();
        };
        QCOMPARE(initdb(17, "on"), "--data-checksums");
        QCOMPARE(initdb(17, "off"), "");
        QCOMPARE(initdb(18, "false"), "--no-data-checksums");
    }

    void commandSuitsTheVersionOfPgbench() {
        const auto line = [](int version) {
            const Plan plan = presetPlan("clients", {"clients=4", "threads=2", "duration=4", "rate=50"}, {version});
            return pgbenchCommand(plan, plan.jobs.front(), "db").join(' ');
        };
        QCOMPARE(line(10), "pgbench -n -f clients.sql -D keys=1000 -M simple -c 4 -j 2 -T 6 -R 50 -r -P 1 "
                           "--progress-timestamp -l db");
        VERIFY_CONTAINS(line(11), "--random-seed=1");
        QVERIFY(!line(11).contains("warmup_now"));
        VERIFY_CONTAINS(line(12), "warmup_now");
    }

    void sharesClientsAmongHosts() {
        const Plan plan = presetPlan("clients", {"clients=5", "load_hosts=a,b", "rate=100"}, {15});
        const auto shares = loadShares(plan, plan.jobs.front());
        QCOMPARE(shares.size(), 2U);
        QCOMPARE(shares[1].firstClient, 3);
        const QString second = pgbenchCommand(plan, plan.jobs.front(), "db", shares[1]).join(' ');
        VERIFY_CONTAINS(second, "-c 2 ");
        VERIFY_CONTAINS(second, "-R 40 ");
    }

    void estimateCoversEveryRun() {
        const std::vector plans{presetPlan("clients", {"clients=1,2", "duration=60s", "warmup=0", "repeats=5"}, {15})};
        COMPARE_NEAR(expectedTime(plans).count(), 615, 15);
        QCOMPARE(previewText(plans).count("\npgbench "), 10);
    }

    void saysWhenTablespaceFoldersAreNotUsed() {
        const QTemporaryDir disk;
        const auto plans = makePlans({{{"tablespace_dirs = '" + disk.path() + "'" + script}}}, Reach::Offline);
        VERIFY_CONTAINS(plans.value().front().notes.join(' '), "are not used");
    }

    void serverJudgesSettingsBeforehand() {
        const auto refusal = [](const QString& setting) {
            const auto plans = makePlans({{{"[settings]\n" + setting + script, "x.toml"}}}, Reach::Offline);
            return plans ? QString() : plans.error().sentence();
        };
        QCOMPARE(refusal("work_mem = ['1MB', '2MB']"), "");
        VERIFY_CONTAINS(refusal("wrok_mem = '1MB'"), "x.toml:2: ");
        VERIFY_CONTAINS(refusal("wrok_mem = '1MB'"), R"(the nearest valid name is "work_mem")");
        VERIFY_CONTAINS(refusal("work_mem = ['1MB', 'much']"), R"("much")");
    }
};

} // namespace experiment_test

REGISTER_TEST(experiment_test, ExperimentTest)
#include "experiment_test.moc"
