#include "core/charts/flame.h"
#include "core/charts/overview.h"
#include "core/charts/profile_panels.h"
#include "core/data/keys.h"
#include "core/report/why_report.h"
#include "core/wording/card.h"
#include "core/wording/profile_words.h"
#include "tests/support/checks.h"
#include "tests/support/profiles.h"
#include "tests/support/registry.h"

namespace why_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

std::vector<Gap> gapsOf(const Runs& measured) {
    const Runs runs = withProfiledAsRepeats(measured);
    return gapsBetween(sidePairs(refsOf(runs), param::variant).value().at(0)).value().gaps;
}

QString namesOf(const std::vector<Gap>& gaps) {
    QStringList names;
    std::ranges::transform(gaps, std::back_inserter(names), &Gap::name);
    return names.join(u' ');
}

Runs sidesOf(const QString& before, const QString& after) {
    Runs runs;
    addProfile(runs, {{param::variant, "old"}}, before);
    addProfile(runs, {{param::variant, "new"}}, after);
    return runs;
}

/// 300 functions whose shares fall off as they do in a server, on a machine whose speed differs from run to run.
QString noisyProfile(std::mt19937& random, double plantedShare = 0) {
    constexpr double samples = 8000;
    std::lognormal_distribution<double> ofMachine(0, 0.08);
    std::lognormal_distribution<double> ofFunction(0, 0.08);
    const double speed = ofMachine(random);

    QString text = QString("main;group0;planted %1\n").arg(plantedShare * samples);
    for (int rank = 1; rank <= 300; ++rank) {
        std::poisson_distribution<int> count(samples / 6.3 / rank * speed * ofFunction(random));
        text += QString("main;group%1;f%2 %3\n").arg(rank % 20).arg(rank).arg(count(random));
    }
    return text;
}

Flame flameOf(const Runs& runs, const QString& search = {}) {
    const std::array points{RunRefs{&runs.at(0)}, RunRefs{&runs.at(1)}};
    const std::vector<PointProfile> profiles = loadProfiles(points).value();
    return {profiles.front(), &profiles.back(), search};
}

