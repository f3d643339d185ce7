#include "core/analysis/comparison.h"
#include "core/data/run_json.h"
#include "core/design/naming.h"
#include "core/design/series.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace design_test {

using namespace benchscope;

namespace {

Run& add(Runs& runs, const QString& params, double tps = 100) {
    return test::addRun(runs, parseParams(params.split(u' ')).value(), tps);
}

Run& addOwn(Runs& runs, const QString& params, const QString& build, double tps = 100) {
    Run& run = add(runs, params, tps);
    run.job = "job";
    run.provenance.facts["build"] = build;
    return run;
}

QStringList pointNames(Runs& runs) {
    nameFactors(runs);
    QStringList names;
    for (const DesignPoint& point : designPoints(refsOf(runs))) {
        names << QString("%1 x%2").arg(describe(point.params)).arg(point.repeats.size());
    }
    return names;
}

} // namespace

class DesignTest : public QObject {
    Q_OBJECT
private slots:
    void namesWhatTellsEqualParametersApart() {
        const auto secondPoint = [](const std::function<void(Run&)>& change) {
            Runs runs;
            for (const double tps : {100, 101, 102}) {
                Run& run = addOwn(runs, "clients=1", "aaa", tps);
                run.provenance.scripts = {{"a.sql", "SELECT 1;\n"}};
                run.provenance.setupSql = "CREATE TABLE t ()";
            }
            change(runs.back());
            return pointNames(runs).value(1);
        };

        QCOMPARE(secondPoint([](Run&) {}), "");
        QCOMPARE(secondPoint([](Run& run) { run.provenance.scripts[0].text = "SELECT 2;"; }),
                 "1 client, script_text=2 x1");
        QCOMPARE(secondPoint([](Run& run) { run.provenance.facts["build"] = "bbb"; }), "1 client, build=bbb x1");
        QCOMPARE(secondPoint([](Run& run) { run.provenance.facts.erase("build"); }), "1 client x1");
        QCOMPARE(secondPoint([](Run& run) { run.provenance.settings["jit"] = "off"; }), "1 client, jit=off x1");
        QCOMPARE(secondPoint([](Run& run) { run.provenance.setupSql += ";ANALYZE"; }), "1 client, data=2 x1");
        QCOMPARE(secondPoint([](Run& run) { run.name = "cold"; }), "1 client, run_name=cold x1");
    }

    void aWarmUpCopyIsNoOtherScript() {
        Runs runs;
        addOwn(runs, "clients=1", "aaa").provenance.scripts = {{"a.sql", "SELECT 1;\n"}};
        addOwn(runs, "clients=1", "aaa").provenance.scripts = {
            {"a.sql", "\\if :warmup_now < 1\n-- a\nb\nc\nSELECT 1;\n\\else\nSELECT 1;\n\\endif\n"}};
        QCOMPARE(pointNames(runs), {"1 client x2"});
    }

    void twoBuildsAreNoCurve() {
        Runs runs;
        addOwn(runs, "variant=patched clients=1", "aaa");
        addOwn(runs, "variant=patched clients=2", "bbb");
        addOwn(runs, "variant=patched clients=4", "ccc");
        nameFactors(runs);
        QCOMPARE(seriesAlong(runs, "clients").size(), 3U);
    }

    void comparesEachBuildOfAVariantByItself() {
        Runs runs;
        addOwn(runs, "variant=master", "aaa", 100);
        addOwn(runs, "variant=patched", "bbb", 50);
        addOwn(runs, "variant=patched", "ccc", 200);
        nameFactors(runs);

        const auto points = compareRuns(refsOf(runs), {}).value().candidates.front().comparisons;
        QCOMPARE(points.size(), 2U);
        QCOMPARE(textParam(points[1].at, "build").value(), "ccc");
        COMPARE_NEAR(points[0].ratio->value, 0.5, 1e-9);
        COMPARE_NEAR(points[1].ratio->value, 2, 1e-9);
    }

    void derivedParametersAreNeverKept() {
        Runs runs;
        addOwn(runs, "clients=1", "aaa");
        addOwn(runs, "clients=1", "bbb");
        const QString before = fingerprint(runs[0]);
        nameFactors(runs);
        QCOMPARE(fingerprint(runs[0]), before);

        const Run back = runFromJson(toJson(runs[0])).value();
        QVERIFY(back.params == (Params{{"clients", 1.0}}) && back.name.isEmpty());
    }

    void ordersLevels_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("ordered");
        QTest::newRow("sizes") << "mem" << "128MB 1GB 0 16MB" << "0 16MB 128MB 1GB";
        QTest::newRow("times") << "wait" << "1min 200ms 5s" << "200ms 5s 1min";
        QTest::newRow("versions by their spelling") << "v" << "3.10 3.9 3.11" << "3.9 3.10 3.11";
        QTest::newRow("versions by their name") << "kernel" << "6.12 6.8 5.15" << "5.15 6.8 6.12";
        QTest::newRow("3.1 is not 3.10") << "v" << "3.10 3.1" << "3.1 3.10";
        QTest::newRow("fractions") << "share" << "0.5 0.10 0.25" << "0.10 0.25 0.5";
        QTest::newRow("words") << "mode" << "on auto off" << "on auto off";
    }
    void ordersLevels() {
        QFETCH(QString, key);
        QFETCH(QString, given);
        Runs runs;
        for (const QString& level : given.split(u' ')) {
            add(runs, key + u'=' + level);
        }

        const Factor factor = factorOf(refsOf(runs), key);
        QTEST(factor.levels.join(u' '), "ordered");
        QStringList alongAxis;
        for (const SeriesPoint& point : seriesPoints(seriesAlong(runs, factor).front(), "tps")) {
            alongAxis << factor.levelAt(point.x);
        }
        QCOMPARE(alongAxis, factor.levels);
    }

    void aGridComparesBothSettings() {
        Runs runs;
        for (const char* point :
             {"buffers=16MB sync=on", "buffers=16MB sync=off", "buffers=1GB sync=on", "buffers=1GB sync=off"}) {
            add(runs, point).pair = "round";
        }
        QCOMPARE(designsOf(runs).front().compared, (QStringList{"buffers", "sync"}));
        QCOMPARE(surveyComparisons(runs).size(), 2U);
    }

    void aPointIsTheGeometricMeanOfItsRepeats() {
        Runs runs;
        add(runs, "clients=1", 100);
        add(runs, "clients=1", 400);
        COMPARE_NEAR(designPoints(refsOf(runs)).front().mean("tps").value(), 200, 1e-9);
        COMPARE_NEAR(seriesPoints(seriesAlong(runs, "clients").front(), "tps").front().mean(), 200, 1e-9);
    }

    void smallEqualFiguresAreNoCopies() {
        const Runs runs(2, Run{.latencyAvgMs = 0.0001234});
        QCOMPARE(designPoints(refsOf(runs)).at(0).repeats.size(), 2);
    }
};

} // namespace design_test

REGISTER_TEST(design_test, DesignTest)
#include "design_test.moc"
