#pragma once

#include "core/data/task.h"

#include <QFrame>

class QDialog;
class QLabel;
class QProgressBar;
class QPushButton;

namespace benchscope {

class LivePane;
class PlanGridView;
class RunningSweep;

/// The plan as it fills in, with the time left and Cancel. It shows itself while a sweep runs, and stays afterwards
/// only to tell of a failure.
class SweepPanel : public QFrame {
    Q_OBJECT
public:
    explicit SweepPanel(RunningSweep& sweep, QWidget* parent = nullptr);

private:
    void layOut();
    void showStart();
    void showProgress(const Progress& progress);
    void showEnd(const QString& summary, bool wentWrong);
    void cancelOrClose();

    RunningSweep& m_sweep;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QLabel* m_timeLeft;
    QPushButton* m_showDetails;
    QPushButton* m_cancel;
    PlanGridView* m_grid;
    QDialog* m_details;
    LivePane* m_live;
};

} // namespace benchscope
