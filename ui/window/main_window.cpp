#include "ui/window/main_window.h"

#include "core/data/text.h"
#include "core/report/progress_line.h"
#include "ui/compare/compare_view.h"
#include "ui/controls.h"
#include "ui/models/models_view.h"
#include "ui/views/explore_view.h"
#include "ui/views/findings_view.h"
#include "ui/views/overview_view.h"
#include "ui/views/run_view.h"
#include "ui/views/table_view.h"
#include "ui/views/timeline_view.h"
#include "ui/window/preferences.h"
#include "ui/window/run_list.h"
#include "ui/window/welcome_page.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>

namespace benchscope {
namespace {

/// The first part takes what a larger window adds if `firstGrows`, else the second.
QSplitter* split(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                 const QList<int>& sizes, bool firstGrows) {
    auto* splitter = named(new QSplitter(orientation), name);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(0, firstGrows ? 4 : 0);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

MainWindow::MainWindow()
    : m_pages(new QStackedWidget), m_tabs(named(new QTabWidget, "views")), m_runList(new RunList(m_study)) {
    QWidget* workspace = makeWorkspace();
    makeMenus();
    makeStatusBar();
    m_pages->addWidget(makeWelcomePage(
        {{findChild<QAction*>("import"), Tr::tr("Summaries, progress lines, logs, archives and result tables.")},
         {findChild<QAction*>("run"), Tr::tr("Partitions, clients or tablespaces, on a throw-away cluster.")},
         {findChild<QAction*>("example"), Tr::tr("PostgreSQL 11 against 18, measured with Benchscope.")}}));
    m_pages->addWidget(workspace);
    setCentralWidget(m_pages);
    setAcceptDrops(true);

    const QSettings settings;
    const QSize frame(4, 32);
    resize(QSize(1500, 900).boundedTo(screen()->availableSize() - frame));
    restoreGeometry(settings.value("geometry").toByteArray());
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value("splitters/" + splitter->objectName()).toByteArray());
    }
    connect(&m_study, &StudyDocument::replaced, this, [this] { m_tabs->setCurrentIndex(0); });
    connect(&m_study, &StudyDocument::pathChanged, this, &MainWindow::followStudy);
    connect(&m_study, &StudyDocument::runsChanged, this, &MainWindow::followStudy);
    connect(&m_study, &StudyDocument::failed, this, [this](const Error& error) {
        if (error.kind != ErrorKind::Cancelled) {
            showProblem(this, error.sentence());
        }
    });
    followStudy();
}

MainWindow::~MainWindow() {
    // The views and dialogs refer to the study, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::makeWorkspace() {
    auto* overview = new OverviewView(m_study);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(overview, Tr::tr("Overview"));
    m_tabs->addTab(new TimelineView(m_study), Tr::tr("Timeline"));
    m_tabs->addTab(new CompareView(m_study), Tr::tr("Compare"));
    m_tabs->addTab(new ExploreView(m_study), Tr::tr("Explore"));
    m_tabs->addTab(new ModelsView(m_study), Tr::tr("Models"));
    m_tabs->addTab(new TableView(m_study), Tr::tr("Table"));

    auto* findings = new FindingsView(m_study);
    connect(findings, &FindingsView::findingChosen, this, [this, overview](const Finding& finding) {
        if (!finding.chart.isEmpty()) {
            overview->showFinding(finding);
            m_tabs->setCurrentWidget(overview);
        }
    });
    auto* findingsTab = new QTabWidget;
    findingsTab->setDocumentMode(true);
    findingsTab->setFocusPolicy(Qt::NoFocus);
    findingsTab->addTab(findings, Tr::tr("Findings"));
    m_below = split("below", Qt::Horizontal, findingsTab, new RunView(m_study), {600, 420}, true);
    m_below->setStretchFactor(1, 3);
    auto* right = split("right", Qt::Vertical, m_tabs, m_below, {500, 130}, true);
    return split("workspace", Qt::Horizontal, m_runList, right, {230, 1040}, false);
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
        const bool busy = m_study.storage().isBusy() || m_exports.isBusy();
        bar->setVisible(busy);
        cancel->setVisible(busy);
        if (!busy) {
            slow->stop();
        }
    };

    connect(slow, &QTimer::timeout, bar, showIfBusy);
    const auto say = [this](const QString& message) { statusBar()->showMessage(message, 8000); };
    for (Background* work : {&m_study.storage(), &m_exports}) {
        connect(work, &Background::busyChanged, slow, qOverload<>(&QTimer::start));
        connect(work, &Background::progressed, bar, [say](const Progress& progress) { say(progressLine(progress)); });
        connect(cancel, &QPushButton::clicked, work, &Background::cancel);
    }
    connect(&m_study, &StudyDocument::announced, bar, say);
}

void MainWindow::followStudy() {
    const Snapshot& snapshot = m_study.snapshot();
    const bool empty = snapshot.runs->empty();
    const QString name = m_study.isUnnamed() ? Tr::tr("Unnamed study") : QFileInfo(snapshot.path).fileName();
    setWindowTitle(name + " — Benchscope");
    m_pages->setCurrentIndex(empty ? 0 : 1);
    for (const char* needsRuns : {"export", "copyMail"}) {
        findChild<QAction*>(needsRuns)->setEnabled(!empty);
    }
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

    findChild<QAction*>("viewAlone")->setChecked(false);
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    // A workspace that was never shown has no sizes worth keeping.
    for (const QSplitter* splitter : m_pages->currentIndex() == 0 ? QList<QSplitter*>() : findChildren<QSplitter*>()) {
        settings.setValue("splitters/" + splitter->objectName(), splitter->saveState());
    }
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // As a move, the drop would have a file manager delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    take(*event->mimeData());
}

} // namespace benchscope
