// Compares routing, pruning and locks with a real server: the installed one, or the build in BENCHSCOPE_TEST_BINDIR.
#include "core/bench/server/cluster.h"
#include "core/bench/session/connection.h"
#include "core/models/pruning.h"
#include "core/models/run_locks.h"
#include "tests/core/models/random_tables.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QRegularExpression>

namespace live_server_test {

using namespace benchscope;
using namespace benchscope::bench;
using namespace benchscope::test;

class LiveServerTest : public QObject {
    Q_OBJECT
    std::unique_ptr<Cluster> m_cluster;
    std::optional<Connection> m_server;
    int m_version = 0;

    QString value(const QString& sql) {
        const auto found = m_server->value(sql);
        return found ? *found : found.error().cause;
    }

    /// A table of one row a partition, or with 0 a plain one.
    static QString lockedTable(int partitions, int indexes, int version) {
        QString sql = QString("DROP TABLE IF EXISTS t; CREATE TABLE t (id int, v int, w int)%1;")
                          .arg(partitions > 0 ? " PARTITION BY RANGE (id)" : "");
        QStringList indexed{"t"};
        for (int i = 1; i <= partitions; ++i) {
            sql += QString("CREATE TABLE t%1 PARTITION OF t FOR VALUES FROM (%1) TO (%2);").arg(i).arg(i + 1);
            indexed << QString("t%1").arg(i);
        }
        for (const QString& table : version == 10 && partitions > 0 ? indexed.mid(1) : indexed.mid(0, 1)) {
            for (const QString& column : QStringList{"id", "w", "id, w"}.mid(0, indexes)) {
                sql += QString("CREATE INDEX ON %1 (%2);").arg(table, column);
            }
        }
        return sql +
               QString("INSERT INTO t SELECT generate_series(1, %1), 0, 0; ANALYZE t;").arg(std::max(partitions, 1));
    }

    /// The relation and fast-path locks after `sql`.
    QString locksAfter(const QString& sql) {
        const QString count = value("BEGIN; " + sql +
                                    "; SELECT count(*) || ' ' || count(*) FILTER (WHERE fastpath) FROM pg_locks "
                                    "WHERE pid = pg_backend_pid() AND locktype = 'relation' AND relation >= 16384");
        return count + value("ROLLBACK");
    }

    /// Prepares `sql` as `s`, and runs `execute` until the next execution builds the generic plan.
    Result<void> prepareGeneric(const QString& sql, const QString& execute) {
        return m_server->execute(
            "DEALLOCATE ALL; PREPARE s" + sql + ';' +
            (m_version >= 12 ? "SET plan_cache_mode = force_generic_plan" : QString(execute + ';').repeated(5)));
    }

    void comparePlan(const Table& table, const Where& where, const StatementCase& statement) {
        const QString types =
            where.values.isEmpty() ? "" : '(' + QStringList(where.values.size(), "bigint").join(',') + ')';
        const QString verb = statement.statement == StatementKind::Select ? "SELECT v FROM t" : "UPDATE t SET v = 1";
        VERIFY_OK(m_server->execute(
            QString("SET plan_cache_mode = force_%1_plan").arg(isGeneric(statement.plan) ? "generic" : "custom")));
        const auto plan =
            m_server->query(QString("DEALLOCATE ALL; PREPARE s%1 AS %2 WHERE %3; EXPLAIN (FORMAT YAML) EXECUTE s%4")
                                .arg(types, verb, where.clauses.join(" AND "),
                                     types.isEmpty() ? "" : '(' + where.values.join(',') + ')'));
        VERIFY_OK(plan);
        static const QRegularExpression figures("Seq Scan\"(?s:.*?)Relation Name: \"(\\w+)\"|Subplans Removed: (\\d+)");
        QStringList scanned;
        std::size_t removed = 0;
        for (const auto& match : figures.globalMatch(plan->front().front())) {
            scanned << match.captured(1);
            removed += match.captured(2).toUInt();
        }
        scanned.removeAll("");
        const auto pruning = prune(*table.layout, *parseCondition(where.model.join(':')), statement);
        VERIFY_OK(pruning);
        QStringList expected;
        for (const Leaf& leaf : pruning->scanned) {
            expected << table.tableOf(leaf);
        }
        const auto outcome = [&](QStringList tables, std::size_t subplansRemoved) {
            tables.sort();
            return QStringList{table.description + where.model.join(':'), verb, planKey(statement.plan),
                               tables.join(' '), QString::number(subplansRemoved)}
                .join(", ");
        };
        QVERIFY2(outcome(scanned, removed) == outcome(expected, pruning->subplansRemoved),
                 qPrintable("\nserver: " + outcome(scanned, removed) +
                            "\nmodel:  " + outcome(expected, pruning->subplansRemoved)));
    }

private slots:
    void initTestCase() {
        const QString folder = qEnvironmentVariable("BENCHSCOPE_TEST_BINDIR");
        const auto postgres = folder.isEmpty() ? findInstalled("postgres") : programIn(folder, "postgres");
        VERIFY_OK(postgres);
        auto cluster = Cluster::create(*postgres);
        VERIFY_OK(cluster);
        m_cluster = std::move(*cluster);
        VERIFY_OK(
            m_cluster->runWith({{"fsync", "off"}, {"autovacuum", "off"}, {"max_parallel_workers_per_gather", "0"}}));
        m_version = postgres->major;
    }
    void init() {
        auto server = Connection::open(m_cluster->address());
        VERIFY_OK(server);
        m_server = std::move(*server);
    }

