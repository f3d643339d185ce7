#pragma once

#include "ui/run/sweep_planner.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace benchscope {

class PlanPreview;
class RunningSweep;

/// The foot of a dialog that starts a sweep. It plans what the dialog asks for, shows that in the preview, and says
/// how long it will take or why it cannot start.
class StartBar : public QWidget {
    Q_OBJECT
public:
    StartBar(RunningSweep& sweep, PlanPreview& preview, QWidget* parent = nullptr);

    /// `request` has one experiment. It is planned for the preview after a pause in typing, and again by Start.
    void propose(const bench::Request& request, bool skipsFinished, bench::Reach previewReach);
    /// Nothing can start until the next proposal.
    void refuse(const QString& sentence, bool isMistake = true);

signals:
    /// The receiver is to `refuse`, with words of its choice.
    void failed(const benchscope::Error& error);
    void closeWanted();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void plan(bench::Reach reach);
    void start();
    void check();
    void takePlan(const SharedPlan& plan);
    void takeFailure(const Error& error);
    void showState();

    RunningSweep& m_sweep;
    PlanPreview& m_preview;
    QLabel* m_status;
    QPushButton* m_check;
    QPushButton* m_start;
    bench::Request m_request;
    bool m_skipsFinished = false;
    SharedPlan m_plan;
    bool m_isStarting = false;
    bench::Reach m_previewReach = bench::Reach::Offline;
    QTimer m_pause;
    SweepPlanner m_planner;
    LatestTask m_checking;
};

} // namespace benchscope
