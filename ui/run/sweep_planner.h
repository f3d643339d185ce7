#pragma once

#include "core/bench/planning.h"
#include "ui/run/plan_grid.h"
#include "ui/running_task.h"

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

/// Plans on another thread. Only the latest request is answered.
class SweepPlanner : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// `request` has one experiment. The runs that `resumedStudy` holds are left out, unless that is empty.
    void plan(const bench::Request& request, bench::Reach reach, const QString& resumedStudy);
    void drop() { m_task.reset(); }

signals:
    void planned(const benchscope::SharedPlan& plan);
    void failed(const benchscope::Error& error);

private:
    LatestTask m_task;
};

} // namespace benchscope
