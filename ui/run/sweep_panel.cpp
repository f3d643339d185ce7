#include "ui/run/sweep_panel.h"

#include "core/bench/preview.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/run/live_pane.h"
#include "ui/run/plan_grid_view.h"
#include "ui/run/run_look.h"
#include "ui/run/running_sweep.h"

#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace benchscope {

SweepPanel::SweepPanel(RunningSweep& sweep, QWidget* parent)
    : QFrame(parent), m_sweep(sweep), m_activity(sentenceLabel("activity")), m_progress(new QProgressBar),
      m_timeLeft(named(headingLabel({}), "timeLeft")), m_showDetails(named(plainButton(Tr::tr("Details…")), "details")),
      m_cancel(named(plainButton({}), "cancel")), m_grid(new PlanGridView), m_details(new QDialog(this)),
      m_live(new LivePane) {
    setAccessibleName(Tr::tr("Running benchmark"));
    layOut();
    hide();

    connect(m_showDetails, &QPushButton::clicked, m_details, &QDialog::show);
    connect(m_cancel, &QPushButton::clicked, this, &SweepPanel::cancelOrClose);
    connect(&sweep, &RunningSweep::started, this, &SweepPanel::showStart);
    connect(&sweep, &RunningSweep::progressed, this, &SweepPanel::showProgress);
    connect(&sweep, &RunningSweep::ratesChanged, m_live, &LivePane::showRates);
    connect(&sweep, &RunningSweep::noted, m_live, &LivePane::addLine);
    for (const auto signal : {&RunningSweep::runStored, &RunningSweep::gridChanged}) {
        connect(&sweep, signal, this, [this] { m_grid->advance(m_sweep.grid(), true); });
    }
    connect(&sweep, &RunningSweep::ended, this, &SweepPanel::showEnd);
}

void SweepPanel::layOut() {
    m_details->setWindowTitle(accessibleName());
    m_details->resize(720, 480);
    auto* detailsLayout = new QVBoxLayout(m_details);
    detailsLayout->setContentsMargins({});
    detailsLayout->addWidget(m_live);

    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(20 * fontMetrics().averageCharWidth(), fontMetrics().height());
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_activity, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_timeLeft, m_progress, m_showDetails, m_cancel}) {
        row->addWidget(widget);
    }

    setFrameShape(QFrame::StyledPanel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 8);
    layout->addLayout(row);
    layout->addWidget(m_grid);
}

void SweepPanel::showStart() {
    say(m_activity, Tr::tr("Starting…"));
    m_timeLeft->clear();
    m_progress->reset();
    m_progress->show();
    m_cancel->setText(Tr::tr("Cancel"));
    m_live->clear();

    m_grid->setGrid(m_sweep.grid());
    m_grid->advance(m_sweep.grid(), true);
    show();
}

void SweepPanel::showProgress(const Progress& progress) {
    m_activity->setText(progress.activity);
    m_progress->setValue(static_cast<int>(progress.fraction.value_or(0) * m_progress->maximum()));
    m_timeLeft->setText(progress.timeLeft ? fill(Tr::tr("%1 left"), bench::timeText(*progress.timeLeft)) : QString());
}

void SweepPanel::showEnd(const QString& summary, bool wentWrong) {
    say(m_activity, summary, wentWrong);
    m_timeLeft->clear();
    m_progress->hide();
    m_cancel->setText(Tr::tr("Close"));
    m_cancel->setEnabled(true);

    m_grid->advance(m_sweep.grid(), false);
    setVisible(wentWrong);
}

void SweepPanel::cancelOrClose() {
    if (m_sweep.isRunning()) {
        m_cancel->setEnabled(false);
        m_sweep.cancel();
    } else {
        hide();
    }
}

} // namespace benchscope
