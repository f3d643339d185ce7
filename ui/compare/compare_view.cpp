#include "ui/compare/compare_view.h"

#include "core/data/text.h"
#include "ui/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>

namespace benchscope {
namespace {

QTableView* makeTable(const QString& name, TableModel& model) {
    auto* table = new QTableView;
    table->setModel(&model);
    table->setAccessibleName(name);
    table->setWordWrap(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    table->horizontalHeader()->setResizeContentsPrecision(50);
    return table;
}

void offer(QComboBox* box, const Offer& offered) {
    refill(box, offered.items);
    const QSignalBlocker quiet(box);
    box->setCurrentIndex(box->findData(offered.current));
    box->setEnabled(!offered.items.empty());
}

} // namespace

CompareView::CompareView(StudyDocument& study, QWidget* parent)
    : View(study, parent), m_experiment(makeChoice("compareExperiment", &ComparePicks::experiment)),
      m_parameter(makeChoice("compareBy", &ComparePicks::by)),
      m_baseline(makeChoice("compareBaseline", &ComparePicks::baseline)),
      m_metric(makeChoice("compareMetric", &ComparePicks::metric)), m_chart(makeFigureView()),
      m_answer(new QPlainTextEdit), m_tables(new QTabWidget), m_verdicts(makeTable(Tr::tr("Verdicts"), m_verdictRows)),
      m_differences(makeTable(Tr::tr("Settings that differ"), m_differenceRows)) {
    m_answer->setReadOnly(true);
    m_answer->setAccessibleName(Tr::tr("Answer"));
    m_tables->addTab(m_verdicts, m_verdicts->accessibleName());
    m_tables->addTab(m_differences, m_differences->accessibleName());

    auto* details = named(new QSplitter(Qt::Vertical), "compareDetails");
    details->addWidget(m_answer);
    details->addWidget(m_tables);
    details->setSizes({1000, 2500});
    auto* body = named(new QSplitter, "compareBody");
    body->addWidget(scrolling(m_chart));
    body->addWidget(details);
    body->setSizes({1000, 1100});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeChoices());
    layout->addWidget(body, 1);

    connect(m_verdicts->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    this->study().select(m_rowRuns.at(static_cast<std::size_t>(index.row())));
                }
            });
    connect(&study, &StudyDocument::selectionChanged, this, &CompareView::followSelection);
}

QBoxLayout* CompareView::makeChoices() {
    auto* margin = new QDoubleSpinBox;
    margin->setRange(0.1, 50);
    margin->setDecimals(1);
    margin->setSuffix("%");
    margin->setValue(m_picks.margin * 100);
    margin->setToolTip(Tr::tr("A verdict of \"same\" needs the whole interval this close to the baseline."));
    connect(margin, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_picks.margin = percent / 100;
        invalidate();
    });

    return controlRow({{Tr::tr("Experiment:"), m_experiment},
                       {Tr::tr("Compare:"), m_parameter},
                       {Tr::tr("Baseline:"), m_baseline},
                       {Tr::tr("Metric:"), m_metric},
                       {Tr::tr("Margin:"), margin}});
}

QComboBox* CompareView::makeChoice(const QString& name, QString ComparePicks::* pick) {
    QComboBox* box = narrowCombo(name);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, pick] {
        m_picks.*pick = box->currentData().toString();
        invalidate();
    });
    return box;
}

FigureJob CompareView::figureJob() {
    return
        [snapshot = study().snapshot(), picks = m_picks](const Task&) { return compareState(snapshot, picks).figure; };
}

void CompareView::refresh(const Snapshot& snapshot) {
    background().restart([snapshot, picks = m_picks](const Task&) { return compareState(snapshot, picks); },
                         [this](CompareState state) { display(std::move(state)); });
}

void CompareView::display(CompareState state) {
    offer(m_experiment, state.experiments);
    offer(m_parameter, state.parameters);
    offer(m_baseline, state.baselines);
    offer(m_metric, state.metrics);
    m_chart->setFigure(std::move(state.figure));
    m_answer->setPlainText(state.remarks.join("\n\n"));
    m_rowRuns = std::move(state.rowRuns);
    m_tables->setTabText(1, fill(Tr::tr("Settings that differ (%1)"), state.differences.rows.size()));
    m_verdictRows.setTable(std::move(state.verdicts));
    m_differenceRows.setTable(std::move(state.differences));
    m_verdicts->resizeColumnsToContents();
    m_differences->resizeColumnsToContents();
}

/// A click on a finding selects its runs, and must bring up their comparison.
void CompareView::followSelection() {
    const Snapshot& snapshot = study().snapshot();
    const Run* run = snapshot.selected.size() < 2 ? nullptr : snapshot.find(snapshot.selected.front());
    const bool showsAll = m_experiment->currentIndex() == 0 && isVisible();
    if (run && !showsAll && m_picks.experiment != experimentKey(*run)) {
        m_picks.experiment = experimentKey(*run);
        invalidate();
    }
}

} // namespace benchscope
