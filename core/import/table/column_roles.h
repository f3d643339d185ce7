#pragma once

#include "core/import/table/columns.h"

namespace benchscope::reading {

/// What is known of a table besides its cells.
struct TableContext {
    /// Its columns were written as rows.
    bool isTurned = false;
    /// The text above, the nearest line first.
    QStringList nearby;
    /// What the user says that its unnamed figures are.
    QString cells;
};

/// Decides what the headings alone leave open, by the cells, the other columns and the context, and gives the table its
/// standing.
void classifyColumns(ResultTable& table, const TableContext& context);

} // namespace benchscope::reading
