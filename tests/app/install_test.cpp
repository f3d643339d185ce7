#include "core/charts/catalogue.h"
#include "core/inputs/published.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTemporaryDir>

namespace install_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

QString bash(const QStringList& arguments) {
    QProcess process;
    process.start("bash", arguments);
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// What the Tab key offers after "benchscope `typed`".
QStringList completions(const QString& typed) {
    const QString script = R"(source "$1"; COMP_WORDS=("$2"); COMP_LINE="benchscope $3"; COMP_POINT=${#COMP_LINE}
                              COMP_WORDBREAKS=' :='; _benchscope; echo "${COMPREPLY[*]}")";
    QStringList words =
        bash({"-c", script, "bash", sourcePath("resources/desktop/completion.bash"), programPath(), typed})
            .simplified()
            .split(' ', Qt::SkipEmptyParts);
    words.sort();
    return words;
}

QStringList allCaptured(const QString& text, const QString& pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

} // namespace

class InstallTest : public QObject {
    Q_OBJECT

    const QString m_manual = bash({sourcePath("resources/desktop/make-man-page"), programPath(),
                                   sourcePath("resources/desktop/benchscope.1.in")})
                                 .replace("\\-", "-");

private slots:
    void manualAndCompletionFollowTheHelp_data() {
        QTest::addColumn<QString>("command");
        const QStringList commands = allCaptured(runProgram({"--help"}).out, R"(^  benchscope ((?:[a-z]+ )+))");
        QVERIFY(commands.contains("compare "));
        for (const QString& command : commands) {
            QTest::newRow(qPrintable(command.trimmed())) << command.trimmed();
        }
    }
    void manualAndCompletionFollowTheHelp() {
        QFETCH(QString, command);
        const QString help = runProgram(command.split(' ') << "--help").out;
        VERIFY_CONTAINS(help, "Example:\n  benchscope " + command);
        QStringList options = allCaptured(help, R"(^  (?:-\w, )?(--[a-z-]+))");
        QVERIFY(!options.isEmpty());

        const QString section = m_manual.section(".SS " + command + '\n', 1).section("\n.S", 0, 0);
        QCOMPARE(allCaptured(section, R"(^\.TP\n\\fB(?:-\w, )?(--[a-z-]+))"), options);
        VERIFY_CONTAINS(section, "Example:\n.RS\nbenchscope " + command);

        (options << "--help").sort();
        QCOMPARE(completions(command + " --"), options);
        QVERIFY(completions(command.chopped(1)).contains(command.section(' ', -1)));
    }

    void completesValues() {
        QStringList charts{"report"};
        std::ranges::transform(chartKinds(), std::back_inserter(charts), &ChartKind::name);
        charts.sort();
        QCOMPARE(completions("export --chart "), charts);
        QCOMPARE(completions("show --format=j"), {"json"});
        QCOMPARE(completions("fit ref"), referenceNames());
        QCOMPARE(completions("fit reference:c"), {"clients"});
        QCOMPARE(completions("show results/"), {});
        QCOMPARE(completions("model prune --plan c"), {"custom"});
        QCOMPARE(completions("run --quick p"), {"partitions"});
        QCOMPARE(completions("run clients --source p"), {});
    }

    void theProgramAloneCanBeInstalled() {
        const QTemporaryDir prefix;
        QCOMPARE(QProcess::execute("cmake", {"--install", QFileInfo(programPath()).path(), "--prefix", prefix.path()}),
                 0);
        QVERIFY(QFileInfo(prefix.filePath("share/man/man1/benchscope.1.gz")).size() > 1000);
        QVERIFY(QFile::exists(prefix.filePath("lib/benchscope/slow-disk.so")));
        QVERIFY(QFile::exists(prefix.filePath("share/doc/benchscope/resources/example/example.benchscope")));
        QVERIFY(QFileInfo(prefix.filePath("lib/benchscope/sweeper")).isExecutable());
    }

    void theMimeTypeMatchesAStudy() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new.benchscope");
        QCOMPARE(runProgram({"import", "reference:clients", "--into", path}).status, 0);
        const QByteArray study = readFile(path);
        const QString mime = readFile(sourcePath("resources/desktop/benchscope.mime.xml"));
        VERIFY_CONTAINS(mime, QString(R"(offset="0" value="%1")").arg(study.left(15)));
        VERIFY_CONTAINS(mime, QString(R"(offset="68" value="0x%1")").arg(study.mid(68, 4).toHex()));
    }
};

} // namespace install_test

REGISTER_TEST(install_test, InstallTest)
#include "install_test.moc"
