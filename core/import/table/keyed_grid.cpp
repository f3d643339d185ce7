#include "core/import/table/keyed_grid.h"

#include "core/import/source/limits.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

QRegularExpressionMatch keyedFigureIn(const QString& line) {
    static const QRegularExpression form(
        R"(^\s*((?:[\w-]+\.)+)(?!log:|txt:|out:)([A-Za-z]\w*): +(\d[\d.,]*(?: \S+)?)\s*$)");
    return form.match(line);
}

} // namespace

bool isKeyedFigure(const QString& line) {
    return line.contains(u": ") && keyedFigureIn(line).hasMatch();
}

std::optional<Grid> keyedGridAt(std::span<const Line> lines) {
    Grid grid{.header = {"variant"}, .line = lines.front().number};
    QString prefix;
    for (const Line& line : lines) {
        const auto match = keyedFigureIn(line.text);
        if (!match.hasMatch() || grid.header.size() >= limit::columns) {
            break;
        }
        if (!grid.header.contains(match.captured(2))) {
            grid.header << match.captured(2);
        }

        // A name that comes again begins the next repeat.
        const qsizetype column = grid.header.indexOf(match.captured(2));
        if (match.captured(1) != prefix || !grid.rows.back().cells.value(column).isEmpty()) {
            prefix = match.captured(1);
            grid.rows.push_back({.cells = {prefix.chopped(1)}, .line = line.number});
        }
        QStringList& cells = grid.rows.back().cells;
        cells.resize(grid.header.size());
        cells[column] = match.captured(3);
        ++grid.length;
    }

    for (GridRow& row : grid.rows) {
        row.cells.resize(grid.header.size());
    }
    return grid.rows.empty() ? std::nullopt : std::optional(grid);
}

} // namespace benchscope::reading
