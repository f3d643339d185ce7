#include "core/models/pruning.h"
#include "core/models/spread.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

namespace routing_test {

using namespace benchscope;

class RoutingTest : public QObject {
    Q_OBJECT
private slots:
    void hashesAsTheServerDoes() {
        QCOMPARE(columnHash(1), 0x52D621058124E6D5ULL);
        QCOMPARE(rowHash(Key{1}), 0x9C7715E2970A8FB8ULL);
        QCOMPARE(rowHash(Key{-1}), 0x0400BC251F3BAFA5ULL);
        QCOMPARE(rowHash(Key{std::nullopt, std::nullopt}), 0ULL);
    }

    void routes_data() {
        QTest::addColumn<QStringList>("row");
        const auto add = [](const char* name, const QStringList& row) { QTest::newRow(name) << row; };
        add("the lower end is in", {"range", "0..10;10..20", "10", "1"});
        add("the upper end is out", {"range", "0..10;10..20", "20", "error"});
        add("positions count the default", {"range", "20..30;default;0..10", "3", "2"});
        add("NULL is in no range", {"range", "MIN..MAX;default", "NULL", "default"});
        add("MIN is below the least number", {"range", "MIN..0", "-9223372036854775808", "0"});
        add("MAX is above the greatest", {"range", "0..MAX", "9223372036854775807", "0"});
        add("the first column decides", {"range", "0:50..2:0;2:0..2:MAX", "1:-7", "0"});
        add("only a default", {"range", "default", "1:2", "default"});
        add("as people type", {"Range", " minvalue .. 0 ; 0..MaxValue; ", " +4", "1"});
        add("a listed NULL", {"list", "1 2;null 3", "NULL", "1"});
        add("a value listed twice by one child", {"list", "1 1;2", "1", "0"});
        add("a missing remainder", {"hash", "1%2", "1", "error"});
        add("two levels", {"list/hash", "7;8;default/4", "8:-1", "1/1"});
        add("no way back to the default", {"list/range", "7;default/0..5", "7:9", "error"});
    }
    void routes() {
        QFETCH(QStringList, row);
        const Key key = *parseKey(row[2]);
        const auto layout = parseLayout(row[0], row[1], key.size());
        VERIFY_OK(layout);
        const auto leaf = layout->route(key);
        QCOMPARE(leaf ? layout->nameOf(*leaf) : "error", row[3]);
    }

    void refuses_data() {
        QTest::addColumn<QStringList>("row");
        const std::vector<QStringList> rows{{"range", "0..10;20..30;9..12", "\"0..10\" and \"9..12\" overlap"},
                                            {"range", "0:0..1:0;0:5..0:6", "overlap"},
                                            {"range", "5..5", "is empty"},
                                            {"range", "0..1;1:0..2:0", "number of columns"},
                                            {"range", "0..1:2", "number of columns"},
                                            {"range", "MIN:0..1:2", "must repeat it"},
                                            {"range", "0..99999999999999999999", "64 bits"},
                                            {"range", "", "not a range"},
                                            {"range", "default;0..1;default", "only one default"},
                                            {"list", "1 2;3 2", "\"1 2\" and \"3 2\" overlap"},
                                            {"list", "NULL;NULL", "overlap"},
                                            {"list", "1;;2", "not a whole number"},
                                            {"hash", "0%2;2%4", "\"0%2\" and \"2%4\" overlap"},
                                            {"hash", "1%4;1%4", "overlap"},
                                            {"hash", "0%2;1%3", "2 does not divide 3"},
                                            {"hash", "4%4", "not a hash bound"},
                                            {"hash", "0%2;default", "cannot have a default"},
                                            {"hash", "0", "from 1 to 1000000"},
                                            {"hash", "1000000000000", "from 1 to 1000000"},
                                            {"hash/hash", "2000/2000", "at most 1000000"},
                                            {"range/hash", "0..1", "for each level"},
                                            {"tree", "1", "unknown strategy"}};
        for (const QStringList& row : rows) {
            QTest::newRow(qPrintable(row[0] + ' ' + row[1])) << row;
        }
    }
    void refuses() {
        QFETCH(QStringList, row);
        const auto layout = parseLayout(row[0], row[1]);
        QVERIFY(!layout);
        VERIFY_CONTAINS(layout.error().cause, row[2]);
    }

    void prunesGenericPlansByVersion() {
        const auto layout = *parseLayout("range", "0..10;10..20;20..30;30..40");
        const auto pruned = [&](int version, StatementKind kind, const QString& where) {
            return *prune(layout, *parseCondition(where), {version, kind, PlanKind::GenericReuse});
        };
        using enum StatementKind;
        QCOMPARE(pruned(10, Select, "15").time, PruneTime::Never);
        QCOMPARE(pruned(11, Select, "15").subplansRemoved, 3U);
        QCOMPARE(pruned(13, Update, "15").scanned.size(), 4U);
        QCOMPARE(pruned(14, Update, "5..11").subplansRemoved, 2U);
        QCOMPARE(pruned(12, Select, "99").subplansRemoved, 3U);
        QCOMPARE(pruned(13, Select, "99").subplansRemoved, 4U);
        QVERIFY(!prune(*parseLayout("hash", "4"), {{}}, {10, Select}));
        QVERIFY(!prune(layout, {{}}, {18, Insert}));
    }

    void keepsTheDefaultPastAnOpenSecondColumn() {
        const auto layout = *parseLayout("range", "0:0..0:MAX;default");
        const auto pruning = prune(layout, *parseCondition("2:1..5"), {.statement = StatementKind::Select});
        QCOMPARE(layout.nameOf(pruning->scanned.at(0)), "default");
    }

    void spreadsUniformKeysByTheWidthOfRanges() {
        const Spread spread =
            spreadKeys(*parseLayout("range", "0..10;10..70;500..600"), *parseKeyDistribution("0..100", 0));
        QCOMPARE(spread.shares, (std::vector{0.1, 0.6, 0.0}));
        QCOMPARE(spread.refusedShare, 0.3);
        QCOMPARE(spread.emptyPartitions(), 1U);
        COMPARE_NEAR(*spread.imbalance(), 0.6 * 3 / 0.7, 1e-9);
        QVERIFY(spread.exact);
    }

    void spreadsSkewedKeysByRank() {
        const Spread spread = spreadKeys(*parseLayout("list", "5;6 7"), *parseKeyDistribution("5..8", 1));
        COMPARE_NEAR(spread.shares[0], 1 / (1 + 1.0 / 2 + 1.0 / 3), 1e-12);
    }

    void samplesTheWidestRangeOfKeys() {
        const auto keys = parseKeyDistribution("-9223372036854775808..9223372036854775807", 0);
        const Spread spread = spreadKeys(*parseLayout("list", "default"), *keys);
        QVERIFY(!spread.exact);
        COMPARE_NEAR(spread.shares[0], 1, 1e-9);
        QVERIFY(!parseKeyDistribution("0..MAX", 0));
        QVERIFY(!parseKeyDistribution("0..5", -1));
    }
};

} // namespace routing_test

REGISTER_TEST(routing_test, RoutingTest)
#include "routing_test.moc"
