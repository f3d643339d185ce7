#include "core/bench/probes/probe.h"
#include "core/data/text.h"
#include "core/formats/profile_text.h"
#include "core/platform/scratch_folder.h"

#include <set>

namespace benchscope::bench {
namespace {

/// Enough samples to know a function at 2% to within a fifth, and no more, as each takes time and 16 kB of stack.
int samplingRateFor(const Job& job) {
    constexpr double wantedSamples = 8000;
    const auto busyCores = std::min<double>(*job.point.whole(param::clients), std::ssize(allowedCores()));
    const double rate = wantedSamples / busyCores / static_cast<double>(job.timing.duration.count());

    // An odd rate does not keep step with the server's timers.
    return static_cast<int>(std::clamp(rate, 9.0, 499.0)) | 1;
}

/// Runs perf on the backends of a job that is there for its profile.
class ProfileProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        if (!trial.order.job.profiled) {
            return {};
        }

        Connection session = TRY(openOwnSession(trial));
        const QString flags = session.value("SELECT setting FROM pg_config WHERE name = 'CFLAGS'").value_or(QString());
        m_scratch = TRY(ScratchFolder::create());
        const QString folder = TRY(m_scratch->makeFolder());
        m_file = folder + "/perf.data";
        const Perf::Recording recording{.parent = parentOf(session.backendPid()),
                                        .samplesPerS = samplingRateFor(trial.order.job),
                                        .hasFramePointers = flags.lastIndexOf("-fno-omit-frame-pointer") >
                                                            flags.lastIndexOf("-fomit-frame-pointer"),
                                        .file = m_file};

        // perf starts cat once it records, and ends when cat's input does.
        const QStringList command = trial.order.plan.perf.recordCommand(recording) << "/bin/cat";
        m_recorder = TRY(ChildProcess::start({.command = command, .separateErrors = true}));
        m_recorder->process().write("\n");
        constexpr int patienceMs = 30'000;
        return m_recorder->process().waitForReadyRead(patienceMs) ? Result<void>() : perfFailed(*m_recorder);
    }

    Result<void> during(Trial& trial) override {
        m_backends.insert(trial.backends.begin(), trial.backends.end());
        return {};
    }

    void atEnd(Trial& /*trial*/) override {
        if (m_recorder) {
            m_recorder->process().closeWriteChannel();
            m_recorder->waitForEnd(std::chrono::seconds(60));
        }
    }

    void after(Trial& trial) override {
        if (!m_recorder) {
            return;
        }

        auto profile = readRecording(trial);
        if (!profile) {
            trial.run = {.params = trial.run.params, .failure = profile.error().cause};
            return;
        }
        trial.run.profile = profile->facts;
        trial.run.profile->transactions = std::max<qint64>(trial.run.transactions.value_or(0), 1);
        trial.detail.profile = std::move(profile->stacks);
    }

private:
    static tl::unexpected<Error> perfFailed(ChildProcess& perf) {
        const QString errors = QString::fromUtf8(perf.process().readAllStandardError());
        return benchmarkFailed(fill(Tr::tr("perf failed: %1"), perfComplaint(errors)));
    }

    /// Backends that were forked while perf was off would have no symbols, so the warm-up is cut out only here.
    Result<ReadProfile> readRecording(const Trial& trial) {
        if (m_recorder->status() != 0) {
            return perfFailed(*m_recorder);
        }

        const Run& run = trial.run;
        const bool hasWarmup = trial.order.job.timing.warmup.count() > 0 && run.tps > 0;
        const double fromEpoch = trial.measuredFromEpoch;
        const double toEpoch = hasWarmup ? fromEpoch + static_cast<double>(*run.transactions) / *run.tps : HUGE_VAL;
        const auto reader = perfScriptReader([&](const PerfSample& sample) {
            const bool isOfLoad = m_backends.contains(sample.pid) || sample.isOfParallelWorker;
            return isOfLoad && sample.time >= fromEpoch && sample.time < toEpoch;
        });

        Launch launch{.command = trial.order.plan.perf.scriptCommand(m_file), .separateErrors = true};
        launch.environment.remove("DEBUGINFOD_URLS");
        // The user's own settings could turn the stacks upside down.
        launch.environment.insert("PERF_CONFIG", "/dev/null");
        const auto script = TRY(ChildProcess::start(launch));
        QProcess& output = script->process();
        while (output.state() != QProcess::NotRunning || output.canReadLine()) {
            if (trial.stop.stop_requested()) {
                return cancelled();
            }
            output.waitForReadyRead(50);
            while (output.canReadLine()) {
                TRY(reader->read(QString::fromUtf8(output.readLine()).chopped(1)));
            }
        }
        return script->status() == 0 ? reader->finish() : perfFailed(*script);
    }

    /// Before the recorder, so that it ends before its file goes.
    std::unique_ptr<ScratchFolder> m_scratch;
    QString m_file;
    std::unique_ptr<ChildProcess> m_recorder;
    std::set<qint64> m_backends;
};

} // namespace

std::unique_ptr<Probe> profileProbe() {
    return std::make_unique<ProfileProbe>();
}

} // namespace benchscope::bench
