#include "ui/run/start_bar.h"

#include "core/bench/check.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/run/plan_preview.h"
#include "ui/run/run_look.h"
#include "ui/run/running_sweep.h"
#include "ui/run/saved_setup.h"

#include <QHBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>

namespace benchscope {

StartBar::StartBar(RunningSweep& sweep, PlanPreview& preview, QWidget* parent)
    : QWidget(parent), m_sweep(sweep), m_preview(preview), m_status(sentenceLabel("status")),
      m_check(named(new QPushButton(Tr::tr("Chec&k")), "check")),
      m_start(named(new QPushButton(Tr::tr("&Start")), "start")) {
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_start->setEnabled(false);
    embolden(m_start);
    m_check->setEnabled(false);
    m_check->setToolTip(
        Tr::tr("Tries the set-up and each script or query once, lists all mistakes, and stores nothing."));
    auto* close = new QPushButton(Tr::tr("&Close"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_status, 1);
    row->addWidget(m_check);
    row->addWidget(m_start);
    row->addWidget(close);

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, [this] { plan(m_previewReach); });
    connect(m_start, &QPushButton::clicked, this, &StartBar::start);
    connect(m_check, &QPushButton::clicked, this, &StartBar::check);
    connect(close, &QPushButton::clicked, this, &StartBar::closeWanted);
    connect(&m_planner, &SweepPlanner::planned, this, &StartBar::takePlan);
    connect(&m_planner, &SweepPlanner::failed, this, &StartBar::takeFailure);
    connect(&sweep, &RunningSweep::started, this, &StartBar::showState);
    connect(&sweep, &RunningSweep::ended, this, &StartBar::showState);
}

void StartBar::propose(const bench::Request& request, bool skipsFinished, bench::Reach previewReach) {
    m_request = request;
    m_skipsFinished = skipsFinished;
    m_previewReach = previewReach;
    m_isStarting = false;

    m_planner.drop();
    m_checking.reset();
    m_pause.start();
}

void StartBar::refuse(const QString& sentence, bool isMistake) {
    m_pause.stop();
    m_planner.drop();
    m_checking.reset();
    m_plan.reset();
    m_isStarting = false;

    m_preview.showText({});
    m_start->setEnabled(false);
    m_check->setEnabled(false);
    say(m_status, sentence, isMistake);
}

/// To close the dialog while the server is still being asked is to call the start off.
void StartBar::hideEvent(QHideEvent* event) {
    if (m_isStarting && !event->spontaneous()) {
        m_planner.drop();
        m_isStarting = false;
        showState();
    }
}

void StartBar::plan(bench::Reach reach) {
    m_planner.plan(m_request, reach, m_skipsFinished ? m_sweep.studyPath() : QString());
}

void StartBar::check() {
    const auto work = [request = m_request](const Task& task) -> Result<QString> {
        const std::vector<bench::Plan> plans = TRY(bench::makePlans(request, bench::Reach::Online));
        return bench::checkPlan(plans.front(), task);
    };
    const auto done = [this](const Result<QString>& verdict) {
        if (verdict) {
            say(m_status, *verdict);
        } else {
            emit failed(verdict.error());
        }
        // A server that was down can be tried again without an edit.
        m_check->setEnabled(true);
        m_start->setEnabled(verdict && !m_sweep.isRunning());
    };

    m_pause.stop();
    m_planner.drop();
    m_check->setEnabled(false);
    say(m_status, Tr::tr("Checking…"));
    m_checking = startTask(work, done, slowThreads());
}

void StartBar::start() {
    m_checking.reset();
    m_pause.stop();
    m_isStarting = true;
    m_start->setEnabled(false);
    m_check->setEnabled(false);
    say(m_status, Tr::tr("Starting…"));
    plan(bench::Reach::Online);
}

void StartBar::takePlan(const SharedPlan& plan) {
    m_plan = plan;
    m_preview.showPlan(*plan);
    const bool isStarting = std::exchange(m_isStarting, false);
    showState();

    if (isStarting && m_start->isEnabled()) {
        for (const bench::NamedBuild& build : plan->plan.experiment.builds) {
            trustBuildFolder(build.folder);
        }
        m_sweep.start(plan);
        emit closeWanted();
    }
}

void StartBar::takeFailure(const Error& error) {
    const bool wasStarting = m_isStarting;
    emit failed(error);

    // What failed only at the start, such as a server that was down, can be tried again without an edit.
    m_start->setEnabled(wasStarting);
}

void StartBar::showState() {
    if (!m_plan || m_isStarting) {
        return;
    }

    const bool hasRuns = !m_plan->plan.jobs.empty();
    QStringList sentences{hasRuns ? m_plan->estimate : Tr::tr("The study has all these runs.")};
    if (m_sweep.isRunning()) {
        sentences << Tr::tr("Another benchmark is still running.");
    } else if (!m_plan->plan.notes.isEmpty()) {
        sentences << m_plan->plan.notes.front();
    }

    say(m_status, sentences.join(u' '));
    m_start->setEnabled(hasRuns && !m_sweep.isRunning());
    m_check->setEnabled(m_start->isEnabled());
}

} // namespace benchscope
