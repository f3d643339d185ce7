#include "core/import/table/reshape.h"

#include "core/import/table/columns.h"
#include "core/import/words/numbers.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

const QRegularExpression& divider() {
    static const QRegularExpression pattern(R"(\s*(?:/|→|->)\s*)");
    return pattern;
}

/// "TPS / latency" as its two headings, and "latency off/on, ms" as "latency off, ms" and "latency on, ms".
QStringList headingsIn(const QString& title, qsizetype count) {
    static const QRegularExpression choice(R"([\w.]+(?:\s*(?:/|→|->)\s*[\w.]+)+)");
    const QStringList parts = title.split(divider());
    const auto isKnown = [](const QString& part) { return readHeading(part).role != Heading::Role::Unknown; };
    const auto match = choice.match(title);
    const QStringList choices = match.captured().split(divider());

    const bool sharesWords =
        parts.size() == count && readHeading(parts.front()).isTime() && readHeading(parts.back()).key != figure::tps;
    if (parts.size() == count && std::ranges::all_of(parts, isKnown) && (!sharesWords || choices.size() != count)) {
        return parts;
    }
    if (choices.size() != count) {
        return {};
    }

    QStringList headings;
    for (const QString& word : choices) {
        headings << title.left(match.capturedStart()) + word + title.mid(match.capturedEnd());
    }
    return headings;
}

/// How many numbers each cell of the column holds; 1 unless all agree.
qsizetype numbersPerCell(const Grid& grid, qsizetype column) {
    qsizetype count = 0;
    for (const GridRow& row : grid.rows) {
        if (const QString& cell = row.cells[column]; !isMissing(cell)) {
            const QStringList parts = cell.split(divider());
            if ((count != 0 && parts.size() != count) || std::ranges::none_of(parts, isNumeric)) {
                return 1;
            }
            count = parts.size();
        }
    }
    return count;
}

/// The two or more numbers of a cell such as "26200 / 31300"; empty for any other cell.
QStringList numbersSharing(const QString& cell) {
    static const QRegularExpression between(R"(\s*/\s*|[,;]\s+)");
    constexpr qsizetype mostRuns = 20;
    if (!cell.contains(u'/') && !cell.contains(u' ')) {
        return {};
    }

    const QStringList parts = cell.split(between);
    const bool areNumbers = parts.size() > 1 && parts.size() <= mostRuns && std::ranges::all_of(parts, isNumeric);
    return areNumbers ? parts : QStringList();
}

void replaceByMany(QStringList& cells, qsizetype column, const QStringList& many) {
    cells = cells.first(column) + many + cells.sliced(column + 1);
}

} // namespace

Grid transposed(const Grid& grid) {
    static const QRegularExpression unitHeading = onlyWords("units?");
    const qsizetype units = grid.header.indexOf(unitHeading);
    Grid turned = grid;
    turned.above.clear();
    turned.header = {grid.header.front()};
    for (const GridRow& row : grid.rows) {
        turned.header << (units > 0 ? row.cells.front() + " (" + row.cells[units] + u')' : row.cells.front());
    }

    turned.rows.clear();
    for (qsizetype column = 1; column < grid.header.size(); ++column) {
        if (column != units) {
            GridRow& turnedRow = turned.rows.emplace_back(GridRow{.cells = {grid.header[column]}, .line = grid.line});
            for (const GridRow& row : grid.rows) {
                turnedRow.cells << row.cells[column];
            }
        }
    }
    return turned;
}

void splitSharedColumns(Grid& grid) {
    for (qsizetype column = grid.header.size() - 1; column >= 0; --column) {
        const qsizetype count = grid.header[column].contains(divider()) ? numbersPerCell(grid, column) : 1;
        const QStringList headings = count > 1 ? headingsIn(grid.header[column], count) : QStringList();
        if (headings.isEmpty()) {
            continue;
        }

        replaceByMany(grid.header, column, headings);
        for (GridRow& row : grid.rows) {
            QStringList parts = isMissing(row.cells[column]) ? QStringList() : row.cells[column].split(divider());
            parts.resize(count);
            replaceByMany(row.cells, column, parts);
        }
    }
}

void splitSharedRows(Grid& grid) {
    const auto rate =
        std::ranges::find_if(grid.header, [](const QString& title) { return readHeading(title).key == figure::tps; });
    if (rate == grid.header.end()) {
        return;
    }

    const qsizetype rateColumn = rate - grid.header.begin();
    std::vector<GridRow> rows;
    for (const GridRow& row : grid.rows) {
        const QString& rates = row.cells[rateColumn];
        const qsizetype count = quantityIn(rates) ? 0 : numbersSharing(rates).size();
        if (count == 0) {
            rows.push_back(row);
            continue;
        }

        for (qsizetype index = 0; index < count; ++index) {
            GridRow own = row;
            for (QString& cell : own.cells) {
                if (const QStringList parts = numbersSharing(cell); parts.size() == count) {
                    cell = parts[index];
                }
            }
            rows.push_back(std::move(own));
        }
    }
    grid.rows = std::move(rows);
}

void nameRepeatedHeadings(Grid& grid) {
    std::map<QString, qsizetype> totals;
    for (const QString& title : std::as_const(grid.header)) {
        ++totals[title];
    }

    std::map<QString, qsizetype> seen;
    for (QString& title : grid.header) {
        if (const qsizetype total = totals[title]; total > 1 && readHeading(title).role == Heading::Role::Figure) {
            const qsizetype index = seen[title]++;
            const bool isNamed = grid.above.size() == total || grid.above.size() == total + 1;
            title +=
                u' ' + (isNamed ? grid.above[grid.above.size() - total + index] : u'#' + QString::number(index + 1));
        }
    }
}

} // namespace benchscope::reading
