#pragma once

#include "core/bench/planning.h"
#include "ui/run/plan_grid.h"

#include <QFutureWatcher>

class QThreadPool;

namespace benchscope {

/// One experiment, ready to be shown and run.
struct SweepPlan {
    /// Without the jobs that are not made again.
    bench::Plan plan;
    PlanGrid grid;
    QString estimate;
    QString commands;
};
using SharedPlan = std::shared_ptr<const SweepPlan>;

/// For work that waits for a server or a program, and would keep a thread of the global pool from the charts.
[[nodiscard]] QThreadPool* waitingThreads();

/// Plans on another thread. Only the latest request is answered.
class SweepPlanner : public QObject {
    Q_OBJECT
public:
    explicit SweepPlanner(QObject* parent = nullptr);

    /// `request` has one experiment. The runs that `resumedStudy` holds are left out, unless that is empty.
    void plan(const bench::Request& request, bench::Reach reach, const QString& resumedStudy);
    void drop();

signals:
    void planned(const benchscope::SharedPlan& plan);
    void failed(const benchscope::Error& error);

private:
    QFutureWatcher<Result<SharedPlan>> m_watcher;
};

} // namespace benchscope
