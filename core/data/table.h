#pragma once

#include "core/data/run.h"

namespace benchscope {

/// A figure that people read as `text` and spreadsheets get in full.
struct RoundedCell {
    double value;
    QString text;
};

/// Empty, a number written in full, a rounded number, or text.
using Cell = std::variant<std::monostate, double, RoundedCell, QString>;

[[nodiscard]] Cell numberCell(std::optional<double> value);
[[nodiscard]] Cell roundedCell(std::optional<double> value, int digits = 3);
/// People read 0.195 as "19.5%".
[[nodiscard]] Cell percentCell(double share, int decimals = 1);
[[nodiscard]] Cell paramCell(const Params& params, const QString& key);
/// Empty for what was measured.
[[nodiscard]] Cell originCell(Origin origin);
[[nodiscard]] QString cellText(const Cell& cell);
[[nodiscard]] std::optional<double> cellNumber(const Cell& cell);

struct Table {
    QStringList headings;
    std::vector<std::vector<Cell>> rows;
    /// The headings of the columns that may go where room is short, in the order in which they do.
    QStringList dispensable;

    void dropColumn(qsizetype column);
    void dropEmptyColumns();
};

} // namespace benchscope
