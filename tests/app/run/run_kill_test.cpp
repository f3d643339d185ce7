#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <sys/prctl.h>

#include <set>

namespace run_kill_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray endless = "schema = 'history'\npartitions = 4\ntablespaces = 1\ntablespace_dirs = 'disk'\n"
                           "duration = 1\nrate = 200\nrepeats = 1000\ncluster.fsync = false\n"
                           "[[scripts]]\nsql = 'INSERT INTO history VALUES (1)'";

/// Most of a run's time is its load. Kills are timed from these moments, so that the short steps get their share.
enum class Moment { Start, LoadBegan, LoadEnded, RunStored, Count };

/// Waits for the moment, and tells for how many milliseconds from then on a kill is of interest.
int await(Moment moment, QProcess& program, QByteArray& messages) {
    const auto waitFor = [&](auto condition) {
        std::ignore =
            QTest::qWaitFor([&] { return condition() || program.state() == QProcess::NotRunning; }, patienceMs);
    };
    if (moment == Moment::Start) {
        return 1500;
    }
    const int load = awaitLoad(program);
    if (moment == Moment::LoadBegan) {
        return 1000;
    }
    if (moment == Moment::LoadEnded) {
        waitFor([&] { return hasEnded(load); });
        return 120;
    }
    waitFor([&] { return (messages += program.readAllStandardError()).contains("Run 2 of"); });
    return 200;
}

} // namespace

class RunKillTest : public QObject {
    Q_OBJECT
private slots:
    /// BENCHSCOPE_KILLS=100 makes a longer trial of it; the number is also the seed.
    void losesNothingAndLeavesNothing() {
        const int kills = qEnvironmentVariable("BENCHSCOPE_KILLS", "12").toInt();
        QCOMPARE(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
        const BenchFolder folder;
        std::ignore = folder.makeFolder("disk");
        QRandomGenerator random(kills);
        Runs before;
        for (int kill = 0; kill < kills; ++kill) {
            QProcess program;
            QByteArray messages;
            folder.start(program, endless, {"--resume"});
            const int spanMs = await(static_cast<Moment>(kill % static_cast<int>(Moment::Count)), program, messages);
            QVERIFY2(!program.waitForFinished(random.bounded(spanMs)) && sendSignal(program.processId(), SIGKILL),
                     messages + program.readAllStandardError());
            QVERIFY(program.waitForFinished(patienceMs));
            QVERIFY(QTest::qWaitFor(hasNoChildren, patienceMs));

            // A run begins only when the one before it is stored.
            const qsizetype begun =
                QString(messages + program.readAllStandardError()).count(QRegularExpression(R"(Run \d+ of)"));
            const Runs after = folder.runs();
            QVERIFY(std::ssize(after) >= std::ssize(before) + std::max<qsizetype>(begun - 1, 0));
            QVERIFY(std::ranges::equal(before, std::span(after).first(before.size()), [](const Run& a, const Run& b) {
                return a.job == b.job && a.timeline == b.timeline && a.detail->output == b.detail->output;
            }));
            before = after;
        }
        QVERIFY(!before.empty());

        const std::size_t repeats = before.size() + 1;
        const Outcome resumed = folder.run(endless, {"--resume", "--set", QString("repeats=%1").arg(repeats)});
        QVERIFY2(resumed.status == 0, qPrintable(resumed.err));
        VERIFY_CONTAINS(resumed.err, "Run 1 of 1:");
        std::set<QString> jobs;
        for (const Run& run : folder.runs()) {
            QVERIFY(run.tps > 0 && !jobs.contains(run.job));
            jobs.insert(run.job);
        }
        QCOMPARE(jobs.size(), repeats);
        QCOMPARE(folder.leftovers() + folder.leftovers("disk"), QStringList());
    }
};

} // namespace run_kill_test

REGISTER_TEST(run_kill_test, RunKillTest)
#include "run_kill_test.moc"
