#pragma once

#include "core/import/table/columns.h"
#include "core/import/words/numbers.h"

namespace benchscope::reading {

/// Reads the numbers of one table. What 1,234 means is decided by the other cells of its column, then of the table.
class FigureReader {
public:
    FigureReader(const ResultTable& table, Separator separator);

    /// In the unit that the column's key names. Nothing for a cell that holds no number.
    [[nodiscard]] std::optional<double> read(std::size_t column, std::size_t row);
    /// Of the first number that was only guessed.
    [[nodiscard]] const std::optional<Warning>& doubt() const { return m_doubt; }

private:
    /// What the cells of a column show together.
    struct ColumnFormat {
        std::optional<DecimalMark> mark;
        /// A figure of the user's own is kept in this unit.
        QString firstUnit;
    };
    struct Reading {
        DecimalMark mark = DecimalMark::Point;
        bool isGuess = false;
    };

    /// For a number that is spelled like 1,234.
    [[nodiscard]] Reading readingOf(std::size_t column, const Quantity& quantity) const;
    /// From the cell's unit to that of the column's key; nothing if the two do not measure the same.
    [[nodiscard]] std::optional<double> factorOf(std::size_t column, const Quantity& quantity) const;

    const ResultTable& m_table;
    Separator m_separator;
    std::vector<ColumnFormat> m_columns;
    std::optional<DecimalMark> m_tableMark;
    bool m_ratesLookGrouped = false;
    std::optional<Warning> m_doubt;
};

/// Stores a figure by its name in core/data/metrics.h or in Benchscope's CSV.
void setFigure(Run& run, const QString& key, double value);

} // namespace benchscope::reading
