#include "core/bench/builds/installation.h"
#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/pgbench_text.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QThread>

namespace design_commands_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

QJsonArray shown(const char* key, const QStringList& arguments) {
    return runProgram(QStringList{"show", "--format", "json"} + arguments).json()[key].toArray();
}

int paste(const QString& study, const QByteArray& text) {
    return runProgram({"import", "-", "--into", study}, text).status;
}

const QByteArray twoVariants = "variant,clients,tps\nold,1,10\nold,2,20\nnew,1,30\nnew,2,60\n";

} // namespace

class DesignCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void neverAveragesTwoWorkloads() {
        const BenchFolder folder;
        const auto summary = [](const char* script, double tps) {
            QString text = SummaryText{.tps = tps}.text();
            return text.replace(QRegularExpression("transaction type: .*"), QString("transaction type: ") + script)
                .toUtf8();
        };
        QCOMPARE(paste(folder.study(), summary("<builtin: select only>", 17674)), 0);
        QCOMPARE(paste(folder.study(), summary("<builtin: simple update>", 486)), 0);

        const QJsonArray points = shown("points", {folder.study()});
        QCOMPARE(points.size(), 2);
        QCOMPARE(points[1]["params"]["script"], "simple update");
        QCOMPARE(points[1]["tps"], 486);
        QCOMPARE(shown("points", {folder.study(), "--drop", "script"}).size(), 1);
        QCOMPARE(shown("runs", {folder.study(), "--where", "script=select only"}).size(), 1);
    }

    void keepsPastedExperimentsApart() {
        const BenchFolder folder;
        QCOMPARE(paste(folder.study(), twoVariants), 0);
        QCOMPARE(paste(folder.study(), "variant,partitions,tps\na,10,5\na,20,4\nb,10,6\nb,20,5\n"), 0);
        QCOMPARE(paste(folder.study(), "tablespaces,tps\n1,956\n16,680\n"), 0);
        QCOMPARE(shown("designs", {folder.study()}).size(), 3);

        const Outcome compared = runProgram({"compare", folder.study(), "--by", "variant", "--format", "json"});
        QCOMPARE(compared.json()["comparisons"].toArray().size(), 2);
        VERIFY_CONTAINS(compared.out, "imported partitions");
    }

    void saysWhatTheRunsDoHave() {
        const auto refusal = [](const QStringList& options) {
            return runProgram(QStringList{"show", "-"} + options, twoVariants).err;
        };
        VERIFY_CONTAINS(refusal({"--where", "colour=1"}), "the parameters are: variant, clients");
        VERIFY_CONTAINS(refusal({"--where", "clients=3"}), "the values of clients are: 1, 2");
        VERIFY_CONTAINS(refusal({"--drop", "colour"}), "the parameters are: variant, clients");
        VERIFY_CONTAINS(refusal({"--baseline", "older"}), "old, new");
    }

    void editsAllOrNothing() {
        const BenchFolder folder;
        const QString study = folder.study();
        QCOMPARE(paste(study, twoVariants), 0);
        const QByteArray before = readFile(study);
        QCOMPARE(runProgram({"edit", study, "--run", "1", "--run", "9", "--remove"}).status, 2);
        QCOMPARE(runProgram({"edit", study, "--remove"}).status, 2);
        QVERIFY(readFile(study) == before);

        QCOMPARE(runProgram({"edit", study, "--run", "1", "--remove"}).status, 0);
        QCOMPARE(runProgram({"edit", study, "--run", "2", "--exclude", "--note", "noisy"}).status, 0);
        QCOMPARE(runProgram({"edit", study, "--where", "variant=new", "--set", "variant=v2"}).status, 0);
        QCOMPARE(shown("runs", {study}).at(0)["note"], "noisy");
        QCOMPARE(shown("points", {study}).size(), 2);
        QVERIFY(runProgram({"show", "--runs", study}).out.contains(QRegularExpression(R"(\n +4 \| v2)")));

        QCOMPARE(runProgram({"edit", study, "--include"}).status, 0);
        QCOMPARE(runProgram({"edit", study, "--by", "variant", "--baseline", "v2"}).status, 0);
        QCOMPARE(runProgram({"compare", study, "--format", "json"}).json()["comparisons"].toArray().last()["baseline"],
                 "v2");
    }

    void migratesWholeOrNotAtAllThroughKills() {
        const BenchFolder folder;
        const QByteArray formatOne = readFile(sourcePath("tests/fixtures/two-builds.benchscope"));
        QCOMPARE(formatOne[63], 1);
        const qsizetype held = shown("runs", {writeFile(folder.study(), formatOne)}).size();

        int cutShort = 0;
        for (int trial = 0; trial < 8; ++trial) {
            const QString study = writeFile(folder.path(QString("%1.benchscope").arg(trial)), formatOne);
            QProcess process;
            process.start(programPath(), {"import", "reference:clients", "--into", study});
            while (!QFileInfo::exists(study + "-journal") && !process.waitForFinished(0)) {
            }
            QThread::msleep(static_cast<unsigned long>(trial) * trial * trial);
            process.kill();
            process.waitForFinished();
            cutShort += QFileInfo::exists(study + "-journal") ? 1 : 0;

            const qsizetype runs = shown("runs", {study}).size();
            QVERIFY(runs == held ? readFile(study) == formatOne : runs == held + 18 && readFile(study)[63] == 2);
        }
        QVERIFY(cutShort > 0);
    }

    void resumesAStudyByItselfAndNeverPoolsTwoBuilds() {
        const BenchFolder folder;
        const bench::Program installed = bench::findInstalled("postgres").value();
        // In a folder named bin, a server would look for its libraries beside it.
        const QString bin = folder.makeFolder("patched");
        const auto build = [&](const QByteArray& mark) {
            for (const QString name : {"postgres", "initdb", "pgbench"}) {
                QFile::setPermissions(writeFile(bin + '/' + name, readFile(installed.sibling(name)) + mark),
                                      QFile::permissions(installed.path));
            }
        };
        build("1");
        const Outcome first = folder.run("duration = 1\n[[scripts]]\nsql = 'SELECT 1'",
                                         {"--bindir", "patched=" + bin, "--label", "host=big"});
        QVERIFY2(first.status == 0, qPrintable(first.err));

        const Outcome unnamed = runProgram({"run", folder.study(), "--resume", "--dry-run"});
        QCOMPARE(unnamed.status, 2);
        VERIFY_CONTAINS(unnamed.err, "--bindir");
        const QStringList resume{"run", folder.study(), "--resume", "--bindir", "patched=" + bin};
        VERIFY_CONTAINS(runProgram(resume, {}, folder.environment).err, "holds already: 1");

        build("2");
        VERIFY_CONTAINS(runProgram(resume, {}, folder.environment).err, "patched is another build");
        const QJsonArray points = shown("points", {folder.study()});
        QCOMPARE(points.size(), 2);
        QVERIFY(points[0]["params"]["build"] != points[1]["params"]["build"]);
        QCOMPARE(points[1]["params"]["host"], "big");

        QCOMPARE(runProgram({"export", folder.study(), "-o", folder.path("back.toml")}).status, 0);
        VERIFY_CONTAINS(
            runProgram({"run", folder.path("back.toml"), "--resume", "--into", folder.study(), "--dry-run"}).out,
            "Runs: 0");
    }

    void lintRefusesAnIncludeThatPointsTheWrongWay() {
        const BenchFolder folder;
        const auto check = [&] {
            return QProcess::execute(sourcePath("scripts/check-includes"), {folder.path("tree")});
        };
        for (const char* file : {"tree/app/a.cpp", "tree/ui/a.cpp", "tree/core/bench/load/a.cpp"}) {
            writeFile(folder.path(file), "#include \"core/bench/plan/plan.h\"\n");
        }
        QCOMPARE(check(), 0);
        writeFile(folder.path("tree/core/bench/plan/a.cpp"), "#include \"core/bench/load/load.h\"\n");
        QCOMPARE(check(), 1);
    }
};

} // namespace design_commands_test

REGISTER_TEST(design_commands_test, DesignCommandsTest)
#include "design_commands_test.moc"
