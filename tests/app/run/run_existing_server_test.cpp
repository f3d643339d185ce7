#include "core/bench/server/cluster.h"
#include "core/bench/server/server.h"
#include "core/bench/session/connection.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/report/repeat_script.h"
#include "tests/app/run/loopback_sshd.h"
#include "tests/app/study/restrictions_linux.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QStandardPaths>

namespace run_existing_server_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray password = "hunter2-of-the-test";
const QByteArray readNotes = "SELECT note FROM pgbench_accounts";
const QByteArray ownTables = "schema = 'pgbench'\nduration = 1\nsettings.work_mem = '5MB'\n";

} // namespace

/// A cluster of the test's own stands for the user's server. `creator` may make databases, `guest` only schemas, and
/// `reader` nothing.
class RunExistingServerTest : public QObject {
    Q_OBJECT

    bench::Program m_postgres;
    std::unique_ptr<bench::Cluster> m_cluster;
    QString m_untouched;

    [[nodiscard]] QString host() const { return m_cluster->address().value("host"); }

    [[nodiscard]] QStringList dsnOf(const QString& user) const {
        return {"--dsn", fill("host=%1 port=5432 dbname=shop user=%2 password=%3", host(), user, QString(password))};
    }

    [[nodiscard]] QString ask(const QString& sql) const {
        const auto answer = bench::Connection::open(m_cluster->address().with("dbname", "shop"))
                                .and_then([&](bench::Connection connection) { return connection.value(sql); });
        return answer ? *answer : answer.error().sentence();
    }

    /// All that a run must leave as it was.
    [[nodiscard]] QString inventory() const {
        return ask("SELECT concat_ws(' | ', (SELECT string_agg(datname, ' ' ORDER BY 1) FROM pg_database), "
                   "(SELECT string_agg(nspname, ' ' ORDER BY 1) FROM pg_namespace), "
                   "(SELECT string_agg(xmin || note, ' ') FROM pgbench_accounts), (SELECT count(*) FROM pg_class), "
                   "(SELECT count(*) FROM pg_db_role_setting), (SELECT count(*) FROM pg_file_settings), "
                   "(SELECT count(*) FROM pg_tablespace))");
    }

    /// Runs the repeat script of `runs` against the test's server.
    [[nodiscard]] Finished repeat(const BenchFolder& folder, const Runs& runs) const {
        QProcessEnvironment environment = m_cluster->address().pgbenchEnvironment();
        environment.insert("PATH", m_postgres.sibling("") + ':' + environment.value("PATH"));
        const QString script = writeFile(folder.path("repeat.sh"), repeatScript(runs).toUtf8());
        return runProcess({{"sh", script}, folder.path(""), environment}).value();
    }

private slots:
    void initTestCase() {
        m_postgres = bench::findInstalled("postgres").value();
        m_cluster = bench::Cluster::create(m_postgres).value();
        writeFile(host() + "/data/pg_hba.conf", "local all postgres trust\nlocal all all md5\n");
        VERIFY_OK(m_cluster->runWith({{"fsync", "off"}}));
        VERIFY_OK(
            bench::Connection::open(m_cluster->address())
                ->runScript(fill(
                    "CREATE ROLE guest LOGIN PASSWORD '%1'; CREATE DATABASE shop OWNER guest;"
                    "CREATE ROLE reader LOGIN PASSWORD '%1'; ALTER ROLE reader SET default_transaction_read_only = on;"
                    "CREATE ROLE creator LOGIN CREATEDB PASSWORD '%1' IN ROLE guest;",
                    QString(password))));
        QCOMPARE(ask("SET ROLE guest; CREATE TABLE pgbench_accounts AS SELECT 'precious'::text AS note;"
                     "GRANT SELECT ON pgbench_accounts TO reader;"
                     "CREATE SCHEMA benchscope_0123456789abcdef; SELECT 'made'"),
                 "made");
        m_untouched = inventory();
        VERIFY_CONTAINS(m_untouched, "precious");
    }

