#include "ui/window/main_window.h"

#include "core/data/text.h"
#include "ui/answers/answers_view.h"
#include "ui/compare/compare_view.h"
#include "ui/controls.h"
#include "ui/models/models_view.h"
#include "ui/run/sweep_panel.h"
#include "ui/runs/run_drawer.h"
#include "ui/runs/runs_view.h"
#include "ui/views/explore_view.h"
#include "ui/views/profile_view.h"
#include "ui/views/timeline_view.h"
#include "ui/window/preferences.h"
#include "ui/window/side_chips.h"
#include "ui/window/welcome_page.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace benchscope {

MainWindow::MainWindow()
    : m_title(named(plainLabel(), "studyTitle")), m_tabs(named(new QTabBar, "views")), m_chips(new SideChips(m_study)),
      m_pages(new QStackedWidget), m_runsView(new RunsView(m_study)), m_drawer(new RunDrawer(m_study, m_pages)) {
    makeViews();
    makeMenus();
    makeStatusBar();
    m_welcome = new WelcomePage(m_study, {m_import, m_importFolder, m_paste, m_run});
    m_pages->addWidget(m_welcome);
    connect(m_welcome, &WelcomePage::chosen, this, &MainWindow::openSource, Qt::QueuedConnection);

    auto* central = new QWidget;
    QVBoxLayout* layout = tightColumn(central);
    layout->addWidget(makeHeader());
    layout->addWidget(m_chips);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new SweepPanel(m_runController.sweep()));
    setCentralWidget(central);
    setAcceptDrops(true);

    const QSettings settings;
    const QSize frame(4, 32);
    resize(QSize(1500, 900).boundedTo(screen()->availableSize() - frame));
    restoreGeometry(settings.value("geometry").toByteArray());
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value("splitters/" + splitter->objectName()).toByteArray());
    }

    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::followStudy);
    connect(m_tabs, &QTabBar::currentChanged, m_drawer, &QWidget::hide);
    connect(&m_study, &StudyDocument::replaced, this, [this] {
        // The study that was open last comes back in the view that it was left in.
        const QSettings last;
        m_tabs->setCurrentIndex(last.value("viewOf") == m_study.snapshot().path ? last.value("view").toInt() : Answers);
    });
    connect(&m_study, &StudyDocument::pathChanged, this, &MainWindow::followStudy);
    connect(&m_study, &StudyDocument::runsChanged, this, &MainWindow::followStudy);
    connect(&m_study, &StudyDocument::failed, this, [this](const Error& error) {
        if (error.kind != ErrorKind::Cancelled) {
            showProblem(this, error.sentence());
        }
    });
    connect(&m_runController.sweep(), &RunningSweep::runStored, &m_study, &StudyDocument::reload);
    connect(&m_runController.sweep(), &RunningSweep::ended, &m_study, &StudyDocument::announced);

    const auto tellRunController = [this] { m_runController.followStudy(m_study.snapshot().path); };
    connect(&m_study, &StudyDocument::pathChanged, &m_runController, tellRunController);
    connect(&m_study, &StudyDocument::runsChanged, &m_runController, tellRunController);
    tellRunController();
    followStudy();
}

