#include "core/bench/experiment/experiment_text.h"
#include "core/bench/runner.h"
#include "core/bench/sweep_study.h"
#include "core/data/text.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace runner_test {

using namespace benchscope;
using namespace benchscope::bench;

namespace {

class FakeServer final : public Server {
public:
    Result<void> ensureAvailable(const Dataset& /*dataset*/) override { return {}; }
    Result<Address> beginRun(const Dataset& /*dataset*/, const TextMap& /*settings*/) override { return Address(); }
    void endRun(const Dataset& /*dataset*/, bool /*lastUse*/) override {}
    [[nodiscard]] TextMap intendedSettings(const TextMap& ofPoint) const override { return ofPoint; }
    [[nodiscard]] PrivateNames privateNames() const override { return {}; }
    Cluster* cluster() override { return nullptr; }
};

/// It ends at once, with 100 tps for each client, and fails with 13 of them.
class FakeLoad final : public Load {
public:
    explicit FakeLoad(int clients) : m_clients(clients) {}

    Result<void> start() override { return {}; }
    bool waitForEnd(std::chrono::milliseconds /*time*/) override { return true; }
    [[nodiscard]] std::vector<double> rates() const override { return {}; }
    [[nodiscard]] std::optional<double> cpuSeconds() const override { return {}; }
    [[nodiscard]] QString output() const override { return {}; }

    Result<LoadResult> result(const Task& /*task*/) override {
        if (m_clients == 13) {
            return benchmarkFailed("unlucky");
        }
        static double timeOfDay = 0;
        return LoadResult{.run = {.tps = 100.0 * m_clients, .latencyAvgMs = ++timeOfDay}};
    }

private:
    int m_clients;
};

/// It leaves an attachment, and finds a run of 10 s too short for 7 clients.
class FakeProbe final : public Probe {
public:
    void after(Trial& trial) override {
        const Job& job = trial.order.job;
        trial.detail.attachments["note"] = "seen";
        if (job.point.whole("clients") == 7 && job.timing.duration.count() == 10) {
            trial.longer = Timing{.duration = std::chrono::seconds(30)};
        }
    }
};

Rig fakeRig() {
    return {.server = [](auto&&...) { return std::make_unique<FakeServer>(); },
            .load = [](const LoadOrder& order, const std::stop_token&) -> Result<std::unique_ptr<Load>> {
                return std::make_unique<FakeLoad>(*order.job.point.whole("clients"));
            },
            .probes =
                [] {
                    Probes probes;
                    probes.push_back(std::make_unique<FakeProbe>());
                    return probes;
                }};
}

const QString oneScript = "\n[[scripts]]\nsql = 'SELECT 1'";

Plan planOf(const Experiment& experiment, const QString& patchedHash = "bbb") {
    const Program postgres{.version = "18.1", .major = 18};
    Plan plan{.experiment = experiment,
              .builds = {{"master", postgres, "aaa"}, {"patched", postgres, patchedHash}},
              .pgbench = postgres,
              .loadPgbench = postgres};
    if (const auto scheduled = scheduleJobs(plan); !scheduled) {
        qFatal("%s", qPrintable(scheduled.error().sentence()));
    }
    return plan;
}

Plan planOf(const QString& keys, const QString& patchedHash = "bbb") {
    return planOf(parseExperiment({keys + oneScript, "trial.toml"}).value(), patchedHash);
}

Runs make(const std::vector<Plan>& plans, const QString& study = {}) {
    Runs runs;
    const RunObserver observer{.onRun = [&](const Run& run) { runs.push_back(run); }};
    if (const auto done = runPlans(plans, study, observer, {}, fakeRig()); !done) {
        qFatal("%s", qPrintable(done.error().sentence()));
    }
    return runs;
}

QStringList idsOfJobs(const Plan& plan) {
    QStringList ids;
    std::ranges::transform(plan.jobs, std::back_inserter(ids), &Job::id);
    return ids;
}

} // namespace

/// The runner's logic, with fakes for the server, the load and the probes.
class RunnerTest : public QObject {
    Q_OBJECT
private slots:
    void interleavesAndGoesOnAfterAFailure() {
        QStringList order;
        for (const Run& run : make({planOf("clients = [13, 2]\nrepeats = 2")})) {
            order << textParam(run.params, "variant")->left(1) + (run.failure ? "!" : exactNumber(*run.tps));
        }
        QCOMPARE(order.join(u' '), "m! p! p! m! m200 p200 p200 m200");
    }

    void makesAShortRunAgainAndKeepsItsTimes() {
        QList<double> lengths;
        for (const Run& run : make({planOf("clients = [7, 8]\nrepeats = 2")})) {
            lengths << run.metrics.at("duration_s");
        }
        QCOMPARE(lengths, (QList<double>{30, 30, 30, 30, 10, 10, 10, 10}));
    }

    void repeatsThatAreAddedToAVerdictAreSequential() {
        const QTemporaryDir folder;
        const QString study = folder.filePath("a.benchscope");
        const auto sequentialRuns = [&](const QString& repeats) {
            std::vector plans{planOf("repeats = " + repeats)};
            const bool isSkipped = skipFinishedJobs(plans, study).has_value();
            const Runs runs = make(plans, study);
            return isSkipped ? fill("%1 of %2", std::ranges::count(runs, true, &Run::sequential), runs.size()) : "";
        };

        // A single run has no verdict to look at.
        QCOMPARE(sequentialRuns("1"), "0 of 2");
        QCOMPARE(sequentialRuns("2"), "0 of 2");
        QCOMPARE(sequentialRuns("3"), "2 of 2");
        QVERIFY(sequentialRuns("'auto'") != "0 of 0");
        QCOMPARE(sequentialRuns("'auto'"), "0 of 0");
    }

