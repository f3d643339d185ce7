#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QJsonArray>

namespace analysis_commands_test {

using namespace benchscope::test;

namespace {

/// Repeated rows are repeats: the patch gains 20% with 1 client and loses 20% with 8.
const QByteArray repeats =
    "variant,clients,tps\n"
    "patched,1,1200\npatched,1,1212\npatched,1,1190\nmaster,1,1000\nmaster,1,1010\nmaster,1,992\n"
    "patched,8,4000\npatched,8,4030\npatched,8,3975\nmaster,8,5000\nmaster,8,5040\nmaster,8,4955\n";

Outcome run(const QString& line, const QByteArray& input = {}) {
    return runProgram(line.split(' '), input);
}

} // namespace

class AnalysisCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void fitsGrowthWithABudget() {
        const Outcome outcome =
            run("fit reference:partitions --x partitions --y update_latency --budget 2ms --format json");
        QCOMPARE(outcome.status, 0);
        const QJsonArray fits = outcome.json()["fits"].toArray();
        QCOMPARE(fits[0]["series"]["variant"], "unpartitioned");
        QCOMPARE(fits[0]["budget"]["extrapolated"], true);
        QCOMPARE(fits[1]["pieces"][0]["law"], "linear");
        QCOMPARE(fits[1]["pieces"][1]["from"], 800);
        COMPARE_NEAR(fits[1]["pieces"][1]["error"].toDouble(), 0.064, 0.001);
        COMPARE_NEAR(fits[1]["budget"]["largest"].toDouble(), 337, 5);
        QCOMPARE(fits[1]["budget"]["extrapolated"], false);

        const QString fit = "fit reference:partitions --x scale --y select_latency --budget ";
        VERIFY_CONTAINS(run(fit + "200us").out.simplified(), "A budget of 0.2 ms holds up to about scale 19");
        QCOMPARE(run(fit + "0.0002s").out, run(fit + "0.2").out);
    }

    void fitsScalability() {
        const Outcome outcome = run("fit reference:clients --x clients --y tps --format json");
        const QJsonArray fits = outcome.json()["fits"].toArray();
        const QJsonValue patched = fits[fits[0]["series"]["variant"] == "patched" ? 0 : 1];
        COMPARE_NEAR(patched["usl"]["peak_clients"].toDouble(), 69, 0.5);
        QCOMPARE(patched["knee_clients"], 16);
        VERIFY_CONTAINS(outcome.err, "debug output");
        VERIFY_CONTAINS(run("fit reference:clients --x clients --y tps --format csv").out, "series,knee,lambda");
    }

    void comparesRepeatedRows() {
        const Outcome outcome = run("compare - --by variant --format json", repeats);
        QCOMPARE(outcome.status, 0);
        const QJsonArray points = outcome.json()["comparisons"].toArray();
        QCOMPARE(points.size(), 2);
        QCOMPARE(points[0]["at"], QJsonObject({{"clients", 1}}));
        QCOMPARE(points[0]["baseline"], "master");
        QCOMPARE(points[0]["verdict"], "faster");
        QCOMPARE(points[1]["verdict"], "slower");
        QVERIFY(points[1]["low"].toDouble() < 0.8 && 0.8 < points[1]["high"].toDouble());
        VERIFY_CONTAINS(run("compare - --by variant", repeats).out.simplified(),
                        "patched gives 19.9% lower tps than master, at 8 clients");
    }

    void keepsPairsThroughCsv() {
        const QByteArray drifting = "variant,pair,tps\na,1,100\nb,1,110\nb,2,132\na,2,120\na,3,140\nb,3,155\n";
        for (const QByteArray& table : {drifting, run("show - --format csv", drifting).out.toUtf8()}) {
            const QJsonValue point =
                run("compare - --by variant --format json", table).json()["comparisons"].toArray().at(0);
            QCOMPARE(point["pairs"], 3);
            QCOMPARE(point["verdict"], "faster");
        }
    }

    void takesATablesOwnHeadings() {
        const QByteArray builds = "build,tps_ex\nold,100\nnew,110\n";
        QCOMPARE(run("compare - --by build --metric tps_ex --format json", builds).json()["by"], "variant");
        const QByteArray sizes = "Rows,latency\n10,1\n20,2\n40,4\n80,8.1\n";
        VERIFY_CONTAINS(run("fit - --x Rows --y latency", sizes).out, "average latency grows linearly to rows 80");
    }

    void singleRunsHaveNoInterval() {
        const Outcome outcome = run("compare reference:clients --by variant --format json");
        QCOMPARE(outcome.status, 0);
        const QJsonObject point = outcome.json()["comparisons"].toArray().at(4).toObject();
        COMPARE_NEAR(point["ratio"].toDouble(), 17.07, 0.005);
        QCOMPARE(point["verdict"], "unknown");
        QVERIFY(!point.contains("low") && !point.contains("high"));
    }

