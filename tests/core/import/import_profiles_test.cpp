#include "core/data/run_json.h"
#include "core/inputs/inputs.h"
#include "core/inputs/study_import.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/profiles.h"
#include "tests/support/registry.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace import_profiles_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray folded = "main;work;leaf 30\nmain;work 10\nmain;rest 60\n";

QByteArray summaryOf(int transactions) {
    return QString(
               "transaction type: <builtin: select only>\nscaling factor: 1\nquery mode: simple\nnumber of clients: 1\n"
               "number of threads: 1\nduration: 10 s\nnumber of transactions actually processed: %1\n"
               "latency average = 1.000 ms\ntps = %2.000000 (without initial connection time)\n")
        .arg(transactions)
        .arg(transactions / 10)
        .toUtf8();
}

QByteArray perfScript() {
    return readFile(sourcePath("tests/fuzz/seeds/profiles/perf-script.txt"));
}

QByteArray stacksOf(const Run& run) {
    return run.detail ? foldedText(run.detail->profile) : QByteArray();
}

Result<Imported> importFiles(const std::map<QString, QByteArray>& files, const ImportOptions& options = {}) {
    const QTemporaryDir folder;
    for (const auto& [name, content] : files) {
        writeFile(folder.filePath(name), content);
    }
    return importPaths({folder.path()}, options);
}

} // namespace

class ImportProfilesTest : public QObject {
    Q_OBJECT
private slots:
    void readsWhatPerfScriptPrints() {
        const Run run = importBytes(perfScript(), "perf.txt").value().runs.at(0);
        QCOMPARE(stacksOf(run),
                 "PostgresMain;[postgres];ExecInitExpr 1\nPostgresMain;__libc_write;do_syscall_64_[k] 1\n");
        QVERIFY(run.profiled);
        QCOMPARE(run.profile->unit, "us");
        COMPARE_NEAR(run.profile->period, 2004.008, 1e-9);
    }

    void weighsOneEventByItsPeriods() {
        const QByteArray text = " 7 1.0: 100 cycles:P: 10 a (/bin/x)\n 7 1.1: 300 cycles:P: 20 b c (/bin/x)\n"
                                " 7 1.2: 999 page-faults: 30 c (/bin/x)\n";
        const Run run = importBytes(text, "perf.txt").value().runs.at(0);
        QCOMPARE(stacksOf(run), "a 0.5\nb c 1.5\n");
        QVERIFY(run.profile == (ProfileFacts{2, 200, "cycles"}));
    }

    void aFileAsItIsSavedGivesTheSame_data() {
        QTest::addColumn<QByteArray>("clean");
        QTest::newRow("folded") << folded;
        QTest::newRow("perf script") << perfScript();
    }
    void aFileAsItIsSavedGivesTheSame() {
        QFETCH(QByteArray, clean);
        const QByteArray expected = stacksOf(importBytes(clean, "a.txt").value().runs.at(0));
        QStringEncoder utf16(QStringConverter::Utf16, QStringConverter::Flag::WriteBom);
        for (const QByteArray& saved :
             {QByteArray(clean).replace("\n", "\r\n"), QByteArray("\xEF\xBB\xBF" + clean), clean.trimmed(),
              QByteArray("Profile of run 2\n\n" + clean + "\n\n"), QByteArray(clean).replace("\t", "        "),
              QByteArray(utf16(QString::fromUtf8(clean)))}) {
            const auto imported = importBytes(saved, "a.txt");
            VERIFY_OK(imported);
            QCOMPARE(stacksOf(imported->runs.at(0)), expected);
        }
    }

    void foldedStacksAddUpAndLoseTheCompilersSuffixes() {
        const Profile profile =
            foldedProfile("a;f.isra.1 1.5\na;f.part.0.cold 2\na;g@@GLIBC_2.34;f+0x1c_[k] 1\na;f 0.5");
        QCOMPARE(foldedText(profile), "a;f 4\na;g;f_[k] 1\n");
        QVERIFY(foldedProfile(foldedText(profile)) == profile);
    }

    void aTableWithSemicolonsIsNoProfile() {
        const auto imported = importBytes("variant;clients;tps\nmaster;8;12 345\npatched;8;13 456\n", "a.csv");
        QCOMPARE(imported.value().runs.at(0).tps, 12345);
    }

