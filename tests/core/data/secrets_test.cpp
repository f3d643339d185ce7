#include "core/data/run_json.h"
#include "core/data/secrets.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

namespace secrets_test {

using namespace benchscope;

namespace {

/// All that a study would store of the run.
QString stored(Run run) {
    removeSecrets(run);
    return QJsonDocument(toJson(run)).toJson() + (run.detail ? run.detail->output : QString());
}

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void cleansSql_data() {
        QTest::addColumn<QString>("sql");
        const QStringList statements{
            "CREATE ROLE a PASSWORD 'hunter2';",
            "alter user a with encrypted password\n  E'hun\\'ter2 hunter2' valid until 'infinity';",
            "CREATE ROLE a PASSWORD 'it''s; hunter2';",
            "CREATE ROLE a PASSWORD $pw$x\nhunter2$pw$;",
            "CREATE ROLE a PASSWORD 'x'\n'hunter2';",
            "CREATE USER MAPPING FOR a SERVER s OPTIONS (user 'carol', \"password\" 'hunter2');",
            "CREATE SERVER s FOREIGN DATA WRAPPER postgres_fdw OPTIONS (host 'acme.test', dbname 'shop');",
            "SELECT dblink_connect('host=acme.test user=carol password=hunter2');",
            "SELECT dblink_connect('dbname = shop host = acme.test password = hunter2 user = carol');",
            "SELECT dblink_connect('dbname=shop password=''top hunter2''');",
            "CREATE SUBSCRIPTION s CONNECTION 'postgresql://carol:a@b/hunter2@acme.test:5433/shop' PUBLICATION p;",
            "DO $$BEGIN EXECUTE 'CREATE ROLE a PASSWORD ''hunter2'''; END$$;",
            "SELECT format('CREATE ROLE a PASSWORD %L', 'hunter2') \\gexec",
            "SELECT 'CREATE ROLE a PASSWORD ' || quote_literal('hunter2') \\gexec",
            "UPDATE users SET password = 'hunter2';",
            "\\shell PGPASSWORD=hunter2 PGHOST=acme.test psql",
            "COPY t FROM PROGRAM 'curl https://me:hunter2@example.test/t.csv';",
            "COPY t FROM '/home/carol/t.csv'; LOAD '/Users/carol/m.so';",
            "LOAD '" + QDir::homePath() + "/m.so';"};
        for (const QString& sql : statements) {
            QTest::newRow(qPrintable(sql.simplified())) << sql;
        }
    }
    void cleansSql() {
        QFETCH(QString, sql);
        const QString clean = withoutSecrets(sql + "\nSELECT 'the next statement';");
        QVERIFY2(!clean.contains(QRegularExpression("ter2|carol|acme|'/")), qPrintable(clean));
        VERIFY_CONTAINS(clean, "\nSELECT 'the next statement';");
        QVERIFY2(holdsBlank(clean), qPrintable(clean));
        QCOMPARE(withoutSecrets(clean), clean);
    }

    void leavesOrdinarySqlAlone_data() {
        QTest::addColumn<QString>("sql");
        for (const char* sql : {"SELECT * FROM metrics WHERE host='web1' AND port = 80 AND \"user\" = 'bob';",
                                "UPDATE t SET a = 1, host = 'web1';",
                                "SELECT 'password', 'x' FROM users u JOIN old o ON u.password = o.password AND true;",
                                "CREATE TABLE users (password text, host text); /*** a note ***/",
                                "SET password_encryption = 'md5'; ALTER ROLE a PASSWORD NULL;",
                                "SELECT '/var/homework/a', '/rooted', a ~ 'b';"}) {
            QTest::newRow(sql) << sql;
        }
    }
    void leavesOrdinarySqlAlone() {
        QFETCH(QString, sql);
        QCOMPARE(withoutSecrets(sql), sql);
        QVERIFY(!holdsBlank(sql));
    }

    void cleansCommands_data() {
        QTest::addColumn<QStringList>("words");
        const std::vector<QStringList> commands{{"-h", "acme.test", "-U", "carol"},
                                                {"-hacme.test", "-nUcarol"},
                                                {"--host=acme.test", "--username", "carol"},
                                                {"--hos", "acme.test", "--user=carol"},
                                                {"host=acme.test password='top hunter2' user=carol"},
                                                {"--dbname=host=acme.test password=a&b;'hunter2"},
                                                {"-dhost=acme.test user=carol"},
                                                {"host=acme.test password=*** hunter2'"},
                                                {"postgresql://carol:top;hunter2@acme.test/shop"},
                                                {"postgresql://carol:top hunter2@acme.test/shop"},
                                                {"postgresql://carol:hunter2"},
                                                {"postgres:///shop?host=acme.test&user=carol&password=hunter2"},
                                                {"-D", "db_password=hunter2"},
                                                {"-f", "/home/carol/load.sql"}};
        for (const QStringList& words : commands) {
            QTest::newRow(qPrintable(words.join(' '))) << words;
        }
    }
    void cleansCommands() {
        QFETCH(QStringList, words);
        const QString text = stored({.provenance = {.command = QStringList{"pgbench", "-c", "4"} + words}});
        QVERIFY2(!text.contains(QRegularExpression("hunter2|carol|acme")), qPrintable(text));
        VERIFY_CONTAINS(text, "\"4\"");
    }

    void followsAPasswordThroughAVariable() {
        Run run{.params = {{"word", QString("hunter2")}, {"rows", 1000.0}, {"pass", 2.0}},
                .failure = "syntax error at or near \"hunter2\"",
                .job = "trial/1/1",
                .provenance = {.command = {"pgbench", "-D", "word=hunter2", "shop"},
                               .scripts = {{"a.sql", "ALTER ROLE a PASSWORD ':word';"}}}};
        QVERIFY2(!stored(run).contains("hunter2"), qPrintable(stored(run)));

        removeSecrets(run);
        QCOMPARE(describe(run.params), "pass=2, rows=1000, word=***");
        QCOMPARE(run.provenance.scripts.front().text, "ALTER ROLE a PASSWORD ':word';");
    }

    void cleansWhatLibpqSays() {
        Run run{.failure = "connection to server at \"acme.test\" (192.0.2.7), port 5432 failed: FATAL:  password "
                           "authentication failed for user \"carol\"",
                .detail =
                    std::make_shared<RunDetail>(RunDetail{.output = "role \"carol\" may not log in to acme.test"})};
        QVERIFY2(!stored(run).contains(QRegularExpression("carol|acme|192")), qPrintable(stored(run)));
        VERIFY_CONTAINS(stored(run), "authentication failed");
    }

    void differentHostsStayDifferent() {
        const auto options = [](const QString& host) {
            Run run{.params = {{"options", "-h " + host}}};
            removeSecrets(run);
            return *textParam(run.params, "options");
        };
        QVERIFY(!options("replica1").contains("replica1"));
        QVERIFY(options("replica1") != options("replica2"));
        QCOMPARE(options(options("replica1").mid(3)), options("replica1"));
    }
};

} // namespace secrets_test

REGISTER_TEST(secrets_test, SecretsTest)
#include "secrets_test.moc"
