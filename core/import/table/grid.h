#pragma once

#include "core/import/source/warnings.h"
#include "core/import/table/cells.h"

namespace benchscope::reading {

struct GridRow {
    /// As many as the header has.
    QStringList cells;
    qint64 line = 0;
    /// The last line of plain text between the rows above it, such as "patched:".
    QString section;
};

/// A table in a text, whatever it is about: psql, Markdown, CSV, TSV or aligned columns.
struct Grid {
    /// The first row, which may hold numbers too.
    QStringList header;
    std::vector<GridRow> rows;
    /// The cells of the line above the header, which may name groups of columns.
    QStringList above;
    Separator separator = Separator::Bar;
    qint64 line = 0;
    /// Lines among the rows that do not fit the header, and so are left out.
    UnreadableLines misfits;
    /// Rows that lack their last cells.
    UnreadableLines shortRows;
    /// The last row, if the file ends in it.
    std::optional<qint64> cutOffLine;
    /// How many lines of the text it takes up.
    std::size_t length = 0;
};

/// The table that begins with the first of `lines`, if one does; it has a number in it. `previous` is the line before.
[[nodiscard]] std::optional<Grid> gridAt(std::span<const Line> lines, const Line& previous);

[[nodiscard]] bool isNumeric(const QString& cell);

} // namespace benchscope::reading
