#include "core/bench/builds/perf.h"
#include "core/data/keys.h"
#include "core/platform/process.h"
#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace run_profile_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// With many digits, a square root keeps the server busy in one function that even a stripped build names.
const QByteArray roots = "duration = 2\nwarmup = 1\nquery_mode = 'extended'\n[variables]\ndigits = [1, 3000]\n"
                         "[[scripts]]\nsql = 'SELECT sqrt(round(2, CAST(:digits AS int))) > 1'";

QStringList functionsIn(const Outcome& why) {
    QStringList names;
    for (const QJsonValue& gap : why.json()["gaps"].toArray()) {
        if (gap["kind"] == "function") {
            names << gap["name"].toString();
        }
    }
    return names;
}

} // namespace

class RunProfileTest : public QObject {
    Q_OBJECT
private slots:
    void everyRunKnowsWhatATransactionCosts() {
        const BenchFolder folder;
        const Outcome outcome = folder.run("schema = 'history'\npartitions = 1\nduration = 2\nwarmup = 1\n"
                                           "[[scripts]]\nsql = 'INSERT INTO history VALUES (1)'");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));

        // An INSERT and its commit are two records, and the one backend works for a part of each transaction's time.
        const Run run = folder.runs().at(0);
        COMPARE_NEAR(run.metrics.at(cost::walRecords), 2, 0.2);
        COMPARE_NEAR(run.metrics.at(cost::walBytes), 100, 30);
        QVERIFY(run.metrics.at(cost::cpuUs) > 1 && run.metrics.at(cost::cpuUs) < 2000 * *run.latencyAvgMs);
        QVERIFY(run.metrics.at(cost::bufferHits) >= 1 && run.metrics.at(cost::pageImages) < 0.1);
        QVERIFY(run.metrics.at(cost::switches) > 0 && run.metrics.at(cost::ioCalls) > 0);
    }

    void runPrintsWhatWasRecordedWithOrWithoutAStudy() {
        const BenchFolder folder;
        const QByteArray experiment = "duration = 2\n[[scripts]]\nsql = 'SELECT 1'";
        const QJsonObject printed = folder.run(experiment, {"--format", "json"}).json();
        const QJsonObject shown = runProgram({"show", folder.study(), "--format", "json"}).json();
        QVERIFY(!shown["runs"][0]["lanes"].toObject().isEmpty());
        QCOMPARE(printed["runs"][0]["lanes"], shown["runs"][0]["lanes"]);
        QCOMPARE(printed["answers"], shown["answers"]);

        const QStringList unstored{"run", folder.path("trial.toml"), "--format", "json"};
        QVERIFY(!runProgram(unstored, {}, folder.environment).json().value("runs")[0]["lanes"].toObject().isEmpty());
    }

    void withoutPerfNothingStarts() {
        BenchFolder folder;
        folder.environment.insert("PATH", folder.makeFolder("no-programs"));
        const Outcome outcome = folder.run(roots, {"--profile"});
        QCOMPARE(outcome.err, "benchscope: a profile needs perf, which is not installed (apt install linux-perf)\n");
        QVERIFY(outcome.status != 0 && !QFile::exists(folder.study()));
    }

    void perfCompressesOnlyIfItCan_data() {
        QTest::addColumn<QByteArray>("feature");
        QTest::addColumn<bool>("compresses");
        QTest::newRow("with zstd") << QByteArray("zstd: [ on  ]") << true;
        QTest::newRow("without") << QByteArray("zstd: [ OFF ]") << false;
    }
    void perfCompressesOnlyIfItCan() {
        QFETCH(QByteArray, feature);
        QFETCH(bool, compresses);
        const QTemporaryDir programs;
        const QString script =
            writeFile(programs.filePath("perf"), "#!/bin/sh\necho 'zlib: [ on  ] " + feature + "'\n");
        QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);

        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", programs.path().toUtf8());
        const auto perf = bench::Perf::find();
        qputenv("PATH", path);

        VERIFY_OK(perf);
        QCOMPARE(perf->recordCommand({.file = "perf.data"}).contains("-z"), compresses);
    }

    void aProfileNamesTheFunction() {
        if (const auto perf = bench::Perf::find(); !perf) {
            QSKIP(qPrintable(perf.error().cause));
        }

        const BenchFolder folder;
        QCOMPARE(folder.run(roots).status, 0);
        const Outcome added = folder.run(roots, {"--profile", "--resume"});
        QVERIFY2(added.status == 0, qPrintable(added.err));
        VERIFY_CONTAINS(added.err, "Run 2 of 2");
        VERIFY_CONTAINS(added.out.simplified(), "of the added CPU time is in ");
        QCOMPARE(folder.leftovers(), QStringList());

        // The samples and the scheduler count the same time.
        const Runs runs = folder.runs();
        QCOMPARE(std::ranges::count(runs, true, &Run::profiled), 2);
        const ProfileFacts facts = runs.back().profile.value();
        COMPARE_NEAR(std::log(facts.samples * facts.period / *facts.transactions / runs.back().metrics.at(cost::cpuUs)),
                     0, 1);

        const QJsonArray points = runProgram({"show", folder.study(), "--format", "json"}).json()["points"].toArray();
        QCOMPARE(points.size(), 2);
        QCOMPARE(points[0]["runs"].toArray().size(), 1);

        const Outcome why = runProgram({"why", folder.study(), "--by", "digits", "--format", "json"});
        QVERIFY2(functionsIn(why).mid(0, 3).join(u' ').contains(QRegularExpression("sqrt|_var")), qPrintable(why.out));

        for (const QString file : {"flame.svg", "flame.png", "flame.pdf", "flame.csv", "stacks.folded"}) {
            QCOMPARE(runProgram({"export", folder.study(), "--chart", "flame", "-o", folder.path(file)}).status, 0);
        }
        VERIFY_CONTAINS(readFile(folder.path("flame.svg")), "<title>numeric_sqrt\n");
        VERIFY_CONTAINS(readFile(folder.path("stacks.folded")), ";PostgresMain;");

        // A table of the runs must not turn the profiled ones into repeats.
        const QByteArray table = runProgram({"show", folder.study(), "--format", "csv"}).out.toUtf8();
        const QJsonArray again = runProgram({"show", "-", "--format", "json"}, table).json()["points"].toArray();
        QCOMPARE(again.at(0)["runs"].toArray().size(), 1);
    }
};

} // namespace run_profile_test

REGISTER_TEST(run_profile_test, RunProfileTest)
#include "run_profile_test.moc"
