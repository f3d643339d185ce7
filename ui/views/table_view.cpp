#include "ui/views/table_view.h"

#include "core/data/text.h"
#include "core/report/run_table.h"
#include "ui/controls.h"

#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

#include <ranges>
#include <set>

namespace benchscope {
namespace {

/// After the name, where they are in sight without scrolling past all parameters.
Table withResultsFirst(Table table) {
    for (const char* heading : {"p99_ms", "latency_avg_ms", "tps"}) {
        if (const qsizetype column = table.headings.indexOf(heading); column > 1) {
            table.headings.move(column, 1);
            for (auto& row : table.rows) {
                std::rotate(row.begin() + 1, row.begin() + column, row.begin() + column + 1);
            }
        }
    }
    return table;
}

} // namespace

TableView::TableView(StudyDocument& study) : View(study), m_table(named(new QTableView, "table")) {
    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortRole(TableModel::sortRole);
    m_table->setModel(&m_sorted);
    m_table->setAccessibleName(Tr::tr("Table"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setAlternatingRowColors(true);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setResizeContentsPrecision(40);
    m_table->horizontalHeader()->setMaximumSectionSize(520);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            this->study().select({m_ids.at(static_cast<std::size_t>(m_sorted.mapToSource(index).row()))});
        }
    });
    auto* sort = m_table->addAction(Tr::tr("Sort by this column"), Qt::CTRL | Qt::Key_T, this, [this] {
        const int column = m_table->currentIndex().column();
        const bool again = m_sorted.sortColumn() == column && m_sorted.sortOrder() == Qt::AscendingOrder;
        m_table->sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    sort->setShortcutContext(Qt::WidgetShortcut);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
}

Table TableView::selectedCells() const {
    QItemSelection selection = m_table->selectionModel()->selection();
    if (selection.isEmpty() || (selection.size() == 1 && selection.first().width() * selection.first().height() == 1)) {
        selection = {m_sorted.index(0, 0), m_sorted.index(m_sorted.rowCount() - 1, m_sorted.columnCount() - 1)};
    }

    std::set<int> rows;
    std::set<int> columns;
    for (const QItemSelectionRange& range : selection) {
        std::ranges::copy(std::views::iota(range.top(), range.bottom() + 1), std::inserter(rows, rows.end()));
        std::ranges::copy(std::views::iota(range.left(), range.right() + 1), std::inserter(columns, columns.end()));
    }

    Table part;
    for (const int column : columns) {
        part.headings << m_model.table().headings[column];
    }

    for (const int row : rows) {
        const auto& cells =
            m_model.table().rows[static_cast<std::size_t>(m_sorted.mapToSource(m_sorted.index(row, 0)).row())];
        auto& copied = part.rows.emplace_back();
        for (const int column : columns) {
            copied.push_back(cells[static_cast<std::size_t>(column)]);
        }
    }
    return part;
}

void TableView::refresh(const Snapshot& snapshot) {
    background().restart(
        [snapshot](const Task&) {
            const Runs runs = snapshot.shown();
            std::vector<qint64> ids;
            std::ranges::transform(runs, std::back_inserter(ids), &Run::id);
            return std::pair(withResultsFirst(fullRunTable(runs, snapshot.options.stallTps)), ids);
        },
        [this](std::pair<Table, std::vector<qint64>> result) {
            m_ids = std::move(result.second);
            m_model.setTable(std::move(result.first));
            m_table->resizeColumnsToContents();
        });
}

} // namespace benchscope
