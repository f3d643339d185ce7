#include "tests/core/import/packing.h"
#include "tests/fuzz/scan_paths.h"
#include "tests/support/registry.h"

#include <rapidcheck.h>

#include <random>

namespace import_properties_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

int pick(int from, int to) {
    return *rc::gen::resize(100, rc::gen::inRange(from, to + 1));
}

std::mt19937 seeded() {
    return std::mt19937(static_cast<unsigned>(pick(1, 1'000'000)));
}

/// Its latencies run from 0 to past the seven digits that the vector path takes.
LogText anyLog() {
    return {.lines = pick(1, 1500),
            .seconds = pick(1, 12),
            .clients = pick(1, 9),
            .fields = pick(6, 8),
            .medianUs = std::pow(10, pick(0, 14) / 2.0),
            .seed = static_cast<unsigned>(pick(1, 1'000'000)),
            .scripts = std::array{1, 1, 2, 3, 12, 128}[static_cast<std::size_t>(pick(0, 5))]};
}

QByteArray damaged(QByteArray text) {
    static const QByteArrayList faults{" ",        "  ", "\n",   "\r\n",   "x", "-", "0",
                                       "99999999", "\t", "\xff", "failed", "/", ":"};
    std::mt19937 random = seeded();
    for (int fault = pick(0, 30); fault > 0; --fault) {
        const auto at = static_cast<qsizetype>(random() % static_cast<std::size_t>(text.size()));
        // A changed second would end most cases early, at the limit of a run's length.
        if (!text.mid(std::max<qsizetype>(0, at - 10), 19).contains("17000000")) {
            text.replace(at, static_cast<qsizetype>(random() % 2),
                         faults[static_cast<qsizetype>(random()) % faults.size()]);
        }
    }
    return pick(0, 1) == 0 ? text : text.replace("\n", "\r\n");
}

/// Each client's lines go to one thread's file.
Files splitByClient(const QByteArray& text, int threads) {
    std::map<int, QByteArray> byThread;
    for (const QByteArray& line : text.trimmed().split('\n')) {
        byThread[line.left(line.indexOf(' ')).toInt() % threads] += line + '\n';
    }
    Files files;
    for (const auto& [thread, lines] : byThread) {
        files.emplace_back("log.4711" + (thread == 0 ? QString() : u'.' + QString::number(thread)), lines);
    }
    return files;
}

} // namespace

class ImportPropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=1"); }

    void theVectorPathAgreesWithThePortableOne() {
        QVERIFY(rc::check([] {
            const LogText log = anyLog();
            const QByteArray text = damaged(log.text());
            RC_ASSERT(scanResult(text, log.fields, {.vectorised = true}) ==
                      scanResult(text, log.fields, {.vectorised = false}));
        }));
    }

    void theyAgreeOnEveryBucket() {
        QByteArray text;
        for (std::size_t bucket = 1; latency_bucket::lowestUs(bucket) < 20'000'000; ++bucket) {
            for (const std::uint64_t latency :
                 {latency_bucket::lowestUs(bucket) - 1, latency_bucket::lowestUs(bucket)}) {
                text += fill("0 1 %1 0 1700000000 5\n", latency).toUtf8();
            }
        }
        QCOMPARE(scanResult(text, 6, {.vectorised = true}), scanResult(text, 6, {.vectorised = false}));
    }

    void threadsAndPiecesChangeNothing() {
        const QTemporaryDir folder;
        QVERIFY(rc::check([&] {
            const LogText log = anyLog();
            const QByteArray text = damaged(log.text()).chopped(pick(0, 3));
            QFile file(writeFile(folder.filePath("log"), text));
            RC_ASSERT(file.open(QIODevice::ReadOnly));
            const reading::ScanOptions options{.threads = static_cast<unsigned>(pick(1, 8)),
                                               .pieceBytes = text.size() / pick(1, 12) + 1};
            RC_ASSERT(scanResult(file, log.fields, options) == scanResult(text, log.fields, {.threads = 1}));
        }));
    }

    void threadsChangeNothingInALongStream() {
        const QByteArray text = compressed(LogText{.lines = 100'000}.text(), "zstd");
        QCOMPARE(figuresOf(importText(text, {.threads = 4})), figuresOf(importText(text, {.threads = 1})));
    }

    void splittingReorderingAndPackingChangeNothing() {
        QVERIFY(rc::check([] {
            const LogText log = anyLog();
            const QByteArray summary = SummaryText{.clients = log.clients, .transactions = log.lines}.text();
            Files files = splitByClient(log.text(), pick(1, 4));
            files.emplace_back("run.txt", summary);
            std::ranges::shuffle(files, seeded());
            const QByteArrayList filters{"", "gzip", "zstd", "xz", "bzip2"};
            for (auto& [name, content] : files) {
                content = compressed(content, filters[pick(0, 4)]);
            }
            const bool isZip = pick(0, 1) == 0;
            const auto changed = importText(isZip ? packed(files, "zip") : packed(files, "pax", filters[pick(0, 4)]));
            const auto plain = importFolder({{"log.4711", log.text()}, {"run.txt", summary}});
            RC_ASSERT(plain.has_value() && plain->runs.size() == 1U);
            RC_ASSERT(figuresOf(changed).toStdString() == figuresOf(plain).toStdString());
        }));
    }

    void aTableInAnotherSpellingGivesTheSameOrAWarning() {
        QVERIFY(rc::check([] {
            const QLocale locale(*rc::gen::element<const char*>("C", "en_US", "de_DE", "fr_FR", "de_CH", "en_IN"));
            const QString separator = *rc::gen::element<const char*>(",", ";", "\t", " | ", "   ");
            const QString lineEnd = *rc::gen::element<const char*>("\n", "\r\n", "\r", "\n\n");
            const QString header = QStringList{"Clients", "TPS", "Latency (ms)"}.join(separator);
            QString text = (pick(0, 1) == 0 ? header.toUpper() : header) + lineEnd;
            QString plain = "clients,tps,latency_avg_ms\n";
            const int decimals = pick(0, 4);
            for (int row = pick(1, 5); row > 0; --row) {
                QStringList cells;
                QStringList plainCells;
                for (const auto& [value, places] : {std::pair{pick(1, 3000) * 1.0, 0},
                                                    {pick(1, 9'000'000) / 7.0, decimals},
                                                    {pick(1, 90'000) / 7.0, 3}}) {
                    const QString cell = locale.toString(value, 'f', places);
                    cells << (cell.contains(separator) ? u'"' + cell + u'"' : cell);
                    plainCells << QString::number(value, 'f', places);
                }
                text += cells.join(separator) + lineEnd;
                plain += plainCells.join(u',') + u'\n';
            }
            RC_LOG() << text.toStdString();
            const QString read = outline(importText(text.toUtf8()));
            if (!read.contains("!ambiguous")) {
                RC_ASSERT(read.toStdString() == outline(importText(plain.toUtf8())).toStdString());
            }
        }));
    }
};

} // namespace import_properties_test

REGISTER_TEST(import_properties_test, ImportPropertiesTest)
#include "import_properties_test.moc"