    void cleanup() { QCOMPARE(inventory(), m_untouched); }

    void touchesNothingOfTheUsers_data() {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("place");
        QTest::newRow("in a database") << "creator" << "dbname=benchscope_";
        QTest::newRow("in a schema") << "guest" << "search_path=benchscope_";
    }
    void touchesNothingOfTheUsers() {
        QFETCH(QString, user);
        QFETCH(QString, place);
        BenchFolder folder;
        folder.environment.insert("PGOPTIONS", "-c search_path=public");
        QProcess program;
        folder.start(program, ownTables, dsnOf(user));
        const QByteArray commandLine = processFile(awaitLoad(program), "cmdline");
        QVERIFY(program.waitForFinished(patienceMs));
        const QByteArray printed = program.readAllStandardError() + program.readAllStandardOutput();
        QVERIFY2(program.exitCode() == 0, printed);
        const Run run = folder.runs().at(0);
        QVERIFY(run.tps > 0 && !run.waits.empty() && hasWarning(run.warnings, "limited-view"));
        QCOMPARE(run.provenance.settings.at("work_mem"), "5MB");
        VERIFY_CONTAINS(run.provenance.command.back(), place);
        const QByteArray stored = readFile(folder.study()) + run.detail->output.toUtf8();
        QVERIFY(!(commandLine + printed + stored).contains(password));
        QVERIFY(!stored.contains(host().toUtf8()) && !stored.contains(user.toUtf8()));
        QCOMPARE(printed.contains("of your database shop"), user == "guest");
    }

    void scriptsRunInPlaceForARoleThatCanOnlyRead() {
        const BenchFolder folder;
        const QString checkpoint = ask("SELECT checkpoint_lsn FROM pg_control_checkpoint()");
        const QString other = writeFile(folder.path("other one.sql"), "SELECT 1");
        const QStringList command =
            QStringList{"run", writeFile(folder.path("read.sql"), readNotes) + "@9", other, "--set", "duration=1"} +
            dsnOf("reader");

        const Outcome outcome =
            runProgram(command + QStringList{"--in-place", "--set", "clients=1,2", "--into", folder.study()});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(1);
        QVERIFY(run.perScript.at(0).transactions > run.perScript.at(1).transactions && !run.waits.empty());
        QCOMPARE(factOf(run, fact::database), "shop");
        QVERIFY(!readFile(folder.study()).contains(password) && !readFile(folder.study()).contains("reader"));
        VERIFY_CONTAINS(repeat(folder, {run}).output, "tables that the study does not hold");

        // Not even a superuser's run takes a checkpoint.
        QCOMPARE(runProgram(command + dsnOf("postgres") + QStringList{"--in-place"}).status, 0);
        QCOMPARE(ask("SELECT checkpoint_lsn FROM pg_control_checkpoint()"), checkpoint);

        // A study may be a stranger's, and so reaches no real table unasked.
        const Outcome stored = runProgram(QStringList{"run", folder.study()} + dsnOf("reader"));
        QCOMPARE(stored.status, 2);
        VERIFY_CONTAINS(stored.err, "add: --in-place");
        VERIFY_CONTAINS(folder.run(ownTables, dsnOf("guest") << "--in-place").err, "a run in place makes nothing");
    }

    void queriesInPlaceAreRolledBack() {
        const BenchFolder folder;
        const auto run = [&](const QByteArray& sql) {
            return folder.run("[[queries]]\nsql = '" + sql + "'", dsnOf("guest") << "--in-place");
        };

        // Each execution finds the row that the one before has deleted.
        const Outcome outcome =
            run("WITH gone AS (DELETE FROM pgbench_accounts RETURNING 1) SELECT 1 / count(*) FROM gone");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QCOMPARE(run("DO $$BEGIN DELETE FROM pgbench_accounts; COMMIT; END$$").status, 2);
    }

