#include "core/charts/history_panel.h"
#include "core/data/keys.h"
#include "core/design/naming.h"
#include "core/import/importer.h"
#include "core/wording/card.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace history_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// One night in twenty loses a tenth to four tenths.
std::vector<double> nightsWithBadOnes(std::size_t count, Noise& noise, std::mt19937& chance) {
    std::vector<double> values(count);
    for (double& value : values) {
        value = 1000 * noise() * (chance() % 20 == 0 ? 0.9 - 0.01 * static_cast<double>(chance() % 30) : 1);
    }
    return values;
}

/// As the runner leaves them: two repeats a night, of a new commit.
Runs nightly(const std::vector<double>& rates) {
    Runs runs;
    for (int night = 0; const double tps : rates) {
        for (const double repeat : {0.999, 1.001}) {
            Run& run = addRun(runs, {{param::variant, "master"}, {param::clients, 4.0}}, tps * repeat);
            run.job = "nightly/point/1";
            run.provenance.date = QDate(2026, 3, 1).addDays(night).toString(Qt::ISODate) + "T23:59:00Z";
            run.provenance.facts = {{fact::build, QString("b%1").arg(night)},
                                    {fact::commit, QString("c%1").arg(night)},
                                    {fact::kernel, "6.1"}};
        }
        ++night;
    }
    return runs;
}

History onlyHistory(const Runs& runs) {
    return historiesOf(refsOf(runs), alongDate, metricOf("tps")).at(0);
}

QStringList datesIn(const QByteArray& table) {
    QStringList dates;
    const Imported imported = importBytes(table, "nights.csv").value();
    for (const Run& run : imported.runs) {
        dates << run.provenance.date;
    }
    return dates;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT
private slots:
    void aFlatHistoryWithBadNightsRaisesFewAlarms() {
        Noise noise(0.02, 1);
        std::mt19937 chance(2);
        for (const std::size_t nights : {8, 15, 30, 100, 365}) {
            int alarms = 0;
            for (int trial = 0; trial < 1000; ++trial) {
                alarms += levelsOf(nightsWithBadOnes(nights, noise, chance), 0.03).stretches.size() > 1 ? 1 : 0;
            }
            qInfo("%zu nights: %d alarms in 1000", nights, alarms);
            QVERIFY(alarms <= 50);
        }
    }

    void aStepOfAtLeastATwentiethIsDated() {
        Noise noise(0.02, 3);
        std::mt19937 chance(4);
        std::array<int, 4> within{};
        for (int trial = 0; trial < 1000; ++trial) {
            std::vector<double> values = nightsWithBadOnes(100, noise, chance);
            const int night = 20 + trial % 60;
            std::for_each(values.begin() + night, values.end(), [](double& value) { value *= 0.95; });

            const std::vector<Level> levels = levelsOf(values, 0.03).stretches;
            for (int days = 0; days < std::ssize(within); ++days) {
                within.at(days) +=
                    levels.size() == 2 && std::abs(static_cast<int>(levels.back().begin) - night) <= days ? 1 : 0;
            }
        }
        qInfo("of 1000 steps, dated to within 0, 1, 2, 3 nights: %d, %d, %d, %d", within[0], within[1], within[2],
              within[3]);
        QVERIFY(within[2] >= 900);
    }

    void theCardSaysWhenHowMuchAndWhichCommits() {
        Runs runs = nightly({1000, 1002, 998, 700, 1001, 999, 900, 901, 899, 900});
        nameFactors(runs);
        const std::vector<Answer> answers = answersOf(runs);
        QCOMPARE(answers.size(), 1U);

        const Card card = cardOf(answers.front());
        QCOMPARE(card.headline, "tps fell by 10% on 2026-03-07, from 1000 tps to 900 tps");
        QCOMPARE(card.why, "The cause most likely lies in the commits c5..c6.");
        QCOMPARE(card.table.rows.size(), 2U);

        const ChartSpec chart = historyFigure(runs, {}).at(0).charts.at(0);
        QCOMPARE(chart.series.front().points.size(), 10U);
        QVERIFY(chart.series.back().origin == Origin::Modelled);
        QCOMPARE(chart.rules.at(0).value, chart.series.front().points.at(6).x);
    }

    void anotherMachineOrSettingBreaksTheSeries() {
        for (const auto field : {&Provenance::facts, &Provenance::settings}) {
            Runs runs = nightly({1000, 1002, 998, 1001, 999, 700, 701, 699, 700, 702});
            for (Run& run : runs | std::views::drop(10)) {
                (run.provenance.*field)[field == &Provenance::facts ? fact::kernel : "work_mem"] = "7";
            }
            nameFactors(runs);

            const std::vector<History> histories = historiesOf(refsOf(runs), alongDate, metricOf("tps"));
            QCOMPARE(histories.size(), 2U);
            QVERIFY(histories.front().changes.empty() && histories.front().newest->verdict == Verdict::Same);
            QVERIFY(histories.back().line.hasEnded && !histories.back().newest);
        }
    }

    void theNewestIsJudgedByTheLevelBeforeIt() {
        const auto verdictOn = [](const std::vector<double>& rates) {
            return onlyHistory(nightly(rates)).newest.value().verdict;
        };
        QCOMPARE(verdictOn({1000, 1010, 990, 1005, 900}), Verdict::Slower);
        QCOMPARE(verdictOn({1000, 1010, 990, 600, 1005, 995}), Verdict::Same);
        QCOMPARE(verdictOn({1000, 1010, 990, 800, 805, 795, 801}), Verdict::Same);
        QCOMPARE(verdictOn({1000, 1100, 900, 1050, 950, 940}), Verdict::Unknown);
        QCOMPARE(verdictOn({1000, 1010, 0}), Verdict::Slower);
        QVERIFY(onlyHistory(nightly({1000, 1010, 990, 1005, 995, 600})).changes.empty());
        QVERIFY(!onlyHistory(nightly({1000, 1010, 990, 500})).newest);
    }

    void aTableKeepsItsDatesHoweverTheyAreSpelt_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::newRow("ISO") << QByteArray("2026-03-04") << QByteArray("2026-03-14");
        QTest::newRow("slashes") << QByteArray("2026/3/4") << QByteArray("2026/3/14");
        QTest::newRow("points") << QByteArray("04.03.2026") << QByteArray("14.03.2026");
        QTest::newRow("month first") << QByteArray("3/4/2026") << QByteArray("3/14/2026");
        QTest::newRow("day first") << QByteArray("04/03/26") << QByteArray("14/03/26");
        QTest::newRow("names") << QByteArray("4 Mar 2026") << QByteArray("14 March 2026");
        QTest::newRow("compact") << QByteArray("20260304") << QByteArray("20260314");
        QTest::newRow("spreadsheet") << QByteArray("46085") << QByteArray("46095");
        QTest::newRow("Unix time") << QByteArray("1772582400") << QByteArray("1773446400");
    }

    void aTableKeepsItsDatesHoweverTheyAreSpelt() {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QCOMPARE(datesIn("Date,tps\n" + first + ",100\n" + second + ",101\n,102\n"),
                 QStringList({"2026-03-04", "2026-03-14", "2026-03-14"}));
    }

    void datesThatCanBeReadTwoWaysAreNotGuessed() {
        const Imported imported = importBytes("date,tps\n03/04/2026,100\n03/05/2026,101\n", "nights.csv").value();
        QCOMPARE(imported.runs.at(0).provenance.date, "");
        VERIFY_CONTAINS(imported.leftOut.at(0).cause, "the day or the month first");
    }
};

} // namespace history_test

REGISTER_TEST(history_test, HistoryTest)
#include "history_test.moc"
