#pragma once

#include "core/data/run.h"

#include <QAbstractTableModel>

namespace benchscope {

/// Runs that have been read and not yet stored: each can be left out, named and corrected.
class ImportedRunsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Where the same input is read again into as many runs, the corrections so far still hold.
    void setRuns(Runs runs);
    [[nodiscard]] Runs tickedRuns() const;
    [[nodiscard]] qsizetype tickedCount() const;
    /// An empty value takes the parameter away.
    void setParam(const std::vector<int>& rows, const QString& key, const QString& value);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    enum class Kind { Name, Param, Figure, Content, Source };
    struct Column {
        Kind kind;
        QString key;
    };
    struct Correction {
        std::size_t row;
        Column column;
        QString text;
    };

    /// Tells whether the text suits the column.
    bool correct(const Correction& correction);
    void findColumns();
    [[nodiscard]] static QString textOf(const Run& run, const Column& column, bool exact);

    Runs m_runs;
    std::vector<bool> m_ticked;
    std::vector<Column> m_columns;
    std::vector<Correction> m_corrections;
};

} // namespace benchscope