QString rowsOf(const Flame& flame, Range x, double leastWidth) {
    QStringList boxes;
    for (const FlameBox& box : flame.boxes(x, leastWidth, 20)) {
        boxes << QString("%1:%2=%3/%4").arg(box.row).arg(flame.nameOf(box)).arg(box.cost()).arg(*box.otherCost);
    }
    return boxes.join(u' ');
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT
private slots:
    void startsWhereTheSidesPartWays() {
        const std::vector<Gap> gaps = gapsOf(profiledSides());
        QCOMPARE(namesOf(gaps), "lock_all lock_one look_up route<&>");
        QCOMPARE(gaps.front().unit, "us");
        QCOMPARE(gaps.front().baseline, 400);
        QCOMPARE(gaps.front().candidate, 0);
    }

    void costsAreForEachTransaction() {
        Runs runs;
        addProfile(runs, {{param::variant, "old"}}, "main;same 1000\nmain;slow 1000", 1000);
        addProfile(runs, {{param::variant, "new"}}, "main;same 1900\nmain;slow 100", 1900);
        QCOMPARE(namesOf(gapsOf(runs)), "slow");
    }

    void recursionCountsOnceAndUnknownFramesForTheirCallers() {
        const std::vector<Gap> gaps =
            gapsOf(sidesOf("main;rest 900", "main;rest 900\nmain;walk;walk;[postgres];walk;[postgres] 300"));
        QCOMPARE(namesOf(gaps), "walk");
        QCOMPARE(gaps.front().candidate, 300);
    }

    void theKernelIsComparedOnlyIfBothSawIt() {
        const Runs runs =
            withProfiledAsRepeats(sidesOf("main;write 500", "main;write 500\nmain;write;sys_write_[k] 900"));
        const SideGaps found = gapsBetween(sidePairs(refsOf(runs), param::variant).value().at(0)).value();
        QCOMPARE(namesOf(found.gaps), "");
        VERIFY_CONTAINS(profileNotes(found.profiles).join(u' '), "Not every profile saw the kernel");
    }

    void aCalleeThatFramePointersSkipIsStillNamed() {
        Runs runs;
        addProfile(runs, {{param::variant, "old"}}, "main;parse 800\nmain;route;search 100");
        addProfile(runs, {{param::variant, "new"}},
                   "main;parse 800\nmain;route;search 100\nmain;route;scan 200\nmain;route;scan;compare 160\n"
                   "main;route;compare 140");
        const auto profiles = loadProfiles(std::array{RunRefs{&runs.front()}, RunRefs{&runs.back()}}).value();
        QCOMPARE(functionGaps(profiles.front(), profiles.back()).at(0).name, "scan");
    }

    void theKernelIsNamedOnlyForMuchTime() {
        Runs runs;
        for (const int interrupts : {1, 60, 600}) {
            addProfile(runs, {}, QString("main;run 1400\nmain;run;irqentry_exit_[k] %1").arg(interrupts));
        }
        const auto profiles = loadProfiles(std::array{RunRefs{&runs[0]}, RunRefs{&runs[1]}, RunRefs{&runs[2]}}).value();
        QVERIFY(functionGaps(profiles[0], profiles[1]).empty());
        QCOMPARE(functionGaps(profiles[0], profiles[2]).at(0).name, "irqentry_exit_[k]");
    }

    void identicalBuildsNameNoFunction() {
        std::mt19937 random(1);
        int falseAlarms = 0;
        int found = 0;
        constexpr int trials = 200;
        for (int trial = 0; trial < trials; ++trial) {
            const QString before = noisyProfile(random);
            falseAlarms += gapsOf(sidesOf(before, noisyProfile(random))).empty() ? 0 : 1;
            found += namesOf(gapsOf(sidesOf(before, noisyProfile(random, 0.02)))).contains("planted") ? 1 : 0;
        }
        qInfo("false alarms %d, a new function of 2%% found %d, of %d", falseAlarms, found, trials);
        QVERIFY(falseAlarms <= trials / 50);
        QCOMPARE(found, trials);
    }

    void setsWaitsCountersAndStatementsSideBySide() {
        Runs runs;
        for (const double slowness : {1, 4}) {
            Run& run = addRun(runs, {{param::variant, slowness > 1 ? "patched" : "master"}}, 1000 / slowness);
            run.metrics = {{metric::durationS, 60}, {cost::walBytes, 300 * slowness}, {cost::cpuUs, 200 + slowness}};
            run.waits = {{"CPU", 1 / slowness}, {"Lock:tuple", slowness - 1}};
            run.statements = {{"BEGIN;", 0.1}, {"UPDATE t SET a = 1;", slowness}};
        }

        const std::vector<Gap> gaps = gapsOf(runs);
        QCOMPARE(namesOf(gaps), "Lock:tuple wal_bytes UPDATE t SET a = 1;");
        QCOMPARE(gaps.front().candidate, 12'000);
        QCOMPARE(gaps.back().baseline, 1000);
    }

    void measuresHowFunctionsGrow() {
        Runs measured;
        for (const double size : {100, 200, 400, 800}) {
            addProfile(measured, {{param::partitions, size}},
                       QString("main;flat 500\nmain;each %1\nmain;walk %2").arg(3 * size).arg(size * size / 400));
        }

        const Runs runs = withProfiledAsRepeats(measured);
        const auto growing = growingFunctions(profiledSweeps(refsOf(runs), param::partitions).value().at(0));
        QCOMPARE(growing.size(), 2U);
        QCOMPARE(growing.front().name, "walk");
        COMPARE_NEAR(growing.front().exponent, 2, 1e-9);
        COMPARE_NEAR(growing.front().samples, 2125, 1e-6);
        COMPARE_NEAR(growing.back().exponent, 1, 1e-9);

        const Figure figure = flameFigure(measured, {.flame = {.search = "walk"}});
        QCOMPARE(figure.at(1).charts.at(0).series.at(0).end.value, "exponent 2.00");
    }

    void aProfiledRunGivesTheWhyAndNoFigure() {
        const Runs runs = profiledSides();
        const Card card = cardOf(answersOf(runs).front());
        VERIFY_CONTAINS(card.headline, "(1500 → 4500 tps)");
        QCOMPARE(card.why,
                 "For old, 100% of the added CPU time is in lock_all, which takes 400 µs a transaction against 0 µs.");
        QCOMPARE(overviewFigure(runs, {}).front().evidence.value().search, "lock_all");
    }

    void anAddedFunctionIsNamedBeforeItsNoisyCaller() {
        const auto namedWith = [](int addedSamples) {
            const QString after = QString("main;rest 3000\nmain;insert %1\nmain;insert;audit %2");
            Runs runs = sidesOf("main;rest 3000\nmain;insert 500", after.arg(1500 - addedSamples).arg(addedSamples));
            addRun(runs, {{param::variant, "old"}}, 2000);
            addRun(runs, {{param::variant, "new"}}, 1000);
            return answersOf(runs).front().functionCause()->gap.name;
        };
        QCOMPARE(namedWith(780), "audit");
        QCOMPARE(namedWith(400), "insert");
    }

    void aStrippedServerIsNamed() {
        const Runs runs = sidesOf("PostgresMain;[postgres];f 10", "PostgresMain;f 10");
        VERIFY_CONTAINS(profileSheet(runs, {}).flames.notes.join(u' '),
                        "The server is stripped of its symbols, so 33%");
    }

    void aFlameGraphHasABoxForEachCall() {
        const Flame flame =
            flameOf(sidesOf("m;a 1\nm;a;x 500\nm;a;y 2\nm;b;x 97\nn 400", "m;a;x 100\nm;c 7\nn 400"), "X");
        QCOMPARE(rowsOf(flame, {0, 1000}, 5),
                 "0:all=1000/507 1:m=600/107 1:n=400/400 2:a=503/100 2:b=97/0 3:x=500/100 3:x=97/0");
        QCOMPARE(rowsOf(flame, {0, 503}, 1), "0:a=503/100 1:x=500/100 1:y=2/0");
        QCOMPARE(flame.foundCost(), 597);

        const std::vector<FlameBox> boxes = flame.boxes({0, 1000}, 5, 20);
        QCOMPARE(flame.changeOf(boxes.at(2)), 0);
        QCOMPARE(flame.changeOf(boxes.at(4)), 1);
        QCOMPARE(flame.tooltipOf(boxes.at(4)), "b\n97 µs a transaction\n9.7% of all, 97 samples\nonly on this side");
    }

    void aWrapperOnOneSideDoesNotMakeItsCalleesNew() {
        const QString plain = "m;work;a 50\nm;work;b 50";
        const QString wrapped = "m;w1;w2;work;a 30\nm;w1;w2;work;b 50";
        QCOMPARE(rowsOf(flameOf(sidesOf(plain, wrapped)), {0, 100}, 1), "0:m=100/80 1:work=100/80 2:a=50/30 2:b=50/50");
        QCOMPARE(rowsOf(flameOf(sidesOf(wrapped, plain)), {0, 80}, 1), "0:w2=80/0 1:work=80/100 2:a=30/50 2:b=50/50");
    }

    void noBoxThatIsWideEnoughIsSteppedOver() {
        std::mt19937 random(2);
        QString text;
        int wide = 0;
        for (int function = 0; function < 500; ++function) {
            const auto samples = 1 + random() % 14;
            wide += samples >= 10 ? 1 : 0;
            text += QString("f%1;g 1\nf%1 %2\n").arg(function).arg(samples - 1);
        }

        const Flame flame = flameOf(sidesOf(text, text));
        QCOMPARE(std::ssize(flame.boxes({0, flame.total()}, 9.5, 20)), 1 + wide);
    }

    void exportsEachPointUnderItsName() {
        QCOMPARE(foldedStacks(sidesOf("m;a 1", "m;b 2.5")).value(), "old;m;a 1\nnew;m;b 2.5\n");
    }
};

} // namespace why_test

REGISTER_TEST(why_test, WhyTest)
#include "why_test.moc"
