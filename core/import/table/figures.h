#pragma once

#include "core/import/table/columns.h"
#include "core/import/text/numbers.h"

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
    [[nodiscard]] DecimalMark markOf(std::size_t column, const QString& number, bool& isGuess) const;

    const ResultTable& m_table;
    Separator m_separator;
    std::vector<std::optional<DecimalMark>> m_columnMarks;
    std::optional<DecimalMark> m_tableMark;
    std::optional<Warning> m_doubt;
};

/// Stores a figure by its name in core/data/metrics.h or in Benchscope's CSV.
void setFigure(Run& run, const QString& key, double value);

} // namespace benchscope::reading
