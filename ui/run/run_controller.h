#pragma once

#include "core/bench/stored_sweeps.h"
#include "ui/run/follow_up_dialog.h"
#include "ui/run/running_sweep.h"
#include "ui/running_task.h"

#include <QPointer>

namespace benchscope {

class RunDialog;

/// All that a window does to run benchmarks. It owns the sweep, which goes on whatever becomes of the dialogs.
class RunController : public QObject {
    Q_OBJECT
public:
    /// `window` is the parent of the dialogs.
    explicit RunController(QWidget* window);
    ~RunController() override;

    /// To be called whenever the study or its runs have changed. Another study cancels the sweep.
    void followStudy(const QString& path);

    /// For a `SweepPanel`, and to ask whether something runs or to cancel it.
    [[nodiscard]] RunningSweep& sweep() { return m_sweep; }

    /// The stored experiment that made the run, whatever its labels have become. Null if the study has none that can
    /// be run. It is valid until `storedChanged`.
    [[nodiscard]] const bench::StoredSweep* storedSweepOf(const Run& run) const;

    void showForm();
    /// These two take the name of a stored experiment, and show what would run before anything does.
    void resume(const QString& experiment);
    void addRepeats(const QString& experiment);

signals:
    /// The stored experiments, or their runs left, are now others.
    void storedChanged();

private:
    void setStored(std::vector<bench::StoredSweep> stored);
    void followUp(const QString& experiment, FollowUpDialog::Purpose purpose);

    QWidget* m_window;
    RunningSweep m_sweep;
    std::vector<bench::StoredSweep> m_stored;
    LatestTask m_reading;
    QPointer<RunDialog> m_form;
    QPointer<FollowUpDialog> m_followUp;
};

} // namespace benchscope
