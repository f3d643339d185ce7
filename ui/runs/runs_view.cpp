#include "ui/runs/runs_view.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/render/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QToolBar>
#include <QVBoxLayout>

namespace benchscope {

RunsView::RunsView(StudyDocument& study)
    : View(study), m_model(study), m_filter(named(new QLineEdit, "filter")), m_shared(named(plainLabel(), "shared")),
      m_table(named(makeTableView(Tr::tr("Runs")), "runs")) {
    m_filter->setPlaceholderText(Tr::tr("Filter: a word, or clients=16"));
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFixedWidth(260);
    m_shared->setContentsMargins(8, 0, 8, 4);
    m_shared->setForegroundRole(QPalette::PlaceholderText);

    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortRole(TableModel::sortRole);
    m_table->setModel(&m_sorted);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::AnyKeyPressed);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_table);

    auto* tools = new QToolBar;
    tools->setAccessibleName(Tr::tr("Commands for the selected runs"));
    tools->addWidget(m_filter);

    QVBoxLayout* layout = tightColumn(this);
    layout->addWidget(tools);
    layout->addWidget(m_shared);
    layout->addWidget(m_table);

    QAction* details = named(new QAction(Tr::tr("Details"), this), "details");
    details->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    connect(details, &QAction::triggered, this, &View::runsChosen);
    addRunActions({details});
    QAction* sort = m_table->addAction(Tr::tr("Sort by this column"), Qt::CTRL | Qt::Key_T, this, [this] {
        const int column = m_table->currentIndex().column();
        const bool again = m_sorted.sortColumn() == column && m_sorted.sortOrder() == Qt::AscendingOrder;
        m_table->sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    sort->setShortcutContext(Qt::WidgetShortcut);

    connect(m_table, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable)) {
            emit runsChosen();
        }
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsView::publishSelection);
    connect(m_filter, &QLineEdit::textChanged, &study, &StudyDocument::setFilter);
    connect(m_filter, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(&study, &StudyDocument::shownChanged, m_filter, [this] {
        if (const QString& filter = this->study().snapshot().filter; filter != m_filter->text()) {
            m_filter->setText(filter);
        }
    });
    connect(&study, &StudyDocument::selectionChanged, this, &RunsView::showSelection);
}

void RunsView::addRunActions(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setIconText(withoutMenuKey(action->text()));
    }
    m_table->addActions(actions);
    findChild<QToolBar*>()->addActions(actions);
}

void RunsView::focusFilter() {
    m_filter->setFocus();
    m_filter->selectAll();
}

Table RunsView::selectedRows() const {
    const QSet<qint64> selected(study().snapshot().selected.begin(), study().snapshot().selected.end());
    Table part{.headings = m_model.table().headings};
    for (int shown = 0; shown < m_sorted.rowCount(); ++shown) {
        const int row = m_sorted.mapToSource(m_sorted.index(shown, 0)).row();
        if (selected.size() < 2 || selected.contains(m_model.idAt(row))) {
            part.rows.push_back(m_model.table().rows[static_cast<std::size_t>(row)]);
        }
    }
    part.dropEmptyColumns();
    return part;
}

LatestTask RunsView::refresh(const Snapshot& snapshot) {
    return startTask([snapshot](const Task&) { return runRows(snapshot); },
                     [this](RunRows rows) {
                         m_shared->setText(fill(Tr::tr("In all of them: %1"), rows.shared));
                         m_shared->setHidden(rows.shared.isEmpty());
                         {
                             const QScopedValueRollback following(m_isFollowing, true);
                             m_model.setRows(std::move(rows), Theme::matching(palette()).colours);
                         }
                         m_table->resizeColumnsToContents();
                         showSelection();
                         // What the filter hides must not be edited or deleted along with the rest.
                         publishSelection();
                     });
}

qint64 RunsView::idOfShownRow(int row) const {
    return m_model.idAt(m_sorted.mapToSource(m_sorted.index(row, 0)).row());
}

void RunsView::publishSelection() {
    if (m_isFollowing) {
        return;
    }

    std::vector<qint64> ids;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.push_back(idOfShownRow(row));
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());

    const QScopedValueRollback following(m_isFollowing, true);
    study().select(ids);
}

void RunsView::showSelection() {
    if (m_isFollowing) {
        return;
    }

    // Neighbouring rows make one range, as thousands of ranges would be slow.
    const QSet<qint64> selected(study().snapshot().selected.begin(), study().snapshot().selected.end());
    QItemSelection selection;
    for (int row = 0; row < m_sorted.rowCount(); ++row) {
        if (!selected.contains(idOfShownRow(row))) {
            continue;
        }
        const bool continues = !selection.isEmpty() && selection.last().bottom() == row - 1;
        const int top = continues ? selection.takeLast().top() : row;
        selection.select(m_sorted.index(top, 0), m_sorted.index(row, m_sorted.columnCount() - 1));
    }

    const QScopedValueRollback following(m_isFollowing, true);
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty() && !selection.contains(m_table->currentIndex())) {
        m_table->selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

} // namespace benchscope
