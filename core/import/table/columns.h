#pragma once

#include "core/import/evidence/options.h"
#include "core/import/table/grid.h"
#include "core/import/table/heading.h"
#include "core/import/words/labels.h"

namespace benchscope::reading {

struct Column {
    QString title;
    Heading heading;
    QStringList cells;
    /// Why its role is `LeftOut`.
    QString whyLeftOut;

    void leaveOut(const QString& reason);
    /// Whether most cells that hold anything hold a number.
    [[nodiscard]] bool holdsNumbers() const;
};

/// A grid turned so that each row is a set-up, with the meaning of each column settled.
struct ResultTable {
    enum class Standing {
        /// A heading, the caption or the user names its results.
        Results,
        /// It begins with a known parameter, and has figures under names of their own.
        OwnFigures,
        /// Its columns are set-ups, or none is known, and nothing says what their figures are.
        Unnamed,
        /// Its first row is figures already.
        Headless,
        /// It comes from a statistics view or a monitor such as iostat.
        Statistics
    };

    /// Where a row stands, if rows are the moments or the percentiles of runs.
    struct Position {
        /// The rows of one run have the same.
        std::size_t run = 0;
        /// Seconds, Unix time, or a rank in percent.
        double value = 0;
    };

    Standing standing = Standing::Unnamed;
    /// It is Benchscope's own CSV.
    bool isExport = false;
    std::vector<Column> columns;
    /// Of each row, without its cells.
    std::vector<GridRow> rows;
    /// One for each row, or none.
    std::vector<Position> positions;
    QStringList unknownTitles;
    /// It takes the place of a guess at 1,234.
    std::optional<DecimalMark> givenMark;

    [[nodiscard]] bool has(Heading::Role role) const;
};

/// `nearby` is the text above, the nearest line first.
[[nodiscard]] ResultTable resultTable(const Grid& grid, const ImportOptions& options, const QStringList& nearby);

/// Whether some column holds throughput or a latency.
[[nodiscard]] bool hasResults(const std::vector<Column>& columns);

/// Whether the first row is the real header, under a title that happens to have as many cells.
[[nodiscard]] bool beginsWithTitle(const Grid& grid);

/// An empty cell, a dash or "n/a".
[[nodiscard]] bool isMissing(const QString& cell);

} // namespace benchscope::reading
