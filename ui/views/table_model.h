#pragma once

#include "core/data/table.h"

#include <QAbstractTableModel>

namespace benchscope {

/// Shows a `Table`. By `sortRole`, numbers sort as numbers.
class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    static constexpr int sortRole = Qt::UserRole;

    void setTable(Table table);
    [[nodiscard]] const Table& table() const { return m_table; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// The caller tells the views.
    void replaceCells(Table table) { m_table = std::move(table); }

private:
    Table m_table;
};

} // namespace benchscope