    void routesRandomKeysToTheSameTable() {
        std::set<QString> reached;
        for (unsigned seed = 0; seed < 100; ++seed) {
            Dice dice(seed, m_version);
            const Table table(dice);
            VERIFY_OK(table.layout);
            VERIFY_OK(m_server->execute(table.sql));
            for (int row = 0; row < 40; ++row) {
                QStringList key;
                std::generate_n(std::back_inserter(key), table.columns.size(), [&] { return dice.value(); });
                const QString stored =
                    value(QString("INSERT INTO t VALUES (%1) RETURNING tableoid::regclass").arg(key.join(',')));
                const auto leaf = table.layout->route(*parseKey(key.join(':')));
                QVERIFY2(leaf ? stored == table.tableOf(*leaf) : stored.contains("no partition of relation"),
                         qPrintable(table.description + key.join(':') + ": " + stored));
                reached.insert(leaf ? stored : "error");
            }
        }
        QVERIFY(reached.contains("error") && reached.contains("p_1_1") && reached.contains("p_3"));
    }

    void prunesAsExplainShows() {
        if (m_version < 13) {
            QSKIP("up to 11 constraint exclusion prunes as well, and 12.3 crashes on some of these statements");
        }
        // Some releases wrongly prune the default partition past a bound such as (0, MAXVALUE), and so miss this row.
        const bool losesDefault =
            value("CREATE TABLE u (a int, b int) PARTITION BY RANGE (a, b); CREATE TABLE u1 PARTITION OF u DEFAULT;"
                  "CREATE TABLE u2 PARTITION OF u FOR VALUES FROM (0, 0) TO (0, MAXVALUE); INSERT INTO u VALUES (2, 3);"
                  "SELECT count(*) FROM u WHERE a = 2 AND b >= 1") == "0";
        for (unsigned seed = 0; seed < 100 && !QTest::currentTestFailed(); ++seed) {
            Dice dice(seed, m_version);
            const Table table(dice);
            if (losesDefault && table.description.contains(":M")) {
                continue;
            }
            VERIFY_OK(m_server->execute(table.sql));
            for (int query = 0; query < 30 && !QTest::currentTestFailed(); ++query) {
                comparePlan(table, dice.where(table.columns),
                            {m_version, query % 3 == 0 ? StatementKind::Update : StatementKind::Select,
                             query % 2 == 0 ? PlanKind::Custom : PlanKind::GenericReuse});
            }
        }
    }

    void countsTheLocksOfPgLocks_data() {
        QTest::addColumn<int>("partitions");
        QTest::addColumn<int>("indexes");
        for (const auto& [partitions, indexes] : {std::pair{0, 2}, {1, 0}, {3, 3}, {15, 0}, {37, 1}, {150, 2}}) {
            QTest::addRow("%d partitions, %d indexes", partitions, indexes) << partitions << indexes;
        }
    }
    void countsTheLocksOfPgLocks() {
        QFETCH(int, partitions);
        QFETCH(int, indexes);
        VERIFY_OK(m_server->execute(lockedTable(partitions, indexes, m_version)));
        const QStringList statements{"INSERT INTO t VALUES ($1, 0, 0)", "SELECT v FROM t WHERE id = $1",
                                     "UPDATE t SET v = v + 1 WHERE id = $1"};
        for (int kind = 0; kind < statements.size(); ++kind) {
            const QString simple = QString(statements[kind]).replace("$1", "1");
            VERIFY_OK(m_server->execute("RESET ALL; DEALLOCATE ALL; PREPARE s(int) AS " + statements[kind] +
                                        "; EXECUTE s(1)"));
            QStringList held{locksAfter(simple), locksAfter("EXECUTE s(1)")};
            // A connection's first generic plan reads each partition's constraint, under one more lock.
            VERIFY_OK(prepareGeneric("(int) AS " + statements[kind], "EXECUTE s(1)"));
            VERIFY_OK(m_server->execute("EXECUTE s(1)"));
            VERIFY_OK(prepareGeneric("(int) AS " + statements[kind], "EXECUTE s(1)"));
            held << locksAfter("EXECUTE s(1)");
            held << locksAfter("EXECUTE s(1)");
            for (int plan = 0; plan < held.size(); ++plan) {
                const LockCount model = *countLocks(
                    {m_version, static_cast<StatementKind>(kind), static_cast<PlanKind>(plan), partitions, indexes});
                const qint64 fastpath = held[plan].section(' ', 1).toLongLong();
                QVERIFY2(held[plan].section(' ', 0, 0).toLongLong() == model.relation &&
                             (m_version >= 18 ? fastpath <= model.fastpath : fastpath == model.fastpath),
                         qPrintable(simple + ", " + planKeys().at(plan) + ": " + held[plan]));
            }
        }
    }

    void predictsAPreparedTransaction_data() { countsTheLocksOfPgLocks_data(); }
    void predictsAPreparedTransaction() {
        QFETCH(int, partitions);
        QFETCH(int, indexes);
        const QStringList sql{"UPDATE t SET v = 1 WHERE id = $1", "SELECT v FROM t WHERE id = $1"};
        VERIFY_OK(m_server->execute(lockedTable(partitions, indexes, m_version) + "PREPARE u(int) AS " + sql[0] +
                                    "; PREPARE s(int) AS " + sql[1]));
        const QString both = "EXECUTE u(1); EXECUTE s(1);";
        VERIFY_OK(m_server->execute(both.repeated(8)));
        const Run run{.params = {{param::partitions, static_cast<double>(partitions)},
                                 {param::indexes, static_cast<double>(indexes)},
                                 {param::queryMode, "prepared"}},
                      .statements = {{sql[0]}, {sql[1]}}};
        QCOMPARE(locksAfter(both).section(' ', 0, 0).toLongLong(),
                 transactionLocks(runStatements(run, m_version)).value());
    }
};

} // namespace live_server_test

REGISTER_TEST(live_server_test, LiveServerTest)
#include "live_server_test.moc"