    void aProfileJoinsTheResultBesideIt() {
        const auto imported = importFiles({{"old/out.txt", summaryOf(1000)},
                                           {"old/perf.folded", folded},
                                           {"new/a.log", summaryOf(2000)},
                                           {"new/a.perf.folded", "main;a 1\n"},
                                           {"new/b.log", summaryOf(3000)},
                                           {"new/b.folded", "main;b 1\n"},
                                           {"new/c.folded", "main;c 1\n"}},
                                          {.given = {{"period_ns", 2e6}}});
        VERIFY_OK(imported);
        std::map<double, QByteArray> stacks;
        for (const Run& run : imported->runs) {
            stacks[*run.profile.value().transactions] = stacksOf(run);
            QVERIFY(!run.profiled && !run.params.contains("period_ns") && run.profile->period == 2000);
        }
        QCOMPARE(stacks.at(1000), "main;rest 60\nmain;work 10\nmain;work;leaf 30\n");
        QCOMPARE(stacks.at(2000) + stacks.at(3000), "main;a 1\nmain;b 1\n");
        VERIFY_CONTAINS(imported->leftOut.at(0).sentence(), "c.folded: the profile fits no one result");
    }

    void aTableMayNameItsProfiles() {
        const auto imported = importFiles({{"runs.csv", "file,version,partitions,transactions,samples,period_ns\n"
                                                        "x.folded,11.5,800,1200,100,2000000\n"
                                                        "y.folded,12.3,800,48000,1,2000000\n"},
                                           {"x.folded", folded},
                                           {"y.folded", "main;y 1\n"}});
        VERIFY_OK(imported);
        const Run& run = imported->runs.at(0);
        QCOMPARE(describe(run.params), "800 partitions, version=11.5");
        QVERIFY(run.profiled && run.profile == (ProfileFacts{100, 2000, "us", 1200}));
    }

    void aShortProfileCoversOnlyItsOwnTransactions() {
        const QByteArray twoSeconds = " 7 5.0: 1000 cpu-clock: 10 a (/bin/x)\n 7 7.0: 1000 cpu-clock: 10 a (/bin/x)\n";
        const auto imported = importFiles({{"out.txt", summaryOf(1000)}, {"perf.txt", twoSeconds}});
        QCOMPARE(imported.value().runs.at(0).profile.value().transactions, 200);
    }

    void aDamagedProfileCostsOnlyItself_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const QByteArray script = perfScript();
        QTest::newRow("cut stack") << folded + "main;wo" << "p.txt:4: the stack does not end in a count";
        QTest::newRow("a comma") << folded + "main;x 1,5\n" << "p.txt:4: the stack does not end in a count";
        QTest::newRow("two counts") << QByteArray("a;b 1 2\na;c 3 4\n") << "p.txt:1: the stack has two counts";
        QTest::newRow("cut frame") << script.left(script.indexOf("libc.so")) << "p.txt:9: the line is neither";
    }
    void aDamagedProfileCostsOnlyItself() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const auto imported = importPaths(
            {writeFile(folder.filePath("out.txt"), summaryOf(1000)), writeFile(folder.filePath("p.txt"), content)});
        VERIFY_OK(imported);
        QVERIFY(imported->runs.size() == 1 && imported->runs.front().tps == 100 && !imported->runs.front().profile);
        VERIFY_CONTAINS(imported->leftOut.at(0).sentence(), message);
    }

    void aStudyKeepsAProfileThatComesLater() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.benchscope");
        Study study = Study::open(path, Study::Access::Write).value();
        VERIFY_OK(importIntoStudy(study, importFiles({{"out.txt", summaryOf(1000)}}).value(), {}));
        for (int time = 0; time < 2; ++time) {
            VERIFY_OK(
                importIntoStudy(study, importFiles({{"out.txt", summaryOf(1000)}, {"p.folded", folded}}).value(), {}));
        }

        VERIFY_OK(importIntoStudy(study, importFiles({{"out.txt", summaryOf(1000)}}).value(), {}));

        const Runs runs = readInputs({path}, {}, Study::Detail::Skip).value().runs;
        QCOMPARE(runs.size(), 1U);
        QVERIFY(!runs.front().detail && runs.front().profile);
        QVERIFY(detailOf(runs.front()).value()->profile == foldedProfile(folded));
    }
};

} // namespace import_profiles_test

REGISTER_TEST(import_profiles_test, ImportProfilesTest)
#include "import_profiles_test.moc"
