#include "ui/models/models_view.h"

#include "core/charts/catalogue.h"
#include "core/data/text.h"
#include "ui/models/budget_page.h"
#include "ui/models/latency_page.h"
#include "ui/models/own_tables_page.h"
#include "ui/models/routing_page.h"
#include "ui/models/writeback_page.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace benchscope {
namespace {

QWidget* scrollingControls(QWidget* page) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(page);
    return area;
}

/// A thin bar that keeps its place, so that the charts do not jump when it comes and goes.
QProgressBar* thinProgressBar() {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Tr::tr("Progress of the model"));
    bar->setTextVisible(false);
    bar->setFixedHeight(4);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    bar->hide();
    return bar;
}

} // namespace

ModelsView::ModelsView(StudyDocument& study, QWidget* parent)
    : View(study, parent), m_figure(makeFigureView()), m_progress(thinProgressBar()), m_budget(new BudgetPage(study)) {
    const std::vector<std::pair<QString, ModelPage*>> pages{{Tr::tr("Partition budget"), m_budget},
                                                            {Tr::tr("Slow statements"), new LatencyPage},
                                                            {Tr::tr("Routing"), new RoutingPage},
                                                            {Tr::tr("Writeback"), new WritebackPage(study)},
                                                            {Tr::tr("My tables"), new OwnTablesPage}};
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(Tr::tr("Model"));
    tabs->setExpanding(false);
    tabs->setDocumentMode(true);
    auto* controls = new QStackedWidget;
    controls->setFixedWidth(m_budget->wantedWidth());
    for (const auto& [title, page] : pages) {
        tabs->addTab(title);
        controls->addWidget(scrollingControls(page));
        connect(page, &ModelPage::changed, this, &ModelsView::invalidate);
    }

    connect(tabs, &QTabBar::currentChanged, this, [this, controls, pages](int index) {
        controls->setCurrentIndex(index);
        showPage(pages.at(static_cast<std::size_t>(index)).second);
        controls->setFixedWidth(m_page->wantedWidth());
    });
    connect(m_figure, &FigureView::ruleMoved, m_budget, &BudgetPage::moveBudget);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs, 0, 0, 1, 2);
    layout->addWidget(controls, 1, 0, 2, 1);
    layout->addWidget(m_progress, 1, 1);
    layout->addWidget(scrolling(m_figure), 2, 1);
    showPage(m_budget);
}

void ModelsView::showPage(ModelPage* page) {
    m_page = page;
    m_figure->setMovableRule(page == m_budget ? std::optional(ChartPlace()) : std::nullopt);
    m_figure->setFigure(messageFigure(Tr::tr("Running the model…")));
    invalidate();
}

FigureJob ModelsView::figureJob() {
    return [job = m_page->job(), snapshot = study().snapshot()](const Task& task) { return job(snapshot, task); };
}

LatestTask ModelsView::refresh(const Snapshot& /*snapshot*/) {
    LatestTask task = startTask(figureJob(), [this](Result<Figure> figure) {
        m_progress->hide();
        m_figure->setFigure(figure ? std::move(*figure) : messageFigure(figure.error().sentence()));
        if (m_page == m_budget) {
            m_budget->offerSetupsOf(m_figure->figure());
        }
    });

    m_progress->setRange(0, 0);
    m_progress->show();
    connect(task.get(), &RunningTask::progressValueChanged, m_progress, [this](int value) {
        m_progress->setMaximum(value > 0 ? RunningTask::progressSteps : 0);
        m_progress->setValue(value);
    });
    return task;
}

} // namespace benchscope