    void runsInPlaceOnAStandby() {
        const auto standby = bench::Cluster::create(m_postgres).value();
        const QString home = standby->address().value("host");
        writeFile(home + "/data/standby.signal", "");
        VERIFY_OK(standby->runWith({}));

        const BenchFolder folder;
        const Outcome outcome =
            folder.run("duration = 1\nwarmup = 1\n[[scripts]]\nsql = 'SELECT 1 / pg_is_in_recovery()::int'",
                       {"--dsn", fill("host=%1 port=5432 dbname=postgres user=postgres", home), "--in-place"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
    }

    void aMissingTableNamesTheWaysIn() {
        const BenchFolder folder;
        const Outcome outcome = folder.run("duration = 1\n[[scripts]]\nsql = '" + readNotes + "'", dsnOf("creator"));
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err,
                        QRegularExpression("does not exist.*an empty database of its own.*--in-place.*template="));
    }

    void eachRunGetsACopyOfTheTemplate() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(
            "template = 'shop'\nduration = 1\nrepeats = 2\n[[scripts]]\nsql = 'DELETE FROM pgbench_accounts'",
            dsnOf("creator"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QCOMPARE(factOf(folder.runs().at(1), fact::database), "a copy of shop");
    }

    void aDumpIsRestoredWithItsRowsAndNeverStored() {
        const BenchFolder folder;
        const auto dump = [&](const QStringList& options) {
            const QStringList command{m_postgres.sibling("pg_dump"), "-f", folder.path("shop.sql"), "shop"};
            return runProcess({command + options, "/", m_cluster->address().pgbenchEnvironment()}).value().status;
        };
        const QByteArray counting =
            "setup_file = 'shop.sql'\nduration = 1\n[[scripts]]\nsql = 'SELECT 1 / count(*) FROM pgbench_accounts'";

        // The roles of its owners and privileges do not exist in a throw-away cluster.
        QCOMPARE(dump({"--clean"}), 0);
        const Outcome outcome = folder.run(counting);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(factOf(folder.runs().at(0), fact::database).startsWith("shop.sql sha256:"));
        QVERIFY(!readFile(folder.study()).contains("precious"));
        VERIFY_CONTAINS(folder.run(counting, dsnOf("guest")).err, "needs a database of its own");

        writeFile(folder.path("shop.sql"), readFile(folder.path("shop.sql")).replace("CREATE TABLE", "CREATE TABEL"));
        VERIFY_CONTAINS(folder.run(counting).err,
                        QRegularExpression(R"(shop.sql:\d+: syntax error at or near "TABEL")"));

        QCOMPARE(dump({"--create", "--clean"}), 0);
        VERIFY_CONTAINS(folder.run(counting, dsnOf("postgres")).err, "make it without --create");
        QCOMPARE(dump({"--format=custom"}), 0);
        VERIFY_CONTAINS(folder.run(counting).err, "pg_restore -f");
    }

    void usesTheServiceAndPasswordFiles() {
        BenchFolder folder;
        const QString passwords = writeFile(folder.path("passwords"), "*:*:*:guest:" + password);
        QFile::setPermissions(passwords, QFile::ReadOwner);
        folder.environment.insert("PGPASSFILE", passwords);
        folder.environment.insert("PGSERVICE", "shop");
        folder.environment.insert("PGHOST", folder.path("outranked"));
        folder.environment.insert("PGSERVICEFILE",
                                  writeFile(folder.path("services"), "[shop]\nhost=" + host().toUtf8() +
                                                                         "\nport=5432\ndbname=shop\nuser=guest\n"
                                                                         "options=-c search_path=public\n"));
        const Outcome outcome = folder.run(ownTables, {"--dsn", ""});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(folder.runs().at(0).tps > 0);
    }

    void aPasswordForOneDatabaseStillGetsADatabase() {
        BenchFolder folder;
        const QString passwords = writeFile(folder.path("passwords"), "*:*:shop:creator:" + password);
        QFile::setPermissions(passwords, QFile::ReadOwner);
        folder.environment.insert("PGPASSFILE", passwords);
        const Outcome outcome =
            folder.run("duration = 1\nsetup = 'CREATE TABLE public.orders ()'\n[[scripts]]\nsql = 'SELECT 1'",
                       {"--dsn", fill("host=%1 port=5432 dbname=shop user=creator", host())});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        VERIFY_CONTAINS(folder.runs().at(0).provenance.command.back(), "dbname=benchscope_");
    }

    void refusesASetupThatChangesARole() {
        const BenchFolder folder;
        const Outcome outcome =
            folder.run(ownTables + "setup = 'ALTER ROLE CURRENT_USER SET work_mem = 99'", dsnOf("creator"));
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "put them under [settings]");
    }

    void refusesAPoolerAndLeavesItsSessionsAlone() {
        const BenchFolder folder;
        const QString sockets = folder.makeFolder("pool");
        QFile::setPermissions(sockets, QFile::permissions(sockets) | QFile::WriteOther);
        const QString settings = writeFile(
            folder.path("pgbouncer.ini"),
            fill("[databases]\n* = host=%1 user=postgres\n[pgbouncer]\nunix_socket_dir = %2\nauth_type = any\n"
                 "pool_mode = transaction\ndefault_pool_size = 1\nignore_startup_parameters = options\n",
                 host(), sockets)
                .toUtf8());
        const QString program = QStandardPaths::findExecutable("pgbouncer", {"/usr/sbin", "/usr/bin"});
        const auto pooler = ChildProcess::start({.command = {program, settings}, .account = serverAccount()});
        VERIFY_OK(pooler);

        const QString dsn = fill("host=%1 port=6432 dbname=shop user=postgres", sockets);
        const auto changedSettings = [&] {
            auto pooled = bench::Connection::open(bench::Address::fromDsn(dsn).value());
            return pooled
                       ? pooled->value("SELECT count(*) FROM pg_settings WHERE source = 'session' AND name ~ 'timeout'")
                             .value()
                       : QString();
        };
        QTRY_COMPARE_WITH_TIMEOUT(changedSettings(), "0", patienceMs);

        const Outcome outcome = folder.run(ownTables, {"--dsn", dsn});
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "connection pooler");
        QCOMPARE(outcome.err.count('\n'), 1);

        const Outcome inPlace =
            folder.run("duration = 1\nwarmup = 1\nclients = 2\nrepeats = 2\n[[scripts]]\nsql = '" + readNotes + "'",
                       {"--dsn", dsn, "--in-place"});
        QVERIFY2(inPlace.status == 0, qPrintable(inPlace.err));
        QCOMPARE(changedSettings(), "0");
    }

