#pragma once

#include "core/bench/planning.h"
#include "core/bench/stored_sweeps.h"

#include <QDialog>

class QLineEdit;
class QPushButton;
class QSpinBox;

namespace benchscope {

class PlanPreview;
class RunningSweep;
class StartBar;

/// Shows what resuming a stored experiment, or adding repeats to it, would run, and starts that. The study may be a
/// stranger's, and planning runs programs, so those that it names are first shown and agreed to.
class FollowUpDialog : public QDialog {
    Q_OBJECT
public:
    enum class Purpose { Resume, AddRepeats };

    FollowUpDialog(bench::StoredSweep stored, Purpose purpose, RunningSweep& sweep, QWidget* parent = nullptr);

private:
    void layOut(Purpose purpose);
    [[nodiscard]] bench::Request request() const;
    void askForConsent();
    void propose();
    void showFailure(const Error& error);

    bench::StoredSweep m_stored;
    QStringList m_paths;
    bool m_hasConsent = false;
    QSpinBox* m_repeats;
    QLineEdit* m_dsn;
    QPushButton* m_consent;
    PlanPreview* m_preview;
    StartBar* m_bar;
};

} // namespace benchscope
