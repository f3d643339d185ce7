#include "ui/models/models_view.h"

#include "core/charts/catalogue.h"
#include "core/data/text.h"
#include "ui/models/partition_pages.h"
#include "ui/models/writeback_pages.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace benchscope {
namespace {

constexpr int controlsWidth = 300;

QWidget* scrollingControls(QWidget* page) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(page);
    return area;
}

/// A thin bar that keeps its place, so that the charts do not jump when it comes and goes.
QWidget* progressOf(Background& background) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Tr::tr("Progress of the model"));
    bar->setTextVisible(false);
    bar->setFixedHeight(4);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    bar->hide();
    QObject::connect(&background, &Background::busyChanged, bar, [bar](bool busy) {
        bar->setRange(0, 0);
        bar->setVisible(busy);
    });

    QObject::connect(&background, &Background::progressed, bar, [bar](const Progress& progress) {
        bar->setRange(0, progress.fraction ? 100 : 0);
        bar->setValue(qRound(100 * progress.fraction.value_or(0)));
    });
    return bar;
}

} // namespace

ModelsView::ModelsView(StudyDocument& study, QWidget* parent) : View(study, parent), m_figure(makeFigureView()) {
    const std::vector<std::pair<QString, ModelPage*>> pages{{Tr::tr("Locks"), new LocksPage},
                                                            {Tr::tr("Routing"), new RoutingPage},
                                                            {Tr::tr("Writeback"), new WritebackPage(study)},
                                                            {Tr::tr("Many disks"), new DisksPage}};
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(Tr::tr("Model"));
    tabs->setExpanding(false);
    tabs->setDocumentMode(true);
    auto* controls = new QStackedWidget;
    controls->setFixedWidth(controlsWidth);
    for (const auto& [title, page] : pages) {
        tabs->addTab(title);
        controls->addWidget(scrollingControls(page));
        connect(page, &ModelPage::changed, this, &ModelsView::invalidate);
    }
    m_page = pages.front().second;
    connect(tabs, &QTabBar::currentChanged, this, [this, controls, pages](int index) {
        controls->setCurrentIndex(index);
        m_page = pages.at(static_cast<std::size_t>(index)).second;
        m_figure->setFigure(messageFigure(Tr::tr("Running the model…")));
        invalidate();
    });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs, 0, 0, 1, 2);
    layout->addWidget(controls, 1, 0, 2, 1);
    layout->addWidget(progressOf(background()), 1, 1);
    layout->addWidget(scrolling(m_figure), 2, 1);
}

FigureJob ModelsView::figureJob() {
    return [job = m_page->job(), snapshot = study().snapshot()](const Task& task) { return job(snapshot, task); };
}

void ModelsView::refresh(const Snapshot& /*snapshot*/) {
    background().restart(figureJob(), [this](Result<Figure> figure) {
        m_figure->setFigure(figure ? std::move(*figure) : messageFigure(figure.error().sentence()));
    });
}

} // namespace benchscope