    void refusesToChangeTheServer() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(ownTables + "settings.shared_buffers = '32MB'", dsnOf("postgres"));
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "trial.toml:4: on an existing server only sessions can be given settings");
    }

    void seesCheckpointsWithoutTheLog() {
        const BenchFolder folder;
        const Outcome outcome =
            folder.run("duration = 2\n[[scripts]]\nsql = '''SELECT pg_sleep(0.5);\nCHECKPOINT;'''", dsnOf("postgres"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(0);
        QVERIFY(!run.checkpoints.empty() && !hasWarning(run.warnings, "limited-view"));
        QVERIFY(run.checkpoints[0].startEpoch <= run.checkpoints[0].endEpoch);
    }

    void cleansUpAfterASignal_data() {
        QTest::addColumn<QString>("user");
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl-C") << "creator" << SIGINT;
        QTest::newRow("kill -9 in a database") << "creator" << SIGKILL;
        QTest::newRow("kill -9 in a schema") << "guest" << SIGKILL;
    }
    void cleansUpAfterASignal() {
        QFETCH(QString, user);
        QFETCH(int, signal);
        const BenchFolder folder;
        const QByteArray experiment = "schema = 'history'\npartitions = 60\nduration = 600\nrate = 10\n"
                                      "[[scripts]]\nsql = 'INSERT INTO history VALUES (1)'";
        QProcess program;
        folder.start(program, experiment, dsnOf(user));
        QVERIFY(awaitLoad(program) != 0);
        QVERIFY(sendSignal(program.processId(), signal));
        QVERIFY(program.waitForFinished(patienceMs));
        QCOMPARE(inventory() == m_untouched, signal == SIGINT);
        if (signal == SIGKILL) {
            QTRY_COMPARE_WITH_TIMEOUT(ask("SELECT count(*) FROM pg_stat_activity WHERE usename <> 'postgres'"), "0",
                                      patienceMs);
            QCOMPARE(
                folder.run(experiment, dsnOf(user) + QStringList{"--resume", "--set", "duration=1", "--set", "rate=0"})
                    .status,
                0);
        }
    }

    void dropsADatabaseWhoseCreationOutlivedTheProgram() {
        const BenchFolder folder;
        auto blocker = bench::Connection::open(m_cluster->address()).value();
        VERIFY_OK(blocker.execute("BEGIN; LOCK pg_database IN SHARE MODE"));
        QProcess program;
        folder.start(program, ownTables, dsnOf("creator"));
        const QString sessions = "SELECT count(*) FROM pg_stat_activity WHERE usename = 'creator'";
        QTRY_COMPARE_WITH_TIMEOUT(ask(sessions + " AND wait_event_type = 'Lock'"), "1", patienceMs);
        program.kill();
        QVERIFY(program.waitForFinished(patienceMs));
        VERIFY_OK(blocker.execute("END"));
        QTRY_COMPARE_WITH_TIMEOUT(ask(sessions), "0", patienceMs);
        QVERIFY(inventory() != m_untouched);
        QCOMPARE(folder.run("duration = 1\n[[scripts]]\nsql = 'SELECT 1'", dsnOf("creator")).status, 0);
    }

    void failsTheRunWhoseLogsFillTheDisk_data() {
        QTest::addColumn<QString>("log");
        QTest::newRow("every transaction") << "transactions";
        QTest::newRow("a sample") << "sampled";
    }
    void failsTheRunWhoseLogsFillTheDisk() {
        QFETCH(QString, log);
        BenchFolder folder;
        QFile::setPermissions(host(), QFile::permissions(host()) | QFile::ExeOther);
        const QStringList arguments =
            folder.arguments("duration = 2\nsampling_rate = 0.9\n[[scripts]]\nsql = '\\set n 1'",
                             dsnOf("creator") + QStringList{"--set", "log=" + log});
        RestrictedProcess program;
        program.setProcessEnvironment(folder.environment);
        program.startWithSmallDisk(folder.path("tmp"), R"("$@")", QStringList{programPath()} + arguments);
        QVERIFY(program.waitForFinished(patienceMs));
        if (!program.readAllStandardOutput().startsWith("mounted")) {
            QSKIP("This system lets no process mount a disk of its own.");
        }
        QCOMPARE(program.exitCode(), 1);
        const Run run = folder.runs().at(0);
        QVERIFY(!run.tps);
        VERIFY_CONTAINS(run.failure.value_or(""), "the disk may be full");
    }

    void mergesTheLoadOfTwoHosts() {
        if (!QFile::exists(LoopbackSshd::program)) {
            QSKIP("This needs the package openssh-server.");
        }
        const BenchFolder folder;
        const LoopbackSshd sshd(folder);
        const Outcome outcome = folder.run(
            fill("load_hosts = ['one', 'two']\nssh_options = ['-F', '%1']\nload_pgbench = '%2'\nclients = 3\n"
                 "duration = 2\n[[scripts]]\nsql = \"SELECT pg_sleep(0.01), '$(id)'\"",
                 sshd.clientConfig(), m_postgres.sibling("pgbench"))
                .toUtf8(),
            dsnOf("creator"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(0);
        qint64 counted = 0;
        for (const auto& match : QRegularExpression("actually processed: (\\d+)").globalMatch(run.detail->output)) {
            counted += match.captured(1).toLongLong();
        }
        QCOMPARE(run.transactions.value(), counted);
        COMPARE_NEAR(run.latency->moments().count, counted, 3);
        VERIFY_CONTAINS(run.statements.at(0).sql, "'$(id)'");
        QVERIFY(run.statements[0].latencyMs >= 10);
        VERIFY_CONTAINS(run.provenance.facts.at("load_hosts"), " (1 clients, clock offset ");
        QVERIFY(!run.detail->output.contains(password));
        QTRY_COMPARE_WITH_TIMEOUT(folder.leftovers("remote"), QStringList(), patienceMs);
    }

    void describesAConnection() {
        VERIFY_CONTAINS(bench::testConnection(dsnOf("guest").back()).value(), "as guest. Runs get a schema");
        VERIFY_CONTAINS(bench::testConnection(dsnOf("guest").back() + 'x').error().cause, "authentication failed");
    }

    void repeatScriptRepeatsTheRuns() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(fixture("awkward-text"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        // The role's own setting must not outrank the measured one, nor stand in for a default.
        QCOMPARE(ask("ALTER ROLE postgres SET work_mem = '9MB'; ALTER ROLE postgres SET jit = off; SELECT 'set'"),
                 "set");
        const Finished repeated = repeat(folder, folder.runs());
        QCOMPARE(ask("ALTER ROLE postgres RESET ALL; SELECT 'reset'"), "reset");

        QVERIFY2(repeated.status == 0, qPrintable(repeated.output));
        VERIFY_CONTAINS(repeated.output, "\ntps = ");
        QVERIFY(!repeated.output.contains("aborted") && !QFile::exists(folder.path("injected")));
    }

    void repeatScriptRunsNothingThatItCannotRepeat_data() {
        QTest::addColumn<Run>("run");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const QString& reason, const std::function<void(Run&)>& change) {
            Run run{.job = "trial/1/1",
                    .provenance = {.command = {"pgbench", "-n", "-f", "a.sql", "-t", "1", "benchscope"},
                                   .scripts = {{"a.sql", "SELECT 1;\n"}},
                                   .settings = {{"fsync", "off"}}}};
            change(run);
            QTest::newRow(name) << run << reason;
        };
        row("imported", "it was imported", [](Run& run) {
            run.job.clear();
            run.provenance.command = {"pgbench", "-t", "20", "shop"};
        });
        row("a role is changed", "beyond their own database",
            [](Run& run) { run.provenance.setupSql = "ALTER ROLE CURRENT_USER SET work_mem = '1MB';"; });
        row("psql goes elsewhere", "beyond their own database",
            [](Run& run) { run.provenance.setupSql = "\\connect shop\nDROP TABLE pgbench_accounts;"; });
        row("a setting needs a restart", "max_connections was 50, but this server has 100",
            [](Run& run) { run.provenance.settings["max_connections"] = "50"; });
        row("the server lacks a default", "fsync was on, but this server has off",
            [](Run& run) { run.provenance.settings.clear(); });
        row("a blank", "a password", [](Run& run) { run.provenance.scripts[0].text = "SELECT '***';"; });
    }
    void repeatScriptRunsNothingThatItCannotRepeat() {
        QFETCH(Run, run);
        QFETCH(QString, reason);
        const Finished repeated = repeat(BenchFolder(), {run});
        QCOMPARE(repeated.status, 2);
        VERIFY_CONTAINS(repeated.output, reason);
        QVERIFY(!repeated.output.contains("tps = "));
    }
};

} // namespace run_existing_server_test

REGISTER_TEST(run_existing_server_test, RunExistingServerTest)
#include "run_existing_server_test.moc"
