#pragma once

#include "ui/document/study_document.h"
#include "ui/render/figure_view.h"

namespace benchscope {

/// A part of the window that follows the checked runs. One that is out of sight catches up when it is shown.
class View : public QWidget {
    Q_OBJECT
public:
    explicit View(StudyDocument& study, QWidget* parent = nullptr);

    /// The charts that Export and Copy take while this view is in front; null if it has none.
    [[nodiscard]] virtual FigureView* figureView() { return nullptr; }
    /// Makes the figure of `figureView` again, from the present choices.
    [[nodiscard]] virtual FigureJob figureJob() { return {}; }
    /// Whether `refresh` is still due or at work.
    [[nodiscard]] bool isBusy() const { return m_stale || (m_task && m_task->isDue()); }

signals:
    /// The user has pointed at the selected runs, to see their details.
    void runsChosen();

protected:
    /// Brings the view up to date. The work is done on a copy of the snapshot, and dropped if the view is hidden
    /// or changes again. Null if there is none.
    [[nodiscard]] virtual LatestTask refresh(const Snapshot& snapshot) = 0;
    /// Asks for a `refresh`; several requests in a row lead to one.
    void invalidate();
    /// A figure view in which a click on a point selects its runs.
    [[nodiscard]] FigureView* makeFigureView();
    [[nodiscard]] StudyDocument& study() const { return m_study; }
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    StudyDocument& m_study;
    bool m_stale = true;
    QTimer m_due;
    LatestTask m_task;
};

} // namespace benchscope
