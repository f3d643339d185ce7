#include "ui/compare/compare_view.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/number_box.h"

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
    QTableView* table = makeTableView(name);
    table->setModel(&model);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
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
      m_metric(makeChoice("compareMetric", &ComparePicks::metric)), m_better(narrowCombo("compareBetter")),
      m_chart(named(makeFigureView(), "verdict")), m_ratios(named(makeFigureView(), "ratios")),
      m_method(new QPlainTextEdit), m_tables(new QTabWidget), m_verdicts(makeTable(Tr::tr("Verdicts"), m_verdictRows)),
      m_differences(makeTable(Tr::tr("Settings that differ"), m_differenceRows)) {
    m_method->setReadOnly(true);
    m_method->setAccessibleName(Tr::tr("Method"));
    m_tables->addTab(m_verdicts, m_verdicts->accessibleName());
    m_tables->addTab(m_differences, m_differences->accessibleName());
    m_tables->addTab(m_method, m_method->accessibleName());
    m_tables->setDocumentMode(true);

    auto* details = named(new QSplitter(Qt::Vertical), "comparePoints");
    details->addWidget(scrolling(m_ratios));
    details->addWidget(m_tables);
    details->setSizes({1000, 1000});
    auto* body = named(new QSplitter, "compareSides");
    body->addWidget(scrolling(m_chart));
    body->addWidget(details);
    body->setSizes({1300, 1000});

    QVBoxLayout* layout = tightColumn(this);
    layout->addLayout(makeChoices());
    layout->addWidget(body, 1);

    connect(m_verdicts->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    m_picks.row = static_cast<std::size_t>(index.row());
                    this->study().select(m_rowRuns.at(*m_picks.row));
                    invalidate();
                }
            });
    connect(m_verdicts, &QTableView::activated, this, &View::runsChosen);
    connect(&study, &StudyDocument::replaced, this, [this] { m_picks = {.margin = m_picks.margin}; });
    connect(&study, &StudyDocument::selectionChanged, this, &CompareView::followSelection);
}

QBoxLayout* CompareView::makeChoices() {
    auto* margin = new NumberBox(0.1, 50, 1);
    margin->setStepType(QAbstractSpinBox::DefaultStepType);
    margin->setValue(m_picks.margin * 100);
    margin->setToolTip(Tr::tr("A verdict of \"same\" needs the whole interval this close to the baseline."));
    connect(margin, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_picks.margin = percent / 100;
        invalidate();
    });

    m_better->setAccessibleName(Tr::tr("Direction of the metric"));
    m_better->addItems({Tr::tr("no direction"), Tr::tr("higher is better"), Tr::tr("lower is better")});
    connect(m_better, &QComboBox::activated, this, &CompareView::declareDirection);

    return controlRow({{Tr::tr("Experiment:"), m_experiment},
                       {Tr::tr("Compare:"), m_parameter},
                       {Tr::tr("Baseline:"), m_baseline},
                       {Tr::tr("Metric:"), m_metric},
                       {{}, m_better},
                       {Tr::tr("Margin (%):"), margin}});
}

QComboBox* CompareView::makeChoice(const QString& name, QString ComparePicks::* pick) {
    QComboBox* box = narrowCombo(name);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, pick] {
        m_picks.*pick = box->currentData().toString();
        m_picks.row.reset();
        invalidate();
    });
    return box;
}

void CompareView::declareDirection(int item) {
    const auto change = [item, metric = m_metric->currentData().toString()](Run& run) {
        run.roles.better.erase(metric);
        if (item > 0) {
            run.roles.better[metric] = item == 1 ? Better::Higher : Better::Lower;
        }
    };
    study().relabel(idsOf(refsOf(*study().snapshot().runs)), change, Tr::tr("set a direction"));
}

FigureView* CompareView::figureView() {
    return focusWidget() == m_ratios && m_ratios->isVisible() ? m_ratios : m_chart;
}

FigureJob CompareView::figureJob() {
    const auto part = figureView() == m_chart ? &CompareState::figure : &CompareState::ratios;
    return [snapshot = study().snapshot(), picks = m_picks, part](const Task&) {
        return compareState(snapshot, picks).*part;
    };
}

LatestTask CompareView::refresh(const Snapshot& snapshot) {
    return startTask([snapshot, picks = m_picks](const Task&) { return compareState(snapshot, picks); },
                     [this](CompareState state) { display(std::move(state)); });
}

void CompareView::display(CompareState state) {
    offer(m_experiment, state.experiments);
    offer(m_parameter, state.parameters);
    offer(m_baseline, state.baselines);
    offer(m_metric, state.metrics);
    m_better->setVisible(!state.metrics.items.empty() && !metricOf(state.metrics.current).better);
    m_better->setCurrentIndex(state.better ? 1 + static_cast<int>(*state.better) : 0);

    m_chart->setFigure(std::move(state.figure));
    m_ratios->parentWidget()->parentWidget()->setHidden(state.ratios.empty());
    m_ratios->setFigure(std::move(state.ratios));
    m_method->setPlainText(state.remarks.join("\n\n"));

    m_rowRuns = std::move(state.rowRuns);
    m_tables->setTabText(1, fill(Tr::tr("Settings that differ (%1)"), state.differences.rows.size()));
    m_verdictRows.setTable(std::move(state.verdicts));
    m_differenceRows.setTable(std::move(state.differences));
    if (m_picks.row) {
        const QSignalBlocker quiet(m_verdicts->selectionModel());
        m_verdicts->selectRow(static_cast<int>(*m_picks.row));
    }
    m_verdicts->resizeColumnsToContents();
    m_differences->resizeColumnsToContents();
}

/// The comparison is that of the runs which the user pointed at last.
void CompareView::followSelection() {
    const Snapshot& snapshot = study().snapshot();
    const Run* run = snapshot.selected.size() < 2 ? nullptr : snapshot.find(snapshot.selected.front());
    const bool showsAll = m_experiment->currentIndex() == 0 && isVisible();
    if (run && !showsAll && m_picks.experiment != experimentKey(*run)) {
        m_picks.experiment = experimentKey(*run);
        if (!isVisible()) {
            m_picks.row.reset();
        }
        invalidate();
    }
}

} // namespace benchscope