    void gatesOnAVerdict() {
        const Outcome tripped = run("compare - --by variant --fail-on slower", repeats);
        QCOMPARE(tripped.status, 1);
        VERIFY_CONTAINS(tripped.out, "slower");
        QCOMPARE(run("compare - --by variant --fail-on slower --margin 30%", repeats).status, 0);
        QCOMPARE(run("compare reference:clients --by variant --fail-on slower,unknown").status, 1);
    }

    void showsStallsOfEachRun() {
        QByteArray progress;
        for (int second = 1; second <= 20; ++second) {
            progress += QString("progress: %1.0 s, %2 tps, lat 1.000 ms stddev 0.100\n")
                            .arg(second)
                            .arg(second == 5 || second == 6 || second == 12 ? "0.0" : "900.0")
                            .toUtf8();
        }
        const QJsonValue stalls = run("show - --format json", progress).json()["runs"].toArray().at(0)["stalls"];
        QCOMPARE(stalls["episodes"], 2);
        QCOMPARE(stalls["longest_s"], 2);
        QCOMPARE(stalls["share"], 0.15);
    }

    void refusesAWrongCall_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* line, const char* words) { QTest::newRow(line) << line << words; };
        row("fit reference:clients reference:partitions", "--x PARAM");
        row("fit reference:clients --x colour --y tps", "the parameters are: variant");
        row("fit reference:clients --x clients --y p99_ms", "the metrics are: tps");
        row("fit reference:clients --x variant --y tps", "a number for \"variant\"");
        row("fit reference:clients --x clients --y tps --budget 2ms", "needs a latency");
        row("fit reference:partitions --x scale --y update_latency --budget 2,5ms", "needs a time");
        row("compare reference:clients", "--by PARAM");
        row("compare reference:clients --by variant --baseline master", "are: ");
        row("compare reference:clients --by partitions", "nothing to compare");
        row("compare reference:clients --by variant --margin 0.05", "needs a percentage");
        row("compare reference:clients --by variant --fail-on worse", "takes slower");
    }
    void refusesAWrongCall() {
        QFETCH(QString, line);
        QFETCH(QString, words);
        const Outcome outcome = run(line);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, words);
    }

    void fitsAlongTheRunsOwnAxis() {
        const QString json = " --format json";
        QCOMPARE(run("fit reference:partitions --budget 5ms" + json).json(),
                 run("fit reference:partitions --x partitions --y latency_avg_ms --budget 5ms" + json).json());
        QCOMPARE(run("fit reference:clients" + json).json().value("fits")[0]["y"], "tps");

        const QByteArray rising = "clients,tps\n1,100\n4,300\n";
        VERIFY_CONTAINS(run("fit -", rising).out, "≥ 4");
        QVERIFY(!run("fit - --format csv", rising).out.contains("≥"));
    }

    void comparesByTheOnlyParameterThatVaries() {
        const Outcome outcome = run("compare -", "clients,variant,tps\n8,master,100\n8,patched,150\n");
        VERIFY_CONTAINS(outcome.out, "patched gives 50% higher tps than master");
    }

    void anExtrapolationIsSaidWithTwoDigits() {
        const QByteArray linear = "partitions,latency_avg_ms\n100,1\n200,2\n400,4\n800,8\n";
        VERIFY_CONTAINS(run("fit - --budget 137ms", linear).out.simplified(), "about 13000 partitions; this is an");
    }

    void aBudgetIsNotExtrapolatedToMoreLoad() {
        const QByteArray light = "rate,tps,p99_ms\n1000,1000,1.1\n2000,2000,1.3\n4000,4000,2\n6000,6000,3.9\n";
        const auto budget = [](const QByteArray& table) {
            return run("fit - --x rate --y p99_ms --budget 10ms --format json", table).json().value("fits")[0];
        };
        QCOMPARE(budget(light)["budget"]["largest"], 6000);
        QCOMPARE(budget(light)["budget"]["extrapolated"], false);

        // A rate that was not reached is not held, whatever its latency, and takes no part in the law.
        const QJsonValue overloaded = budget(light + "9000,7000,9\n12000,7000,4000\n");
        QCOMPARE(overloaded["budget"]["largest"], 6000);
        QCOMPARE(overloaded["pieces"].toArray().last().toObject()["to"], 6000);
    }

    void impossibleClientsAndRatesGiveNoKnee() {
        const Outcome slips = run("show -", "clients,tps\n-4,900\n1,100\n2,200\n4,400\n1e308,5\n");
        QCOMPARE(slips.status, 0);
        VERIFY_CONTAINS(slips.out, "still rising at 4 clients");
        QVERIFY(!slips.out.contains("0000000000"));

        const QJsonValue idle =
            run("fit - --x clients --y tps --format json", "clients,tps\n1,0\n2,0\n4,0\n8,0\n").json().value("fits")[0];
        QCOMPARE(idle["stops_scaling"], false);
        QVERIFY(idle["knee_clients"].isUndefined() && idle["notes"].toArray().isEmpty());
    }
};

} // namespace analysis_commands_test

REGISTER_TEST(analysis_commands_test, AnalysisCommandsTest)
#include "analysis_commands_test.moc"
