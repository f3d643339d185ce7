#include "core/models/dirty_pages.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

#include <rapidcheck.h>

#include <set>

namespace checkpointer_test {

using namespace benchscope;

namespace {

/// Few files and blocks near a segment's end, so that runs, ties and splits are common.
std::vector<DirtyPage> randomPages() {
    std::vector<DirtyPage> pages(*rc::gen::inRange<std::size_t>(0, 600));
    const auto below = [](quint32 end) { return *rc::gen::resize(100, rc::gen::inRange<quint32>(0, end)); };
    const quint32 tablespaces = 1 + below(7);
    for (DirtyPage& page : pages) {
        page = {below(tablespaces), below(2), below(2), below(5) / 4, pagesPerSegment - 20 + below(40)};
    }
    return pages;
}

std::vector<DirtyPage> pagesOf(const std::vector<FlushRequest>& requests) {
    std::vector<DirtyPage> pages;
    for (const auto& [file, firstBlock, count, afterWrites] : requests) {
        for (quint32 block = firstBlock; block < firstBlock + count; ++block) {
            pages.push_back(
                {file.tablespace, file.database, file.relfilenode, file.fork, file.segment * pagesPerSegment + block});
        }
    }
    std::sort(pages.begin(), pages.end());
    return pages;
}

std::vector<DirtyPage> denseTables(quint32 tablespaces, quint32 pagesEach) {
    std::vector<DirtyPage> pages;
    for (quint32 i = 0; i < tablespaces * pagesEach; ++i) {
        pages.push_back({.tablespace = i % tablespaces, .relfilenode = i % tablespaces, .block = i / tablespaces});
    }
    return pages;
}

const QByteArray header = "tablespace,database,relfilenode,fork,block\n";

} // namespace

class CheckpointerTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    Result<std::vector<DirtyPage>> read(const QByteArray& content) {
        return readDirtyPages(test::writeFile(m_folder.filePath("dirty.csv"), content));
    }

private slots:
    void flushesEveryPageExactlyOnce() {
        QVERIFY(rc::check([] {
            const std::vector<DirtyPage> pages = randomPages();
            const int flushAfter = *rc::gen::inRange(1, maxFlushAfter + 1);
            const auto requests =
                flushRequests(pages, flushAfter, *rc::gen::element(FlushContext::Shared, FlushContext::PerTablespace));
            const std::set<DirtyPage> distinct(pages.begin(), pages.end());
            RC_ASSERT(std::ranges::equal(pagesOf(requests), distinct));
            for (const FlushRequest& request : requests) {
                RC_ASSERT(request.pages >= 1U && std::cmp_less_equal(request.pages, flushAfter));
                RC_ASSERT(request.firstBlock + request.pages <= pagesPerSegment);
            }
        }));
    }

    void ignoresTheOrderOfTheBuffers() {
        QVERIFY(rc::check([] {
            std::vector<DirtyPage> pages = randomPages();
            const auto requests = flushRequests(pages, 8, FlushContext::Shared);
            std::ranges::reverse(pages);
            RC_ASSERT(std::ranges::equal(requests, flushRequests(pages, 8, FlushContext::Shared)));
        }));
    }

    // The fixture is pg_buffercache and strace around one CHECKPOINT of PostgreSQL 15, with six uneven tablespaces.
    void repeatsARealCheckpoint() {
        const auto pages = readDirtyPages(test::sourcePath("tests/fixtures/checkpoint/dirty.csv"));
        VERIFY_OK(pages);
        QStringList lines;
        for (const auto& [file, firstBlock, count, afterWrites] : flushRequests(*pages, 8, FlushContext::Shared)) {
            lines << QString::asprintf("%u,%u,%u,%u,%u,%u,%u", file.tablespace, file.database, file.relfilenode,
                                       file.fork, file.segment, firstBlock, count);
        }
        const QString traced = test::readFile(test::sourcePath("tests/fixtures/checkpoint/flushes.csv"));
        QCOMPARE(lines, traced.trimmed().split('\n').mid(1));
    }

