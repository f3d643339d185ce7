#pragma once

#include "ui/views/view.h"

#include <QPointer>

#include <array>

class QComboBox;
class QPlainTextEdit;
class QPushButton;
class QTextBrowser;

namespace benchscope {

/// The selected runs, one at a time: figures, command, settings and output. It slides in over its parent's right side.
class RunDrawer : public View {
    Q_OBJECT
public:
    RunDrawer(StudyDocument& study, QWidget* parent);

    void slideIn();
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void timelineWanted();

private:
    LatestTask refresh(const Snapshot& snapshot) override;
    void listRuns();
    void dismiss();
    [[nodiscard]] QRect restingPlace() const;

    QComboBox* m_runs;
    QPushButton* m_timeline;
    QTextBrowser* m_form;
    std::array<QPlainTextEdit*, 3> m_pages{};
    /// What had the focus before, and gets it back.
    QPointer<QWidget> m_opener;
};

} // namespace benchscope
