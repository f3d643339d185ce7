#include "ui/run/running_sweep.h"

#include "core/data/text.h"
#include "core/report/run_description.h"
#include "core/wording/phrases.h"

namespace benchscope {

RunningSweep::~RunningSweep() {
    cancel();
    m_thread.waitForDone();
}

void RunningSweep::start(const SharedPlan& plan) {
    if (isRunning()) {
        return;
    }

    m_grid = plan->grid;
    m_runsStored = 0;
    m_runsFailed = 0;

    const auto tell = [this](const Progress& progress) { post([=, this] { emit progressed(progress); }); };
    const auto run = [plan, study = m_studyPath, observer = observer(), tell](const Task& task) {
        return bench::runPlans({&plan->plan, 1}, study, observer, {task.stop, tell});
    };
    m_task = startTask(run, [this](const Result<void>& done) { finish(done); }, &m_thread);
    emit started();
}

void RunningSweep::cancel() {
    if (m_task) {
        m_task->stop();
    }
}

bench::RunObserver RunningSweep::observer() {
    bench::RunObserver observer;
    observer.onNotice = [this](const QString& notice) { post([=, this] { emit noted(notice); }); };
    observer.onRates = [this](const QString& label, const std::vector<double>& tps) {
        post([=, this] { emit ratesChanged(label, tps); });
    };
    observer.onMoreJobs = [this](const std::vector<bench::Job>& jobs) {
        post([=, this] {
            m_grid.addJobs(jobs);
            emit gridChanged();
        });
    };
    observer.onRun = [this](const Run& run) { post([=, this] { noteStored(run); }); };
    observer.onUnstoredRun = [notice = observer.onNotice](const Run& run) {
        notice(Tr::tr("Not stored:") + u'\n' + describeRun(run, {}));
    };
    return observer;
}

void RunningSweep::noteStored(const Run& run) {
    ++m_runsStored;
    m_grid.noteEnded(run);
    if (run.failure) {
        ++m_runsFailed;
        m_lastFailure = *run.failure;
    } else if (isTimedQuery(run)) {
        emit noted(about(displayName(run), durationText(run.latencyAvgMs.value_or(0))));
    } else {
        emit noted(fill(Tr::tr("%1: %2 tps"), displayName(run), run.tps.value_or(0)));
    }
    emit runStored();
}

void RunningSweep::finish(const Result<void>& done) {
    if (!done && done.error().kind == ErrorKind::Cancelled) {
        emit ended(fill(Tr::tr("Cancelled. Runs stored: %1."), m_runsStored), false);
        return;
    }
    if (!done) {
        emit ended(fill(Tr::tr("Error: %1."), done.error().sentence()), true);
        return;
    }

    QString summary = fill(Tr::tr("Done. Runs stored: %1, of which failed: %2."), m_runsStored, m_runsFailed);
    if (m_runsFailed > 0) {
        summary += u' ' + fill(Tr::tr("Failed: %1."), m_lastFailure);
    }
    emit ended(summary, m_runsFailed > 0);
}

} // namespace benchscope
