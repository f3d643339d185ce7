#include "core/data/keys.h"
#include "core/inputs/published.h"
#include "core/wording/bottleneck_text.h"
#include "core/wording/fit_text.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace scalability_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

Runs sweep(const std::vector<double>& clients, const std::vector<double>& tps) {
    Runs runs;
    for (std::size_t place = 0; place < tps.size(); ++place) {
        addRun(runs, {{param::clients, clients[place * clients.size() / tps.size()]}}, tps[place]);
    }
    return runs;
}

SweepFit fitOf(const Runs& runs) {
    return fitSweeps(runs, param::clients, "tps")->front();
}

UslFit uslOf(const Runs& runs) {
    return *std::get<Scalability>(fitOf(runs).law).usl;
}

} // namespace

class ScalabilityTest : public QObject {
    Q_OBJECT
private slots:
    void readsThePublishedFigures() {
        const Runs runs = *publishedRuns("reference:clients");
        const auto fits = *fitSweeps(runs, param::clients, "tps");
        const auto fitFor = [&](const QString& label) {
            return *std::ranges::find(fits, label, [](const SweepFit& fit) { return fit.series.label; });
        };
        const auto patched = std::get<Scalability>(fitFor("patched").law);
        COMPARE_NEAR(patched.usl->law.lambda, 9490, 1);
        COMPARE_NEAR(patched.usl->law.sigma, 0.097, 0.0005);
        COMPARE_NEAR(patched.usl->law.kappa, 0.00019, 0.000005);
        COMPARE_NEAR(*patched.usl->law.peakClients(), 69, 0.5);
        COMPARE_NEAR(patched.usl->worstError, 0.12, 0.005);
        QCOMPARE(patched.kneeClients, 16);
        QVERIFY(!patched.usl->intervals);
        QCOMPARE(fitCaveats(fitFor("patched")), {});

        const auto unpatched = std::get<Scalability>(fitFor("unpatched").law);
        COMPARE_NEAR(unpatched.usl->law.lambda, 923, 1);
        COMPARE_NEAR(*unpatched.usl->law.peakClients(), 25, 0.5);
        QCOMPARE(unpatched.kneeClients, 8);
        QCOMPARE(unpatched.bestClients, 16);
        VERIFY_CONTAINS(fitCaveats(fitFor("unpatched")).join(' '), "fits badly (up to 26% off)");
    }

    // Expected values: SciPy 1.18's least_squares on the relative errors, bounded at 0, with t intervals from its
    // Jacobian.
    void agreesWithSciPy() {
        const UslFit fit = uslOf(sweep({1, 2, 4, 8, 16, 32, 64}, {1230, 1175, 2210, 2335, 4150, 3960, 6420, 6705, 8830,
                                                                  8410, 8690, 9120, 7350, 6980}));
        COMPARE_NEAR(fit.law.lambda, 1205.141904, 1e-3);
        COMPARE_NEAR(fit.law.sigma, 0.05734613, 1e-7);
        COMPARE_NEAR(fit.law.kappa, 0.001540995, 1e-8);
        COMPARE_NEAR(fit.intervals->lambda.high - fit.law.lambda, 36.694459, 1e-3);
        COMPARE_NEAR(fit.intervals->sigma.high - fit.law.sigma, 0.008816178, 1e-7);
        COMPARE_NEAR(fit.law.kappa - fit.intervals->kappa.low, 0.0001772708, 1e-8);
    }

    void agreesWithSciPyAtTheBounds() {
        const Usl noCrosstalk = uslOf(sweep({1, 2, 4, 8, 16}, {500, 930, 1700, 2900, 4700})).law;
        COMPARE_NEAR(noCrosstalk.lambda, 489.240366, 1e-3);
        COMPARE_NEAR(noCrosstalk.sigma, 0.04620130, 1e-7);
        QCOMPARE(noCrosstalk.kappa, 0);
        QVERIFY(!noCrosstalk.peakClients());

        const Usl noContention = uslOf(sweep({2, 4, 8, 16, 32}, {1000, 2100, 4300, 6900, 6100})).law;
        COMPARE_NEAR(noContention.lambda, 545.342434, 1e-3);
        QCOMPARE(noContention.sigma, 0);
        COMPARE_NEAR(noContention.kappa, 0.001736691, 1e-8);
    }

    void intervalsCoverTheTruePeak() {
        const Usl truth{1000, 0.05, 0.001};
        Noise noise(0.03, 1);
        int covered = 0;
        for (int trial = 0; trial < 300; ++trial) {
            Runs runs;
            for (int run = 0; run < 16; ++run) {
                const double clients = std::exp2(run % 8);
                addRun(runs, {{param::clients, clients}}, truth.at(clients) * noise());
            }
            const Interval peak = *uslOf(runs).intervals->peakClients;
            covered += peak.low <= *truth.peakClients() && *truth.peakClients() <= peak.high ? 1 : 0;
        }
        COMPARE_NEAR(covered / 300.0, 0.95, 0.035);
    }

