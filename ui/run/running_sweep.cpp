#include "ui/run/running_sweep.h"

#include "core/data/text.h"
#include "core/report/run_description.h"

#include <QtConcurrentRun>

namespace benchscope {

RunningSweep::RunningSweep(QObject* parent) : QObject(parent) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &RunningSweep::finish);
}

RunningSweep::~RunningSweep() {
    cancel();
    m_thread.waitForDone();
}

void RunningSweep::start(const SharedPlan& plan) {
    if (m_isRunning) {
        return;
    }

    m_isRunning = true;
    m_grid = plan->grid;
    m_runsStored = 0;
    m_runsFailed = 0;
    m_stop = {};

    const auto tell = [this](const Progress& progress) { post([=, this] { emit progressed(progress); }); };
    const auto run = [plan, study = m_studyPath, observer = observer(), task = Task{m_stop.get_token(), tell}] {
        return bench::runPlans({&plan->plan, 1}, study, observer, task);
    };
    m_watcher.setFuture(QtConcurrent::run(&m_thread, run));
    emit started();
}

void RunningSweep::cancel() {
    m_stop.request_stop();
}

bench::RunObserver RunningSweep::observer() {
    bench::RunObserver observer;
    observer.onNotice = [this](const QString& notice) { post([=, this] { emit noted(notice); }); };
    observer.onRates = [this](const QString& label, const std::vector<double>& tps) {
        post([=, this] { emit ratesChanged(label, tps); });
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
    } else {
        emit noted(fill(Tr::tr("%1: %2 tps"), displayName(run), run.tps.value_or(0)));
    }
    emit runStored();
}

void RunningSweep::finish() {
    m_isRunning = false;
    const Result<void> done = m_watcher.result();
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
