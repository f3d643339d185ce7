#include "ui/runs/runs_model.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/render/figure_view.h"

#include <QApplication>
#include <QStyle>

namespace benchscope {

using enum RunRows::Column;

void RunsModel::setRows(RunRows rows, const QList<QColor>& colours) {
    m_dots.clear();
    for (const QColor& colour : colours) {
        m_dots << dotIcon(colour);
    }

    // A reset would take the user's place in the table away.
    const bool isSameShape = rows.table.headings == table().headings &&
                             std::ranges::equal(rows.rows, m_rows, {}, &RunRows::Row::id, &RunRows::Row::id);
    const auto take = [&] {
        m_columns = std::move(rows.columns);
        m_rows = std::move(rows.rows);
        m_keys = std::move(rows.keys);
        replaceCells(std::move(rows.table));
    };
    if (isSameShape && !m_rows.empty()) {
        take();
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        beginResetModel();
        take();
        endResetModel();
    }
}

Qt::ItemFlags RunsModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = TableModel::flags(index);
    if (index.isValid()) {
        const RunRows::Column column = m_columns.at(static_cast<std::size_t>(index.column()));
        flags.setFlag(Qt::ItemIsUserCheckable, column == Id);
        const Run* run = m_study.snapshot().find(idAt(index.row()));
        const bool isFixed = column == Measure ? !run || !hasOnlyStatedFigures(*run) : column == Id || column == Fixed;
        flags.setFlag(Qt::ItemIsEditable, !isFixed);
    }
    return flags;
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    const RunRows::Row& row = m_rows.at(static_cast<std::size_t>(index.row()));
    const RunRows::Column column = m_columns.at(static_cast<std::size_t>(index.column()));
    if (role == Qt::CheckStateRole && column == Id) {
        return row.isChecked ? Qt::Checked : Qt::Unchecked;
    }
    if (role == Qt::DecorationRole && column == Id && row.colour) {
        return m_dots.at(*row.colour % m_dots.size());
    }
    if (role == Qt::DecorationRole && column == Note && !row.trouble.isEmpty()) {
        return QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning);
    }
    if (role == Qt::ToolTipRole && !row.trouble.isEmpty()) {
        return plainTooltip(row.trouble);
    }
    if (role == Qt::FontRole && row.isExcluded) {
        QFont struck;
        struck.setStrikeOut(true);
        return struck;
    }
    if (role == Qt::EditRole && column == Measure) {
        const Run* run = m_study.snapshot().find(row.id);
        const auto value = run ? metricValue(*run, m_keys[index.column()]) : std::nullopt;
        return value ? exactNumber(*value) : QString();
    }
    return TableModel::data(index, role == Qt::EditRole ? Qt::DisplayRole : role);
}

bool RunsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Snapshot& snapshot = m_study.snapshot();
    const qint64 id = idAt(index.row());
    const std::vector<qint64> ids = std::ranges::count(snapshot.selected, id) > 0 ? snapshot.selected : std::vector{id};
    if (role == Qt::CheckStateRole) {
        m_study.setChecked(ids, value.toInt() == Qt::Checked);
        return true;
    }

    // Leaving an editor untouched must not spread its value over the selection.
    const QString text = value.toString().trimmed();
    if (text == data(index, Qt::EditRole).toString()) {
        return false;
    }

    const RunRows::Column column = m_columns.at(static_cast<std::size_t>(index.column()));
    if (column == Param) {
        m_study.setParam(ids, m_keys[index.column()], text);
    } else if (column == Measure) {
        return setFigure(id, m_keys[index.column()], text);
    } else {
        const auto field = column == Name ? &Run::name : &Run::note;
        m_study.relabel(
            ids, [=](Run& run) { run.*field = text; }, column == Name ? Tr::tr("rename") : Tr::tr("annotate"));
    }
    return true;
}

bool RunsModel::setFigure(qint64 id, const QString& metric, const QString& text) {
    const std::optional<double> value = figureIn(text);
    if (!text.isEmpty() && !value) {
        emit m_study.failed(
            {.cause = fill(Tr::tr("\"%1\" is not a figure. Write it as in 1234.5, or leave the cell empty."), text)});
        return false;
    }

    m_study.setFigure(id, metric, value);
    return true;
}

} // namespace benchscope
