#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace translations_test {

using namespace benchscope::test;

namespace {

QSet<QString> placeholdersOf(const QString& text) {
    QSet<QString> found;
    for (const auto& match : QRegularExpression(R"(%\d+)").globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

Outcome runIn(const QString& locale, const QStringList& arguments, const QByteArray& input = {}) {
    QProcessEnvironment environment = headlessEnvironment();
    environment.insert("LANGUAGE", locale.first(2));
    environment.insert("LANG", locale + ".UTF-8");
    environment.remove("LC_ALL");
    return runProgram(arguments, input, environment);
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("letters");
        QTest::newRow("French") << "fr_FR" << "[éè]";
        QTest::newRow("Japanese") << "ja_JP" << R"(\p{Hiragana})";
    }

    void everyTextKeepsItsPlaceholders() {
        QFETCH_GLOBAL(QString, locale);
        QXmlStreamReader reader(readFile(sourcePath("translations/benchscope_" + locale.first(2) + ".ts")));
        QString source;
        int count = 0;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"source") {
                source = reader.readElementText();
            } else if (reader.isStartElement() && reader.name() == u"translation") {
                // A no-break space is a whole translation in French, so only ASCII blanks count for nothing.
                const QString translation = reader.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(!translation.toUtf8().trimmed().isEmpty() &&
                             placeholdersOf(translation) == placeholdersOf(source),
                         qPrintable(source));
                ++count;
            }
        }
        QVERIFY(!reader.hasError() && count > 0);
    }

    void sentencesAndChartsFollowTheLocale() {
        QFETCH_GLOBAL(QString, locale);
        QFETCH_GLOBAL(QString, letters);
        const QTemporaryDir folder;
        VERIFY_CONTAINS(runIn(locale, {"--help"}).out, QRegularExpression(letters));
        VERIFY_CONTAINS(runIn(locale, {"show", "reference:partitions"}).out, QRegularExpression(letters));
        QCOMPARE(runIn(locale, {"export", "reference:clients", "-o", folder.filePath("a.svg")}).status, 0);
        VERIFY_CONTAINS(readFile(folder.filePath("a.svg")), QRegularExpression(letters));
    }

    void dataDoesNot() {
        QFETCH_GLOBAL(QString, locale);
        const QByteArray table = "clients,tps,latency\n1,100.5,9.95\n2,190.25,10.5\n";
        for (const char* format : {"json", "csv"}) {
            const QStringList call{"show", "-", "reference:partitions", "--format", format};
            VERIFY_CONTAINS(runIn(locale, call, table).out, "190.25");
            QCOMPARE(runIn(locale, call, table).out, runProgram(call, table).out);
        }
        const QTemporaryDir folder;
        for (const char* name : {"a.json", "a.csv"}) {
            const QStringList call{"export", "reference:tablespaces", "--chart", "histogram",
                                   "-o",     folder.filePath(name)};
            QCOMPARE(runProgram(call).status, 0);
            const QByteArray english = readFile(call.last());
            QCOMPARE(runIn(locale, call).status, 0);
            QCOMPARE(readFile(call.last()), english);
        }
    }
};

} // namespace translations_test

REGISTER_TEST(translations_test, TranslationsTest)
#include "translations_test.moc"
