#pragma once

#include "core/bench/runner.h"
#include "ui/run/sweep_planner.h"

#include <QThreadPool>

namespace benchscope {

/// Makes the runs of one plan at a time into a study, on a thread of its own. Destroying it stops them and waits.
class RunningSweep : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;
    ~RunningSweep() override;

    [[nodiscard]] const QString& studyPath() const { return m_studyPath; }
    /// The study of the sweeps to come.
    void setStudyPath(const QString& path) { m_studyPath = path; }

    [[nodiscard]] bool isRunning() const { return m_task && m_task->isDue(); }
    /// Of the sweep under way, or else of the last one.
    [[nodiscard]] const PlanGrid& grid() const { return m_grid; }

    /// Does nothing while a sweep runs.
    void start(const SharedPlan& plan);
    /// Returns at once; `ended` follows. The finished runs stay in the study.
    void cancel();

signals:
    void started();
    void progressed(const benchscope::Progress& progress);
    /// The tps of each second of the run under way.
    void ratesChanged(const QString& label, const std::vector<double>& tps);
    /// A line on a run that has ended, or on something left out.
    void noted(const QString& line);
    /// One more run, good or failed, is in the study and the grid.
    void runStored();
    /// The results have called for more runs.
    void gridChanged();
    void ended(const QString& summary, bool wentWrong);

private:
    template <typename Action>
    void post(Action action) {
        QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
    }

    [[nodiscard]] bench::RunObserver observer();
    void noteStored(const Run& run);
    void finish(const Result<void>& done);

    QString m_studyPath;
    PlanGrid m_grid;
    int m_runsStored = 0;
    int m_runsFailed = 0;
    QString m_lastFailure;
    LatestTask m_task;
    /// A sweep takes hours, for which no other pool can spare a thread.
    QThreadPool m_thread;
};

} // namespace benchscope
