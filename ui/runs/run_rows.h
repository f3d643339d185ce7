#pragma once

#include "core/data/table.h"
#include "ui/document/snapshot.h"

namespace benchscope {

/// The runs that pass the filter, with only the parameters in which they differ.
struct RunRows {
    enum class Column { Id, Fixed, Param, Measure, Name, Note };

    struct Row {
        qint64 id = 0;
        std::optional<int> colour;
        bool isChecked = true;
        bool isExcluded = false;
        /// Its failure and its warnings.
        QString trouble;
    };

    Table table;
    /// One for each of the table's columns, and one for each of its rows.
    std::vector<Column> columns;
    std::vector<Row> rows;
    /// The parameter or metric of each column.
    QStringList keys;
    /// The parameters that all of them share.
    QString shared;
};

[[nodiscard]] RunRows runRows(const Snapshot& snapshot);

} // namespace benchscope
