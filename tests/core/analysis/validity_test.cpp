#include "core/analysis/validity.h"
#include "core/data/keys.h"
#include "core/wording/warning_text.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace validity_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

using Change = std::function<void(Run&)>;

Run soundRun() {
    return {.params = {{param::clients, 16.0}, {param::threads, 4.0}, {param::scale, 100.0}},
            .transactions = 120'000,
            .tps = 2000,
            .latencyAvgMs = 8,
            .metrics = {{metric::durationS, 60}},
            .timeline = timelineOf({{60, 2000}}),
            .provenance = {.facts = {{fact::transactionType, "<builtin: TPC-B (sort of)>"}}}};
}

Change params(const Params& values) {
    return [=](Run& run) {
        for (const auto& [key, value] : values) {
            run.params[key] = value;
        }
    };
}
Change withMetric(const QString& key, double value) {
    return [=](Run& run) { run.metrics[key] = value; };
}
Change withFact(const QString& key, const QString& value) {
    return [=](Run& run) { run.provenance.facts[key] = value; };
}
Change timeline(const std::vector<std::pair<std::size_t, double>>& stretches, std::size_t warmup = 0) {
    return [=](Run& run) {
        run.timeline = timelineOf(stretches);
        run.timeline->warmupIntervals = warmup;
    };
}

void row(const char* name, const QString& codes, const std::vector<Change>& changes) {
    Run run = soundRun();
    for (const Change& change : changes) {
        change(run);
    }
    QTest::newRow(name) << run << codes;
}

} // namespace

class ValidityTest : public QObject {
    Q_OBJECT
private slots:
    void warns_data() {
        QTest::addColumn<Run>("run");
        QTest::addColumn<QString>("codes");
        row("sound", "", {});
        row("nothing known", "", {[](Run& run) { run = {}; }});

        const Change crowd = params({{param::clients, 256.0}, {param::scale, 300.0}});
        row("one thread for 256", "few-threads", {crowd, params({{param::threads, 1.0}})});
        row("a thread on every core", "", {crowd, withFact(fact::cores, "4")});
        row("saturated threads", "few-threads", {withMetric(metric::pgbenchCpuPercent, 380)});
        row("threads with time to spare", "", {withMetric(metric::pgbenchCpuPercent, 150)});

        row("scale below clients", "small-scale", {params({{param::scale, 1.0}})});
        row("scale equal to clients", "", {params({{param::scale, 16.0}})});
        row("scale 1 of a custom script", "",
            {params({{param::scale, 1.0}}), withFact(fact::transactionType, "my.sql")});
        row("scale 1, read only", "",
            {params({{param::scale, 1.0}}), withFact(fact::transactionType, "<builtin: select only>")});

        const Change dashD = [](Run& run) { run.provenance.command = QStringList{"pgbench", "-d", "test"}; };
        row("-d on 16", "debug-output", {dashD, withFact(fact::pgbenchVersion, "16.4")});
        row("-d on 17", "", {dashD, withFact(fact::pgbenchVersion, "17.2")});

        row("three seconds", "short-run", {withMetric(metric::durationS, 3)});
        row("mostly warm-up", "short-run", {timeline({{60, 2000}}, 55)});
        row("ten seconds after the warm-up", "", {withMetric(metric::durationS, 15), withMetric(metric::warmupS, 5)});
        row("nine seconds after it", "short-run", {withMetric(metric::durationS, 15), withMetric(metric::warmupS, 6)});
        const Change tablespaces = params({{param::tablespaces, 16.0}});
        row("tablespaces, no checkpoint", "short-run", {tablespaces});
        row("tablespaces and a checkpoint", "", {tablespaces, [](Run& run) { run.checkpoints.emplace_back(); }});
        row("tablespaces, long, no server log", "", {tablespaces, withMetric(metric::durationS, 3600)});
        row("one device", "shared-device", {withFact(fact::tablespaceDevices, "sda1, sdb1, sda1")});
        row("two devices", "", {withFact(fact::tablespaceDevices, "sda1, sdb1")});

        row("rate met", "", {params({{param::rate, 2010.0}}), withMetric(metric::lagAvgMs, 0.3)});
        row("rate missed", "overloaded", {params({{param::rate, 3000.0}})});
        row("low rate, missed by chance", "", {params({{param::rate, 1.0}}), [](Run& run) { run.tps = 0.85; }});
        row("skipped", "overloaded", {[](Run& run) { run.skipped = 9000; }});
        row("lag alone", "overloaded", {withMetric(metric::lagAvgMs, 900), [](Run& run) { run.latencyAvgMs = 905; }});
        const Change stallAtFixedRate = [](Run& run) {
            run.params[param::rate] = 2000.0;
            run.metrics[metric::lagAvgMs] = 95;
            run.latencyAvgMs = 100;
            run.timeline = timelineOf({{6, 2000}, {2, 0}, {3, 2000}, {4, 3000}, {1, 2000}});
            run.timeline->latencyAvgMs = Track(16, 5.0);
            run.timeline->latencyAvgMs[12] = 2500;
        };
        row("behind only after a stall", "", {stallAtFixedRate});

        row("falling rate", "unsteady", {timeline({{20, 2400}, {20, 2000}, {20, 1600}})});
        row("cold start", "unsteady", {timeline({{18, 500}, {42, 2000}})});
        row("cold start inside the warm-up", "", {timeline({{18, 500}, {42, 2000}}, 20)});
        row("stalls but no drift", "", {timeline({{25, 2000}, {5, 0}, {22, 2000}, {6, 0}, {2, 2000}})});
    }
    void warns() {
        QFETCH(Run, run);
        QStringList codes;
        for (const WarningText& warning : worded(allWarnings(run))) {
            codes << warning.code;
            QVERIFY2(warning.message.contains(". "), "a second sentence says what to change");
        }
        QTEST(codes.join(' '), "codes");
    }

    void givesEachCodeOnce() {
        Run run = soundRun();
        run.provenance.command = QStringList{"pgbench", "--debug"};
        run.warnings = {{"aborted", Reason::Quoted, {"client 1 aborted"}},
                        {"debug-output", Reason::Quoted, {"debug lines"}},
                        {"aborted", Reason::Quoted, {"client 2 aborted"}}};
        const std::vector<WarningText> expected{{"aborted", "client 1 aborted; client 2 aborted"},
                                                {"debug-output", "debug lines"}};
        QVERIFY(worded(allWarnings(run)) == expected);
    }
};

} // namespace validity_test

REGISTER_TEST(validity_test, ValidityTest)
#include "validity_test.moc"
