#include "ui/views/view.h"

namespace benchscope {

View::View(StudyDocument& study, QWidget* parent) : QWidget(parent), m_study(study) {
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, [this] {
        if (isVisible() && m_stale) {
            m_stale = false;
            m_task = refresh(m_study.snapshot());
        }
    });
    connect(&study, &StudyDocument::shownChanged, this, &View::invalidate);
}

void View::invalidate() {
    m_stale = true;
    m_due.start();
}

FigureView* View::makeFigureView() {
    auto* view = new FigureView;
    connect(view, &FigureView::pointChosen, this, [this](const ChartPoint& point) {
        m_study.select(point.runIds);
        emit runsChosen();
    });
    return view;
}

void View::showEvent(QShowEvent* /*event*/) {
    m_due.start();
}

void View::hideEvent(QHideEvent* /*event*/) {
    m_stale = isBusy();
    m_task.reset();
}

} // namespace benchscope