    void givesAKneeButNoLawForTwoPoints() {
        const Runs runs = sweep({1, 8}, {100, 700});
        QVERIFY(!std::get<Scalability>(fitOf(runs).law).usl);
        VERIFY_CONTAINS(fitSentence(fitOf(runs)), "still rising at 8 clients");
        VERIFY_CONTAINS(fitCaveats(fitOf(runs)).join(' '), "too few points");
        QVERIFY(!findBottleneck(fitOf(runs)));
    }

    void claimsNoMoreThanThePointsShow_data() {
        using Values = std::vector<double>;
        QTest::addColumn<Values>("clients");
        QTest::addColumn<Values>("tps");
        QTest::addColumn<QString>("said");
        QTest::newRow("perfect scaling in small steps") << Values{10, 90, 100} << Values{100, 900, 1000} << "too soon";
        QTest::newRow("nothing finished") << Values{1, 2, 4} << Values{0, 0, 0} << "not above 0 with any";
        QTest::newRow("a dip is no level") << Values{1, 4, 8, 16} << Values{100, 900, 300, 880} << "300 tps at 8";
        QTest::newRow("falling from the start") << Values{16, 32, 64} << Values{900, 850, 500} << "scaling earlier";
        QTest::newRow("a point of 0") << Values{1, 2, 4, 8} << Values{100, 0, 300, 400} << "not above 0: 1";
    }
    void claimsNoMoreThanThePointsShow() {
        QFETCH(std::vector<double>, clients);
        QFETCH(std::vector<double>, tps);
        QFETCH(QString, said);
        const Runs runs = sweep(clients, tps);
        VERIFY_CONTAINS(fitSentence(fitOf(runs)) + fitCaveats(fitOf(runs)).join(' '), said);
    }

    void namesWhatGrowsPastTheKnee_data() {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("words");
        QTest::newRow("light lock") << "LWLock:LockManager" << "a lock: the added backends wait for LWLock:LockManager";
        QTest::newRow("row lock") << "Lock:transactionid" << "is a lock";
        QTest::newRow("WAL lock") << "LWLock:WALWrite" << "is WAL";
        QTest::newRow("WAL lock before 13") << "LWLock:wal_insert" << "is WAL";
        QTest::newRow("WAL I/O from 17") << "IO:WalSync" << "is WAL";
        QTest::newRow("reads") << "IO:DataFileRead" << "is I/O";
        QTest::newRow("reads before 13") << "LWLock:buffer_io" << "is I/O";
        QTest::newRow("CPU") << "CPU" << "is CPU";
        QTest::newRow("client") << "Client:ClientRead" << "is pgbench itself";
    }
    void namesWhatGrowsPastTheKnee() {
        QFETCH(QString, state);
        QFETCH(QString, words);
        Runs runs = sweep({1, 4, 16, 64}, {100, 380, 400, 390});
        for (Run& run : runs) {
            // The state that is largest at the knee is not the one that grows.
            const double clients = *numberParam(run.params, param::clients);
            run.waits = {{"Timeout:PgSleep", std::min(clients, 4.0)}, {state, std::max(0.0, clients - 4)}};
        }
        const auto bottleneck = findBottleneck(fitOf(runs));
        VERIFY_CONTAINS(bottleneckSentence(*bottleneck), "Past 4 clients");
        VERIFY_CONTAINS(bottleneckSentence(*bottleneck), words);
        VERIFY_CONTAINS(bottleneckEvidence(*bottleneck), "from 0 to 60");
    }

    void blamesTheCpuWhenPgbenchOnlyWaitsForIt() {
        Runs runs = sweep({1, 4, 16}, {100, 380, 400});
        for (Run& run : runs) {
            run.params[param::threads] = 1.0;
            run.waits = {{"Client:ClientRead", *numberParam(run.params, param::clients)}};
            run.metrics = {{metric::cpuPercent, 99}, {metric::pgbenchCpuPercent, 40}};
        }
        VERIFY_CONTAINS(bottleneckSentence(*findBottleneck(fitOf(runs))), "the limit is CPU");
        runs.back().metrics[metric::pgbenchCpuPercent] = 98;
        VERIFY_CONTAINS(bottleneckSentence(*findBottleneck(fitOf(runs))), "the limit is pgbench itself");
    }

    void usesWhatIsKnownOfImportedRuns() {
        Runs runs = sweep({1, 4, 16, 64}, {100, 380, 400, 390});
        QVERIFY(!findBottleneck(fitOf(runs)));
        for (Run& run : runs) {
            run.params[param::threads] = 1.0;
            run.provenance.command = QStringList{"pgbench", "-d", "testdb"};
            run.provenance.facts[fact::cores] = "4";
        }
        const auto bottleneck = findBottleneck(fitOf(runs));
        QVERIFY(!bottleneck->cause);
        VERIFY_CONTAINS(bottleneckSentence(*bottleneck),
                        "1 pgbench thread drove all 64 clients. pgbench wrote debug output. "
                        "The machine has only 4 cores");
    }
};

} // namespace scalability_test

REGISTER_TEST(scalability_test, ScalabilityTest)
#include "scalability_test.moc"
