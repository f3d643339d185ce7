#include "ui/import/runs_panel.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/import/imported_runs_model.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace benchscope {

RunsPanel::RunsPanel(ImportedRunsModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_table(named(makeTableView({}), "imported")),
      m_key(named(new QComboBox, "key")), m_value(named(new QLineEdit, "value")), m_set(named(new QPushButton, "set")) {
    m_table->setModel(&model);
    m_table->setFrameShape(QFrame::StyledPanel);

    QHeaderView* header = m_table->horizontalHeader();
    header->setResizeContentsPrecision(0);
    header->setMinimumSectionSize(8 * fontMetrics().averageCharWidth());

    auto* title = new QHBoxLayout;
    title->addWidget(sectionTitle(Tr::tr("&What was read"), m_table));
    title->addWidget(new QLabel(Tr::tr("Double-click a cell, or press F2, to correct it.")), 1, Qt::AlignRight);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(title);
    layout->addWidget(m_table, 1);
    layout->addLayout(makeParameterRow());
    labelButton();

    const QItemSelectionModel* selection = m_table->selectionModel();
    connect(&model, &QAbstractItemModel::modelReset, m_table, &QTableView::resizeColumnsToContents);
    connect(&model, &QAbstractItemModel::modelReset, this, &RunsPanel::labelButton);
    connect(&model, &QAbstractItemModel::dataChanged, this, [this] {
        for (const int namesColumn : {0, 1}) {
            m_table->resizeColumnToContents(namesColumn);
        }
    });
    connect(selection, &QItemSelectionModel::selectionChanged, this, &RunsPanel::labelButton);
    connect(selection, &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& current) {
        if (current.isValid()) {
            emit currentRunChanged(current.row());
        }
    });
}

QLayout* RunsPanel::makeParameterRow() {
    m_key->setEditable(true);
    m_key->addItems({param::variant, param::clients, param::threads, param::partitions, param::scale,
                     param::tablespaces, param::experiment});
    m_value->setAccessibleName(Tr::tr("Value of the parameter"));
    m_value->setPlaceholderText(Tr::tr("value; empty to remove"));
    connect(m_set, &QPushButton::clicked, this, &RunsPanel::setParameter);

    auto* row = new QHBoxLayout;
    row->addWidget(labelFor(Tr::tr("&Parameter:"), m_key));
    row->addWidget(m_key);
    row->addWidget(m_value, 1);
    row->addWidget(m_set);
    return row;
}

/// Return in the row of fields must not reach the dialog, which it would close.
void RunsPanel::keyPressEvent(QKeyEvent* event) {
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isReturn && m_key->hasFocus()) {
        m_value->setFocus();
    } else if (isReturn && m_value->hasFocus() && !m_value->text().isEmpty()) {
        setParameter();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RunsPanel::commitCell() {
    if (QWidget* editor = m_table->indexWidget(m_table->currentIndex())) {
        emit m_table->itemDelegate()->commitData(editor);
    }
}

void RunsPanel::commitParameter() {
    if (!m_value->text().trimmed().isEmpty()) {
        setParameter();
    }
}

void RunsPanel::setParameter() {
    const QString key = m_key->currentText().trimmed();
    if (key.isEmpty()) {
        return;
    }

    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    commitCell();
    m_model.setParam(rows, key, m_value->text().trimmed());
    m_value->clear();
}

void RunsPanel::labelButton() {
    const bool hasSelection = m_table->selectionModel()->hasSelection();
    m_set->setText(hasSelection ? Tr::tr("&Set for selected runs") : Tr::tr("&Set for all runs"));
}

} // namespace benchscope
