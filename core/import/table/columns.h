#pragma once

#include "core/import/table/grid.h"
#include "core/import/table/heading.h"
#include "core/import/words/labels.h"

namespace benchscope::reading {

struct Column {
    QString title;
    Heading heading;
    QStringList cells;

    /// Whether most cells that hold anything hold a number.
    [[nodiscard]] bool holdsNumbers() const;
};

/// A grid turned so that each row is a set-up, with the meaning of each column settled.
struct ResultTable {
    enum class Standing {
        /// A heading or the caption names throughput or latency.
        Results,
        /// It has a known parameter or known variants, and figures that nothing explains.
        Likely,
        /// No heading is known.
        Unknown,
        /// Its first row is figures already.
        Headless
    };

    Standing standing = Standing::Unknown;
    /// Written by Benchscope.
    bool isExport = false;
    std::vector<Column> columns;
    /// Of each row, without its cells.
    std::vector<GridRow> rows;
    QStringList unknownTitles;
    std::vector<Warning> warnings;
};

/// `renamed` maps a heading to the one to read it as. `nearby` is the text above, the nearest line first.
[[nodiscard]] ResultTable resultTable(const Grid& grid, const std::map<QString, QString>& renamed,
                                      const QStringList& nearby);

/// Whether some column holds throughput or a latency.
[[nodiscard]] bool hasResults(const std::vector<Column>& columns);

/// Whether the first row is the real header, under a title that happens to have as many cells.
[[nodiscard]] bool beginsWithTitle(const Grid& grid);

/// An empty cell, a dash or "n/a".
[[nodiscard]] bool isMissing(const QString& cell);

} // namespace benchscope::reading
