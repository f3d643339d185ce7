#include "core/import/table/columns.h"

#include "core/import/source/limits.h"
#include "core/import/table/reshape.h"
#include "core/import/table/settle.h"
#include "core/import/words/numbers.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

using Role = Heading::Role;
using Standing = ResultTable::Standing;
using Renamed = std::map<QString, QString>;

QString nameOf(const QString& title, const Renamed& renamed) {
    const auto found = std::ranges::find_if(
        renamed, [&](const auto& names) { return names.first.compare(title, Qt::CaseInsensitive) == 0; });
    return found == renamed.end() ? title : found->second;
}

bool isExport(const Grid& grid) {
    static const QRegularExpression identifier(R"(^[^\s]+$)");
    const qsizetype origin = grid.header.indexOf("origin");
    if (origin >= 0 && originFromKey(grid.rows.front().cells[origin])) {
        return true;
    }
    return grid.header.front() == "#" && grid.separator == Separator::Bar &&
           grid.header.filter(identifier).size() == grid.header.size() &&
           (grid.header.contains(figure::latencyAvg) || grid.header.contains(figure::tps));
}

/// Leaves `grid` with the headings and rows that the columns have.
std::vector<Column> columnsOf(Grid& grid, const Renamed& renamed) {
    for (QString& title : grid.header) {
        title = nameOf(title, renamed);
    }

    splitSharedColumns(grid);
    splitSharedRows(grid);
    nameRepeatedHeadings(grid);
    std::vector<Column> columns;
    for (const QString& title : std::as_const(grid.header)) {
        Column column{title, readHeading(title)};
        for (const GridRow& row : grid.rows) {
            column.cells << row.cells[std::ssize(columns)];
        }
        columns.push_back(std::move(column));
    }
    return columns;
}

bool needsTurning(const Grid& grid, const std::vector<Column>& columns, const Renamed& renamed) {
    if (grid.rows.size() > static_cast<std::size_t>(limit::columns) || columns.front().holdsNumbers()) {
        return false;
    }
    const auto namesResult = [&](const QString& cell) { return readHeading(nameOf(cell, renamed)).isResult(); };
    const bool headerIsValues = std::ranges::all_of(grid.header.sliced(1), isNumeric);
    if (headerIsValues && columns.front().heading.role == Role::Param) {
        return columns.front().heading.key != param::variant;
    }
    return !hasResults(columns) && std::ranges::any_of(columns.front().cells, namesResult);
}

/// Benchscope writes parameters before figures.
void settleExport(std::vector<Column>& columns) {
    bool pastParams = false;
    for (Column& column : columns) {
        const auto own = ownHeading(column.title);
        pastParams = pastParams || (own && own->role == Role::Figure);
        column.heading =
            own.value_or(Heading{.role = pastParams ? Role::OtherFigure : Role::Param, .key = column.title});
    }
}

bool isRate(const QString& cell) {
    const auto quantity = quantityIn(cell);
    return quantity && quantity->unit.endsWith("tps");
}

Grid withEmptyHeader(Grid grid) {
    grid.rows.insert(grid.rows.begin(), {.cells = grid.header, .line = grid.line});
    grid.header.fill(QString());
    return grid;
}

bool isHeadless(const std::vector<Column>& columns) {
    const auto isFigure = [](const Column& of) { return isNumeric(of.title) && readLabel(of.title).params.empty(); };
    const Column& first = columns.front();
    return std::ranges::count_if(columns, isFigure) >= std::max<qsizetype>(2, std::ssize(columns) - 1) &&
           (isFigure(first) ||
            (first.heading.role == Role::Unknown && !first.title.isEmpty() && !first.holdsNumbers()));
}

} // namespace

bool hasResults(const std::vector<Column>& columns) {
    return std::ranges::any_of(columns, [](const Column& of) { return of.heading.isResult() && of.holdsNumbers(); });
}

bool beginsWithTitle(const Grid& grid) {
    const QStringList& below = grid.rows.front().cells;
    if (grid.rows.size() < 2 || std::ranges::any_of(below, isNumeric)) {
        return false;
    }
    for (qsizetype column = 1; column < below.size(); ++column) {
        if (readHeading(below[column]).isResult() && isNumeric(grid.rows[1].cells[column])) {
            return true;
        }
    }
    return false;
}

bool isMissing(const QString& cell) {
    static const QRegularExpression none =
        anyCase(R"(^(?:[-–—?./]*|n/?a|-?nan|null|none|tbd|\(null\)|#[A-Z/0]+[!?]?)$)");
    return cell.isEmpty() || (!cell.front().isDigit() && cell.contains(none));
}

bool Column::holdsNumbers() const {
    constexpr qsizetype enoughCells = 100;
    qsizetype balance = 0;
    bool any = false;
    for (qsizetype index = 0, seen = 0; index < cells.size() && seen < enoughCells; ++index) {
        if (!isMissing(cells[index])) {
            const bool numeric = isNumeric(cells[index]);
            balance += numeric ? 1 : -1;
            any = any || numeric;
            ++seen;
        }
    }
    return any && balance >= 0;
}

ResultTable resultTable(const Grid& grid, const Renamed& renamed, const QStringList& nearby) {
    // Two sentences of one form have their commas in the same places.
    constexpr qsizetype mostWords = 8;
    static const QRegularExpression statedRate = anyCase(R"([:=]\s*\d[\d.,]*\s*k?\s?tps\b)");
    if (const QString& first = grid.header.front();
        grid.separator == Separator::Comma && (first.count(u' ') >= mostWords || first.contains(statedRate))) {
        return {};
    }
    if (std::ranges::any_of(grid.header, isRate)) {
        // Its units stand in for a header. With spaces between them, such lines are read as sentences.
        return grid.separator < Separator::Gap ? resultTable(withEmptyHeader(grid), renamed, nearby) : ResultTable();
    }
    Grid shaped = grid;
    ResultTable table{.isExport = isExport(grid), .columns = columnsOf(shaped, renamed)};
    const bool turned = !table.isExport && needsTurning(grid, table.columns, renamed);
    if (turned) {
        shaped = transposed(grid);
        table.columns = columnsOf(shaped, renamed);
    }
    table.rows = std::move(shaped.rows);
    if (table.isExport) {
        settleExport(table.columns);
        table.standing = Standing::Results;
    } else if (!turned && isHeadless(table.columns)) {
        table.standing = Standing::Headless;
    } else {
        settleColumns(table, turned, nearby);
    }
    return table;
}

} // namespace benchscope::reading