MainWindow::~MainWindow() {
    // The views and dialogs refer to the study, which as a member would go before them.
    m_tabs->disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::makeViews() {
    auto* answers = new AnswersView(m_study, m_runController);
    connect(answers, &AnswersView::copyWanted, this, &MainWindow::copy);
    connect(answers, &AnswersView::shareWanted, this, &MainWindow::showExportDialog);
    auto* timeline = new TimelineView(m_study);
    connect(timeline, &TimelineView::answersWanted, this, [this] { showView(Answers); });
    connect(m_drawer, &RunDrawer::timelineWanted, this, [this] { showView(Timeline); });

    auto* profiles = new ProfileView(m_study);
    connect(answers, &AnswersView::evidenceWanted, this, [this, profiles](const FlameChoice& choice) {
        profiles->choose(choice);
        showView(Profiles);
    });

    const std::vector<std::pair<View*, QString>> views{
        {answers, Tr::tr("Answers")},   {new CompareView(m_study), Tr::tr("Compare")},
        {timeline, Tr::tr("Timeline")}, {new ExploreView(m_study), Tr::tr("Explore")},
        {profiles, Tr::tr("Profile")},  {new ModelsView(m_study), Tr::tr("What if")},
        {m_runsView, Tr::tr("Runs")}};
    for (const auto& [view, title] : views) {
        m_tabs->addTab(title);
        m_pages->addWidget(view);
        connect(view, &View::runsChosen, m_drawer, &RunDrawer::slideIn);
    }
}

QWidget* MainWindow::makeHeader() {
    embolden(m_title, 1.1);
    m_title->setWordWrap(false);
    m_tabs->setAccessibleName(Tr::tr("Views"));
    m_tabs->setExpanding(false);

    QPushButton* add = named(plainButton(Tr::tr("Add results")), "addButton");
    add->setMenu(new QMenu(add));
    add->menu()->addActions({m_import, m_importFolder, m_paste});

    auto* header = new QWidget;
    header->setBackgroundRole(QPalette::Base);
    header->setAutoFillBackground(true);
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(12, 0, 8, 0);
    row->addWidget(m_title);
    row->addSpacing(16);
    row->addWidget(m_tabs, 1);
    row->addWidget(add);
    for (const auto& [command, text] : {std::pair{m_run, Tr::tr("Run…")}, {m_share, Tr::tr("Share…")}}) {
        QAction* action = command;
        QPushButton* button = named(plainButton(text), action->objectName() + "Button");
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        row->addWidget(button);
    }
    return header;
}

void MainWindow::showView(int tab) {
    m_tabs->setCurrentIndex(tab);
    if (FigureView* charts = frontCharts()) {
        charts->setFocus();
    } else {
        frontView().setFocus();
    }
}

void MainWindow::makeStatusBar() {
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedSize(140, fontMetrics().height());
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    cancel->setFixedHeight(fontMetrics().height() + 4);
    for (QWidget* widget : std::initializer_list<QWidget*>{bar, cancel}) {
        statusBar()->addPermanentWidget(widget);
        widget->hide();
    }

    // Work that is over in a moment should not make the bar flicker.
    auto* slow = new QTimer(this);
    slow->setInterval(300);
    const auto showIfBusy = [this, bar, cancel, slow] {
        const bool busy = m_study.isBusy();
        bar->setVisible(busy);
        cancel->setVisible(busy);
        if (!busy) {
            slow->stop();
        }
    };

    connect(slow, &QTimer::timeout, bar, showIfBusy);
    const auto say = [this](const QString& message) { statusBar()->showMessage(message, 8000); };
    connect(&m_study, &StudyDocument::taskStarted, bar, [bar, cancel, slow, say](RunningTask* task) {
        slow->start();
        connect(task, &RunningTask::progressTextChanged, bar, say);
        connect(cancel, &QPushButton::clicked, task, &RunningTask::stop);
    });
    connect(&m_study, &StudyDocument::announced, bar, say);
}

void MainWindow::followStudy() {
    constexpr int widestTitle = 280;
    const Snapshot& snapshot = m_study.snapshot();
    const bool empty = snapshot.runs->empty();
    const QString title = StudyDocument::titleOf(snapshot.path);
    setWindowTitle(title + " — Benchscope");
    m_title->setText(m_title->fontMetrics().elidedText(title, Qt::ElideMiddle, widestTitle));
    m_tabs->setTabText(RunList, empty ? Tr::tr("Runs") : fill(Tr::tr("Runs (%1)"), snapshot.runs->size()));

    // Only the models have something to show without runs.
    const bool isWelcome = empty && m_tabs->currentIndex() != WhatIf;
    m_pages->setCurrentWidget(isWelcome ? m_welcome : m_pages->widget(m_tabs->currentIndex()));
    m_chips->setHidden(empty || m_tabs->currentIndex() == WhatIf);
    m_share->setEnabled(!isWelcome);
    m_copyMail->setEnabled(!isWelcome);
    if (!empty) {
        preferences::noteRecentStudy(snapshot.path);
    }
}

void MainWindow::start(const QStringList& paths) {
    const QString last = preferences::recentStudies().value(0);
    if (paths.size() == 1 && Study::isDatabase(paths.first())) {
        m_study.open(paths.first());
    } else if (!paths.isEmpty()) {
        m_study.importPaths(paths);
    } else if (!last.isEmpty() && StudyDocument::isUnnamedStudy(last)) {
        m_study.open(last);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayLeaveStudy()) {
        event->ignore();
        return;
    }

    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("view", m_tabs->currentIndex());
    settings.setValue("viewOf", m_study.snapshot().path);
    for (const QSplitter* splitter : findChildren<QSplitter*>()) {
        // One that was never shown has no sizes worth keeping.
        if (splitter->testAttribute(Qt::WA_Resized)) {
            settings.setValue("splitters/" + splitter->objectName(), splitter->saveState());
        }
    }
    event->accept();
}

void MainWindow::contextMenuEvent(QContextMenuEvent* event) {
    if (auto* charts = qobject_cast<FigureView*>(childAt(event->pos()))) {
        charts->setFocus();
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({m_copy, m_share, m_resetZoom});
        menu->popup(event->globalPos());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_welcome->setLit(true);
    }
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_welcome->setLit(false);
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_welcome->setLit(false);

    // As a move, the drop would have a file manager delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    take(*event->mimeData());
}

} // namespace benchscope
