#include "ui/compare/compare_view.h"

#include "core/data/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QTableWidget>

namespace benchscope {
namespace {

QTableWidget* makeTable(const QString& name) {
    auto* table = new QTableWidget;
    table->setAccessibleName(name);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    table->horizontalHeader()->setResizeContentsPrecision(50);
    return table;
}

void fillTable(QTableWidget& widget, const Table& table) {
    const QSignalBlocker quiet(widget);
    widget.clear();
    widget.setColumnCount(static_cast<int>(table.headings.size()));
    widget.setRowCount(static_cast<int>(table.rows.size()));
    widget.setHorizontalHeaderLabels(table.headings);
    for (int row = 0; const auto& cells : table.rows) {
        for (int column = 0; const Cell& cell : cells) {
            auto* item = new QTableWidgetItem(cellText(cell));
            item->setTextAlignment((cellNumber(cell) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            widget.setItem(row, column++, item);
        }
        ++row;
    }
    widget.resizeColumnsToContents();
}

void addLabelled(QBoxLayout* row, const QString& text, QWidget* field) {
    auto* label = new QLabel(text);
    label->setBuddy(field);
    field->setAccessibleName(QString(text).remove(u'&').remove(u':'));
    row->addWidget(label);
    row->addWidget(field);
}

void offer(QComboBox& box, const Offer& offered) {
    const QSignalBlocker quiet(box);
    box.clear();
    box.addItems(offered.items);
    box.setCurrentText(offered.current);
    box.setEnabled(!offered.items.isEmpty());
}

} // namespace

CompareView::CompareView(StudyDocument& study, QWidget* parent)
    : View(study, parent), m_chart(makeFigureView()), m_answer(new QPlainTextEdit), m_tables(new QTabWidget),
      m_verdicts(makeTable(Tr::tr("Verdicts"))), m_differences(makeTable(Tr::tr("Settings that differ"))) {
    m_answer->setReadOnly(true);
    m_answer->setAccessibleName(Tr::tr("Answer"));
    m_tables->addTab(m_verdicts, m_verdicts->accessibleName());
    m_tables->addTab(m_differences, m_differences->accessibleName());

    auto* details = new QSplitter(Qt::Vertical);
    details->addWidget(m_answer);
    details->addWidget(m_tables);
    details->setSizes({1000, 2500});
    auto* body = new QSplitter;
    body->addWidget(scrolling(m_chart));
    body->addWidget(details);
    body->setSizes({1000, 1100});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeChoices());
    layout->addWidget(body, 1);

    connect(m_verdicts, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0) {
            this->study().select(m_rowRuns.at(static_cast<std::size_t>(row)));
        }
    });
    connect(&study, &StudyDocument::selectionChanged, this, &CompareView::followSelection);
}

QBoxLayout* CompareView::makeChoices() {
    auto* row = new QHBoxLayout;
    m_experiment = addChoice(row, Tr::tr("E&xperiment:"), &ComparePicks::experiment);
    m_parameter = addChoice(row, Tr::tr("&Compare:"), &ComparePicks::by);
    m_baseline = addChoice(row, Tr::tr("&Baseline:"), &ComparePicks::baseline);
    m_metric = addChoice(row, Tr::tr("&Metric:"), &ComparePicks::metric);

    auto* margin = new QDoubleSpinBox;
    margin->setRange(0.1, 50);
    margin->setDecimals(1);
    margin->setSuffix("%");
    margin->setValue(m_picks.margin * 100);
    margin->setToolTip(Tr::tr("A verdict of \"same\" needs the whole interval this close to the baseline."));
    addLabelled(row, Tr::tr("Mar&gin:"), margin);
    connect(margin, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_picks.margin = percent / 100;
        invalidate();
    });
    row->addStretch();
    return row;
}

QComboBox* CompareView::addChoice(QBoxLayout* row, const QString& label, QString ComparePicks::* pick) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    addLabelled(row, label, box);
    row->setStretchFactor(box, 1);
    connect(box, &QComboBox::currentTextChanged, this, [this, pick](const QString& text) {
        m_picks.*pick = text;
        invalidate();
    });
    return box;
}

void CompareView::refresh(const Snapshot& snapshot) {
    background().restart([snapshot, picks = m_picks](const Task&) { return compareState(snapshot.shown(), picks); },
                         [this](CompareState state) { display(std::move(state)); });
}

void CompareView::display(CompareState state) {
    offer(*m_experiment, state.experiments);
    offer(*m_parameter, state.parameters);
    offer(*m_baseline, state.baselines);
    offer(*m_metric, state.metrics);
    m_chart->setFigure(std::move(state.figure));
    m_answer->setPlainText(state.remarks.join("\n\n"));
    m_rowRuns = std::move(state.rowRuns);
    fillTable(*m_verdicts, state.verdicts);
    fillTable(*m_differences, state.differences);
    m_tables->setTabText(1, fill(Tr::tr("Settings that differ (%1)"), state.differences.rows.size()));
}

/// A click on a finding selects its runs, and must bring up their comparison.
void CompareView::followSelection() {
    const Snapshot& snapshot = study().snapshot();
    const Run* run = snapshot.selected.size() < 2 ? nullptr : snapshot.find(snapshot.selected.front());
    const bool showsAll = m_experiment->currentIndex() == 0 && isVisible();
    if (run && !showsAll && std::exchange(m_picks.experiment, experimentName(*run)) != experimentName(*run)) {
        invalidate();
    }
}

} // namespace benchscope
