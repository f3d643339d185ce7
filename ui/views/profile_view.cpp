#include "ui/views/profile_view.h"

#include "core/charts/profile_panels.h"
#include "core/data/text.h"
#include "ui/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTableView>

namespace benchscope {
namespace {

bool hasSameCells(const Table& one, const Table& other) {
    const auto isSameRow = [](const std::vector<Cell>& left, const std::vector<Cell>& right) {
        return std::ranges::equal(left, right, {}, cellText, cellText);
    };
    return std::ranges::equal(one.rows, other.rows, isSameRow);
}

} // namespace

ProfileView::ProfileView(StudyDocument& study)
    : View(study), m_point(narrowCombo("profilePoint", 24)), m_against(narrowCombo("profileAgainst", 24)),
      m_search(named(new QLineEdit, "profileSearch")), m_flames(named(new FigureView, "flames")),
      m_growth(named(new FigureView, "functionGrowth")),
      m_table(named(makeTableView(Tr::tr("Functions")), "functions")) {
    m_search->setPlaceholderText(Tr::tr("a function, or a part of its name"));
    m_search->setClearButtonEnabled(true);

    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(&m_functions);
    sorted->setSortRole(TableModel::sortRole);
    m_table->setModel(sorted);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);

    auto* side = named(new QSplitter(Qt::Vertical), "profileSide");
    side->addWidget(m_table);
    side->addWidget(m_growth);
    side->setSizes({1200, 800});
    m_side = side;
    auto* body = named(new QSplitter, "profileBody");
    body->addWidget(scrolling(m_flames));
    body->addWidget(side);
    body->setSizes({1900, 1100});

    QVBoxLayout* layout = tightColumn(this);
    layout->addLayout(
        controlRow({{Tr::tr("Profile of:"), m_point}, {Tr::tr("Against:"), m_against}, {Tr::tr("Search:"), m_search}}));
    layout->addWidget(body, 1);

    for (QComboBox* combo : {m_point, m_against}) {
        connect(combo, &QComboBox::activated, this, [this] {
            choose({m_point->currentData().toLongLong(), m_against->currentData().toLongLong(), m_choice.search});
        });
    }
    connect(m_search, &QLineEdit::textChanged, this, &ProfileView::searchFor);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    m_search->setText(rows.indexes().first().siblingAtColumn(0).data().toString());
                }
            });
    connect(&study, &StudyDocument::replaced, this, [this] { choose({}); });
}

FigureView* ProfileView::figureView() {
    return m_flames;
}

ChartOptions ProfileView::chosenOptions() const {
    ChartOptions options = study().snapshot().options;
    options.flame = m_choice;
    return options;
}

FigureJob ProfileView::figureJob() {
    return [snapshot = study().snapshot(), options = chosenOptions()](const Task&) {
        return Figure{profileSheet(snapshot.shown(), options).flames};
    };
}

void ProfileView::choose(const FlameChoice& choice) {
    m_choice = choice;
    m_search->setText(choice.search);
    m_flames->resetZoom();
    invalidate();
}

void ProfileView::searchFor(const QString& text) {
    m_choice.search = text.trimmed();
    invalidate();
}

LatestTask ProfileView::refresh(const Snapshot& snapshot) {
    return startTask(
        [snapshot, options = chosenOptions()](const Task&) { return profileSheet(snapshot.shown(), options); },
        [this](ProfileSheet sheet) { showSheet(std::move(sheet)); });
}

void ProfileView::showSheet(ProfileSheet sheet) {
    LabelledKeys points;
    for (const auto& [run, label] : sheet.points) {
        points.emplace_back(QString::number(run), label);
    }
    refill(m_point, points);
    refill(m_against, points, Tr::tr("nothing"));
    m_point->setCurrentIndex(m_point->findData(QString::number(sheet.choice.run)));
    m_against->setCurrentIndex(std::max(m_against->findData(QString::number(sheet.choice.against)), 0));

    // A search leaves the table as it is, with its place and its selection.
    if (!hasSameCells(sheet.functions, m_functions.table())) {
        m_functions.setTable(std::move(sheet.functions));
        m_table->resizeColumnsToContents();
        m_table->horizontalHeader()->setStretchLastSection(false);
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    }

    m_side->setVisible(!points.empty());
    m_growth->setVisible(!sheet.growth.charts.empty());
    m_growth->setFigure({std::move(sheet.growth)});
    m_flames->setFigure({std::move(sheet.flames)});
}

} // namespace benchscope
