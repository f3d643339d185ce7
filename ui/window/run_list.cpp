#include "ui/window/run_list.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/render/figure_view.h"

#include <QLineEdit>
#include <QStyle>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace benchscope {
namespace {

QString pathOf(const QTreeWidgetItem* item) {
    return item ? pathOf(item->parent()) + u'\n' + item->text(0) : QString();
}

} // namespace

RunList::RunList(StudyDocument& study)
    : m_study(study), m_filter(named(new QLineEdit, "filter")), m_tree(named(new QTreeWidget, "runs")) {
    m_filter->setPlaceholderText(Tr::tr("Filter: a word, or clients=16"));
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    // With the focus by default, it would take Paste and Undo for itself. Ctrl+F leads here, and Return away.
    m_filter->setFocusPolicy(Qt::ClickFocus);
    connect(m_filter, &QLineEdit::returnPressed, m_tree, qOverload<>(&QWidget::setFocus));
    m_tree->setAccessibleName(Tr::tr("Runs"));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(12);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_filter);
    layout->addWidget(m_tree);

    m_checksDue.setSingleShot(true);
    connect(&m_checksDue, &QTimer::timeout, this, &RunList::publishChecks);
    connect(m_tree, &QTreeWidget::itemChanged, &m_checksDue, qOverload<>(&QTimer::start));
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &RunList::publishSelection);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_study.setFilter(text);
        applyFilter();
    });
    connect(&study, &StudyDocument::runsChanged, this, &RunList::rebuild);
    connect(&study, &StudyDocument::selectionChanged, this, &RunList::showSelection);
}

void RunList::addRunActions(const QList<QAction*>& actions) {
    m_tree->addActions(actions);
}

void RunList::focusFilter() {
    m_filter->setFocus();
    m_filter->selectAll();
}

void RunList::rebuild() {
    const QSignalBlocker quiet(m_tree);
    std::map<QString, bool> wasExpanded;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        wasExpanded[pathOf(*item)] = (*item)->isExpanded();
    }

    m_tree->clear();
    m_items.clear();
    const Runs& runs = *m_study.snapshot().runs;
    const QIcon warning = style()->standardIcon(QStyle::SP_MessageBoxWarning);
    for (const OutlineEntry& entry : *m_study.snapshot().outline) {
        m_tree->addTopLevelItem(makeItem(entry, warning));
    }

    constexpr std::size_t fewRuns = 24;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        const bool usually = runs.size() <= fewRuns || !(*item)->parent();
        (*item)->setExpanded(wasExpanded.try_emplace(pathOf(*item), usually).first->second);
    }
    applyFilter();
}

QTreeWidgetItem* RunList::makeItem(const OutlineEntry& entry, const QIcon& warning) {
    auto* item = new QTreeWidgetItem({entry.title});
    item->setToolTip(0, plainTooltip(entry.details));
    if (!entry.run) {
        item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
        item->setCheckState(0, Qt::Checked);
        // Filled before it joins the tree, which would otherwise look at every sibling for each new item.
        for (const OutlineEntry& child : entry.children) {
            item->addChild(makeItem(child, warning));
        }
        return item;
    }

    const Run& run = *entry.run;
    item->setCheckState(0, m_study.snapshot().unchecked.contains(run.id) ? Qt::Unchecked : Qt::Checked);
    if (run.failure || !run.warnings.empty()) {
        item->setIcon(0, warning);
    }
    if (run.excluded) {
        QFont struck = m_tree->font();
        struck.setStrikeOut(true);
        item->setFont(0, struck);
    }
    return m_items[run.id] = item;
}

void RunList::applyFilter() {
    const Snapshot& snapshot = m_study.snapshot();
    QSet<QTreeWidgetItem*> inSight;
    for (const Run& run : *snapshot.runs) {
        for (auto* item = snapshot.passesFilter(run) ? m_items.at(run.id) : nullptr; item; item = item->parent()) {
            inSight << item;
        }
    }
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item) {
        (*item)->setHidden(!inSight.contains(*item));
    }
}

void RunList::publishChecks() {
    QSet<qint64> unchecked;
    for (const auto& [id, item] : m_items) {
        if (item->checkState(0) == Qt::Unchecked) {
            unchecked << id;
        }
    }
    m_study.setUnchecked(unchecked);
}

void RunList::publishSelection() {
    const auto isSelected = [](const QTreeWidgetItem* item) {
        for (; item && !item->isSelected(); item = item->parent()) {
        }
        return item != nullptr;
    };

    std::vector<qint64> ids;
    for (const auto& [id, item] : m_items) {
        if (isSelected(item) && !item->isHidden()) {
            ids.push_back(id);
        }
    }

    // The list already shows this selection, perhaps as a whole group.
    disconnect(&m_study, &StudyDocument::selectionChanged, this, &RunList::showSelection);
    m_study.select(ids);
    connect(&m_study, &StudyDocument::selectionChanged, this, &RunList::showSelection);
}

void RunList::showSelection() {
    const QSignalBlocker quiet(m_tree);
    QItemSelection selection;
    for (const qint64 id : m_study.snapshot().selected) {
        const QModelIndex index = m_tree->indexFromItem(m_items.at(id));
        selection.select(index, index);
    }

    m_tree->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        m_tree->selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
        m_tree->scrollTo(selection.first().topLeft());
    }
}

} // namespace benchscope
