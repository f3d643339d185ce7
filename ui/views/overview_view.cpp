#include "ui/views/overview_view.h"

#include "core/charts/catalogue.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/views/option_controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QVBoxLayout>

namespace benchscope {
namespace {

/// The overview has a card for each of these, where there is an answer.
const QStringList overviewKinds{"partitions", "clients", "histogram"};

Result<Figure> buildFigure(const Snapshot& snapshot, const QString& name) {
    const ChartKind kind = TRY(chartKind(name));
    const Runs runs = TRY(kind.needsDetail ? snapshot.withTimelineDetail(snapshot.shown()) : snapshot.shown());
    return kind.build(runs, snapshot.options);
}

} // namespace

OverviewView::OverviewView(StudyDocument& study)
    : View(study), m_kind(narrowCombo("chart", 12)), m_charts(named(makeFigureView(), "overview")) {
    for (const ChartKind& kind : chartKinds()) {
        if (kind.name != "explore") {
            m_kind->addItem(kind.title, kind.name);
        }
    }
    m_kind->setMaxVisibleItems(m_kind->count());
    auto* budget = named(optionBox(study, &ChartOptions::budgetMs, 0, Tr::tr("none")), "budgetMs");
    budget->setToolTip(Tr::tr("Shows how many partitions keep a transaction within this time. Enter 0 for no budget."));
    auto* stall = named(optionBox(study, &ChartOptions::stallTps, -1, Tr::tr("auto")), "stallTps");
    stall->setDecimals(0);
    stall->setToolTip(Tr::tr("A second at or under this rate is a stall. Enter -1 to derive it from the data."));
    auto* published = named(new QCheckBox(Tr::tr("Published")), "published");
    published->setToolTip(Tr::tr("Adds the built-in published figures to the charts."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controlRow({{Tr::tr("Chart:"), m_kind},
                                  {Tr::tr("x axis:"), scaleCombo(study, &ChartOptions::xScale)},
                                  {Tr::tr("y axis:"), scaleCombo(study, &ChartOptions::yScale)},
                                  {Tr::tr("Budget (ms):"), budget},
                                  {Tr::tr("Stall tps:"), stall},
                                  {{}, fitsBox(study)},
                                  {{}, published}}));
    layout->addWidget(scrolling(m_charts));

    connect(m_kind, &QComboBox::currentIndexChanged, this, &OverviewView::invalidate);
    connect(&study, &StudyDocument::replaced, this, [this] { m_kind->setCurrentIndex(0); });
    connect(published, &QCheckBox::toggled, &study, &StudyDocument::setShowsPublished);
}

void OverviewView::showFinding(const Finding& finding) {
    const bool inSight = m_kind->currentData() == "overview" && overviewKinds.contains(finding.chart);
    if (const int row = m_kind->findData(finding.chart); row >= 0 && !inSight) {
        m_kind->setCurrentIndex(row);
    }
    invalidate();
}

FigureJob OverviewView::figureJob() {
    return [snapshot = study().snapshot(), kind = m_kind->currentData().toString()](const Task&) {
        return buildFigure(snapshot, kind);
    };
}

void OverviewView::refresh(const Snapshot& /*snapshot*/) {
    background().restart(figureJob(), [this](Result<Figure> figure) {
        m_charts->setFigure(figure ? std::move(*figure) : messageFigure(figure.error().sentence()));
    });
}

} // namespace benchscope
