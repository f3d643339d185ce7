#include "core/data/keys.h"
#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in_source.h"

#include <QJsonArray>

#include <thread>

namespace run_patch_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray sleeping = "duration = 1\nlog = 'none'\n[[scripts]]\n"
                            "sql = \"SELECT pg_sleep(CAST(current_setting('stand_in.delay') AS float))\"";

/// The processes whose working folder lies under `folder`.
qsizetype processesIn(const QString& folder) {
    const QStringList pids = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
    return std::ranges::count_if(
        pids, [&](const QString& pid) { return QFile::symLinkTarget("/proc/" + pid + "/cwd").startsWith(folder); });
}

} // namespace

class RunPatchTest : public QObject {
    Q_OBJECT
private slots:
    void oneCommandCallsAPatchSlower() {
        const StandInSource source;
        BenchFolder folder;
        folder.environment.insert("XDG_CACHE_HOME", source.path("cache"));
        const QStringList options{"--source", source.repository(), "--patch",
                                  writeFile(source.path("v3.patch"), source.diff("0.001", "0.02"))};
        const QStringList before = source.state();

        const Outcome planned = folder.run(sleeping, options + QStringList{"--dry-run"});
        VERIFY_CONTAINS(planned.out, "# patched is built from ");
        QVERIFY(!QFile::exists(source.path("cache")));

        const Outcome review = folder.run(sleeping, options);
        QVERIFY2(review.status == 0, qPrintable(review.err));
        VERIFY_CONTAINS(review.err, "Building patched: configure");
        VERIFY_CONTAINS(review.out.simplified(),
                        QRegularExpression(
                            "^patched gives .*× lower tps than base .*95%.* commit=[0-9a-f]{12}.* patches=v3.patch"));
        QCOMPARE(source.state(), before);
        QCOMPARE(folder.leftovers(), QStringList());

        const QJsonValue verdict = runProgram({"compare", folder.study(), "--by", "variant", "--format", "json"})
                                       .json()["comparisons"]
                                       .toArray()
                                       .at(0);
        QCOMPARE(verdict["verdict"].toString(), "slower");
        QVERIFY(verdict["sequential"].toBool() && verdict["pairs"].toInt() < 10);
        QVERIFY(QDateTime::fromString(folder.runs().back().provenance.date, Qt::ISODate)
                    .secsTo(QDateTime::currentDateTime()) < 600);

        const Outcome again = folder.run(sleeping, options + QStringList{"--resume"});
        QVERIFY2(again.status == 0 && !again.err.contains("Run 1") && !again.err.contains("Building"),
                 qPrintable(again.err));
    }

    void theMailOfAnInterruptedReviewSaysSo() {
        const StandInSource source;
        BenchFolder folder;
        folder.environment.insert("XDG_CACHE_HOME", source.path("cache"));
        const QString patch = writeFile(source.path("v3.patch"), source.diff("0.001", "0.02"));

        QProcess program;
        folder.start(program, sleeping, {"--source", source.repository(), "--patch", patch});
        QTRY_VERIFY_WITH_TIMEOUT(folder.runs().size() >= 2, patienceMs);
        QVERIFY(sendSignal(program.processId(), SIGINT) && program.waitForFinished(patienceMs));
        QVERIFY(program.readAllStandardOutput().startsWith("The sweep was cut short"));
    }

    void aBuildEndsWithTheProgram_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("kill -9") << SIGKILL;
    }

    void aBuildEndsWithTheProgram() {
        QFETCH(int, signal);
        const StandInSource source;
        BenchFolder folder;
        folder.environment.insert("XDG_CACHE_HOME", source.path("cache"));
        folder.environment.insert("STAND_IN_PAUSE", "600");

        QProcess program;
        folder.start(program, sleeping, {"--source", source.repository()});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(source.path("cache/benchscope/workshop/source/src/backend/main.o")),
                                 patienceMs);
        QVERIFY(processesIn(source.path("cache")) > 0 && sendSignal(program.processId(), signal));
        QVERIFY(program.waitForFinished(patienceMs));
        QTRY_COMPARE_WITH_TIMEOUT(processesIn(source.path("cache")), 0, patienceMs);
        QVERIFY(signal == SIGKILL || program.exitCode() == 130);

        folder.environment.remove("STAND_IN_PAUSE");
        const Outcome next = folder.run(sleeping, {"--source", source.repository()});
        QVERIFY2(next.status == 0, qPrintable(next.err));
    }

    void otherLoadIsMeasuredAndBecomesTheCaveat() {
        std::vector<std::jthread> others;
        for (unsigned core = 0; core < std::thread::hardware_concurrency(); ++core) {
            others.emplace_back([](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                }
            });
        }

        const BenchFolder folder;
        const Outcome outcome =
            folder.run("duration = 2\n[[scripts]]\nsql = 'SELECT pg_sleep(0.01)'", {"--format", "json"});
        QVERIFY(folder.runs().at(0).metrics.at(metric::otherCpuPercent) >= 25);
        VERIFY_CONTAINS(outcome.json()["answers"].toArray().at(0)["caveat"].toString(), "Other programs took ");
    }
};

} // namespace run_patch_test

REGISTER_TEST(run_patch_test, RunPatchTest)
#include "run_patch_test.moc"