    void resumesOnlyWhatThisBuildHasMade() {
        const QTemporaryDir folder;
        const QString study = folder.filePath("s.benchscope");
        make({planOf("clients = [1, 2]")}, study);

        std::vector same{planOf("clients = [1, 2]")};
        QCOMPARE(skipFinishedJobs(same, study).value().size(), 4U);
        std::vector rebuilt{planOf("clients = [1, 2]", "ccc")};
        QCOMPARE(skipFinishedJobs(rebuilt, study).value().size(), 2U);
        QCOMPARE(rebuilt.front().jobs.size(), 2U);
        VERIFY_CONTAINS(rebuilt.front().notes.join(u' '), "patched is another build than before (ccc, and was bbb)");
    }

    void aResumedSearchMakesAnExcludedRunAgain() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("s.benchscope");
        const QString search = "rate = { find = 'highest', latency_avg_ms = 1000000 }";
        const Run firstAtARate = make({planOf(search)}, path).at(2);

        const std::vector<qint64> ids{firstAtARate.id};
        const auto exclude = [](Run& run) { run.excluded = true; };
        VERIFY_OK(Study::open(path, Study::Access::Write)->relabel(ids, exclude));

        std::vector plans{planOf(search)};
        VERIFY_OK(skipFinishedJobs(plans, path));
        QCOMPARE(idsOfJobs(plans.front()).join(u' '), firstAtARate.job);
    }

    void storesExperimentsAndAttachments() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("s.benchscope");
        const Plan plan = planOf("labels.host = 'big'\ndesign.by = 'variant'\ndesign.baseline = 'patched'");
        make({plan}, path);

        Study study = Study::open(path, Study::Access::Write).value();
        const Run run = study.runs(Study::Detail::Load).value().front();
        QCOMPARE(run.provenance.experiment, experimentText(plan.experiment));
        QCOMPARE(run.detail->attachments.at("note"), "seen");
        QCOMPARE(textParam(run.params, "host").value(), "big");
        QCOMPARE(run.roles.baseline, "patched");

        VERIFY_OK(study.remove(std::vector<qint64>{1}));
        QCOMPARE(study.experiments().value().size(), 1U);
        VERIFY_OK(study.remove(std::vector<qint64>{2}));
        QVERIFY(study.experiments().value().empty());
    }

    void aWrittenExperimentGivesTheSameJobs() {
        std::vector<ExperimentSource> sources{
            {"memory_limit = '1GB'\nlog = 'sampled'\nvariables.v = [2.0, 'it\\s', 3]\nsettings.'a.b' = 'x y'\n"
             "setup = \"\\nSELECT '''', :v;\\n\"\n[[scripts]]\nbuiltin = 'select-only'\nweight = 3" +
                 oneScript,
             "odd name.toml"}};
        for (const QString& preset : presetNames()) {
            sources.push_back(loadExperiment(preset).value());
        }

        for (const ExperimentSource& source : sources) {
            const Experiment original = parseExperiment(source, {.quick = true}).value();
            const auto again = parseExperiment({experimentText(original), "other.toml", true});
            VERIFY_OK(again);
            QCOMPARE(idsOfJobs(planOf(*again)), idsOfJobs(planOf(original)));
        }
    }

    void aWrittenExperimentHoldsNoSecret() {
        for (const QString keys : {"setup = \"CREATE ROLE r PASSWORD 'hunter22'\"",
                                   "variables.x = ['hunter22', 'hunter23']\nsetup = \"CREATE ROLE r PASSWORD :'x'\"",
                                   "labels.password = 'hunter22'", "load_hosts = ['hunter22']"}) {
            const QString text = experimentText(parseExperiment({keys + oneScript, "a.toml"}).value());
            QVERIFY2(!text.contains("hunter2"), qPrintable(text));
            VERIFY_CONTAINS(parseExperiment({text, "a.toml"}).error().cause, "was blanked");
        }
    }

    void listsWhatAStrangersExperimentWouldRun() {
        const QString keys = "pgbench = '/a/pgbench'\nbuilds.new = '/b'\ncluster.archive_command = 'c'";
        Request request{.sources = {{keys + oneScript, "s.benchscope", true}}};
        QCOMPARE(unconfirmedPaths(request).value().join(u' '),
                 "builds.new=/b cluster.archive_command=c pgbench=/a/pgbench");

        request.builds = {{"new", "/mine"}};
        request.overrides.assignments = QStringList{"pgbench=/mine", "cluster.archive_command=d"};
        QVERIFY(unconfirmedPaths(request).value().isEmpty());
        VERIFY_CONTAINS(parseExperiment({"\nsetup_file = 'missing.sql'" + oneScript, "s.toml"}).error().sentence(),
                        QRegularExpression("^s.toml:2: .*missing.sql"));
        VERIFY_CONTAINS(parseExperiment({"setup_file = 'x'" + oneScript, "s", true}).error().cause, "may not read");
    }
};

} // namespace runner_test

REGISTER_TEST(runner_test, RunnerTest)
#include "runner_test.moc"