    void sharingShrinksDenseRequests() {
        QCOMPARE(flushStatistics(flushRequests(denseTables(16, 64), 32, FlushContext::Shared)).meanPages(), 2);
        QCOMPARE(flushStatistics(flushRequests(denseTables(16, 64), 32, FlushContext::PerTablespace)).meanPages(), 32);
        QCOMPARE(flushStatistics(flushRequests(denseTables(1, 64), 32, FlushContext::Shared)).fileChanges, 1);
        QVERIFY(flushRequests(denseTables(2, 64), 0, FlushContext::Shared).empty());
    }

    void readsPagesAsTheyAreSaved_data() {
        QTest::addColumn<QByteArray>("content");
        const auto add = [](const char* name, const QByteArray& content) { QTest::newRow(name) << content; };
        add("clean", header + "1663,5,16400,0,131000\n");
        add("no last line feed", header + "1663,5,16400,0,131000");
        add("spreadsheet",
            "\xEF\xBB\xBF"
            "Dirty "
            "pages;;;;\r\n\r\nBlock;Fork;RelFileNode;Database;Tablespace\r\n;;;;\r\n131.000;0;16.400;5;1.663\r\n");
        add("quoted thousands", header + "\"1,663\",\"5\",\"16,400\",\"0\",\"131,000\"\n");
        add("floats", header + "1663.0,5.0,16400.0,0.0,131000.0\n");
        add("tabs", "tablespace\tdatabase\trelfilenode\tfork\tblock\tnote\n1663\t5\t16400\t0\t131000\t\n");
        add("spaces", "tablespace database  relfilenode fork block\n      1663        5 16400 0 131000\n");
        add("markdown", "| tablespace | database | relfilenode | fork | block |\n|--:|--:|--:|--:|--:|\n| 1663 | 5 | "
                        "16400 | 0 | 131000 |\n");
        add("psql, all of pg_buffercache",
            "db=# select * from pg_buffercache;\n"
            " bufferid | relfilenode | reltablespace | reldatabase | relforknumber | relblocknumber | isdirty\n"
            "----------+-------------+---------------+-------------+---------------+----------------+---------\n"
            "        1 |        1262 |          1664 |           0 |             0 |              0 | f\n"
            "        2 |       16400 |          1663 |           5 |             0 |         131000 | t\n"
            "        3 |             |               |             |               |                | \n"
            "(3 Zeilen)\n\nTime: 1.2 ms\n");
        const QString text = QChar(0xFEFF) + QString(header + "1663,5,16400,0,131000\n");
        add("UTF-16", QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2));
    }
    void readsPagesAsTheyAreSaved() {
        QFETCH(QByteArray, content);
        const auto pages = read(content);
        VERIFY_OK(pages);
        QVERIFY(*pages == (std::vector<DirtyPage>{{1663, 5, 16400, 0, 131000}}));
    }

    void namesTheLineAndCause_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "no header names";
        QTest::newRow("no header") << QByteArray("1663,5,1,0,1\n") << "no header names";
        QTest::newRow("column") << QByteArray("tablespace,database,relfilenode,block\n")
                                << ":1: the table has no column fork";
        QTest::newRow("short") << header + "1,1,1,0,1\n1,1\n" << ":3: the header has 5 columns, but this row has 2";
        QTest::newRow("long") << header + "1,663,5,1,0,1\n" << ":2: the header has 5 columns, but this row has 6";
        QTest::newRow("negative") << header + "1,1,1,0,-1\n" << ":2: the block must be a whole number";
        QTest::newRow("fraction") << header + "1,1,1,0,1.5\n" << "not \"1.5\"";
        QTest::newRow("one or a thousand") << header + "1,1,1,0,1.000\n" << "not \"1.000\"";
        QTest::newRow("too large") << header + "1,1,4294967296,0,1\n" << ":2: the relfilenode must";
        QTest::newRow("no comment") << header + "#REF!,1,1,0,1\n" << ":2: the tablespace must";
        QTest::newRow("fork") << header + "1,1,1,7,1\n" << ":2: the fork must be from 0 to 3";
    }
    void namesTheLineAndCause() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const auto pages = read(content);
        QVERIFY(!pages);
        VERIFY_CONTAINS(pages.error().sentence(), message);
    }
};

} // namespace checkpointer_test

REGISTER_TEST(checkpointer_test, CheckpointerTest)
#include "checkpointer_test.moc"
