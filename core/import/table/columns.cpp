#include "core/import/table/columns.h"

#include "core/import/source/limits.h"
#include "core/import/table/column_roles.h"
#include "core/import/table/reshape.h"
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
    const qsizetype origin = grid.header.indexOf("origin");
    return grid.separator != Separator::Bar && origin >= 0 && originFromKey(grid.rows.front().cells[origin]);
}

/// iostat and sar have a column tps, and views have one for sessions, so they are known by what only they have.
bool isStatistics(const Grid& grid) {
    static const QRegularExpression monitored =
        onlyWords(R"((?:[km]b|blk) (?:read|wrtn)/s|rtps|r[km]b/s|rd sec/s|kb/t|%iowait|datid|relid|indexrelid|queryid|)"
                  "stats reset|wait event|backend (?:start|type)|short desc|boot val|reset val|xact commit|"
                  "(?:mean|total) exec time|calls");
    const auto isTps = [](const QString& title) { return title.compare(u"tps", Qt::CaseInsensitive) == 0; };
    const auto isClients = [](const QString& title) { return title.contains(u"clients", Qt::CaseInsensitive); };
    const bool isSweep = std::ranges::any_of(grid.header, isTps) && std::ranges::any_of(grid.header, isClients);
    return !isSweep && !grid.header.filter(monitored).isEmpty();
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
void classifyExport(std::vector<Column>& columns) {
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

Grid withHeader(Grid grid, const QStringList& header) {
    grid.rows.insert(grid.rows.begin(), {.cells = grid.header, .line = grid.line});
    grid.header = header;
    return grid;
}

/// A header may hold numbers, such as counts of clients, but no measurement, and it is not like the row below it.
bool isHeadless(const Grid& grid) {
    static const QRegularExpression measured(R"(^\d+[.,]\d{3,}$)");
    const QStringList& header = grid.header;
    const auto isFigure = [](const QString& title) { return isNumeric(title) && readLabel(title).params.empty(); };
    const qsizetype figures = std::ranges::count_if(header, isFigure);
    const Heading corner = readHeading(header.front());
    const bool namesResult = std::ranges::any_of(header, [](const QString& of) { return readHeading(of).isResult(); });
    if (figures == 0 || namesResult || (corner.role == Role::Param && !isFigure(header.front()))) {
        return false;
    }

    // Each column that has words below has words in the first row too, and each that has numbers has a number.
    const QStringList& below = grid.rows.front().cells;
    const bool isLikeRow = std::ranges::equal(header, below, [&](const QString& title, const QString& cell) {
        return isMissing(cell) || (!title.isEmpty() && isNumeric(title) == isNumeric(cell));
    });
    const bool rowsNameResults = readHeading(below.front()).isResult();
    return (isLikeRow && !rowsNameResults) || !header.filter(measured).isEmpty();
}

} // namespace

void Column::leaveOut(const QString& reason) {
    heading.role = Role::LeftOut;
    whyLeftOut = reason;
}

bool ResultTable::has(Heading::Role role) const {
    return std::ranges::any_of(columns, [&](const Column& column) { return column.heading.role == role; });
}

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

ResultTable resultTable(const Grid& grid, const ImportOptions& options, const QStringList& nearby) {
    // Two sentences of one form have their commas in the same places.
    constexpr qsizetype mostWords = 8;
    static const QRegularExpression statedRate = anyCase(R"([:=]\s*\d[\d.,]*\s*k?\s?tps\b)");
    if (const QString& first = grid.header.front();
        grid.separator == Separator::Comma && (first.count(u' ') >= mostWords || first.contains(statedRate))) {
        return {};
    }
    if (std::ranges::any_of(grid.header, isRate)) {
        // Its units stand in for a header. With spaces between them, such lines are read as sentences.
        const Grid headed = withHeader(grid, QStringList(grid.header.size()));
        return grid.separator < Separator::Gap ? resultTable(headed, options, nearby) : ResultTable();
    }

    const auto isRenamed = [&](const QString& title) { return nameOf(title, options.columns) != title; };
    if (isStatistics(grid) && std::ranges::none_of(grid.header, isRenamed)) {
        return {.standing = Standing::Statistics};
    }

    const bool lacksHeader = isHeadless(grid) && std::ranges::none_of(grid.header, isRenamed);
    if (lacksHeader && options.header.size() != grid.header.size()) {
        Grid whole = withHeader(grid, QStringList(grid.header.size()));
        return {.standing = Standing::Headless, .columns = columnsOf(whole, {})};
    }

    const Grid headed = lacksHeader ? withHeader(grid, options.header) : grid;
    Grid shaped = headed;
    ResultTable table{
        .isExport = isExport(headed), .columns = columnsOf(shaped, options.columns), .givenMark = options.decimalMark};
    const bool isTurned = !table.isExport && !lacksHeader && needsTurning(headed, table.columns, options.columns);
    if (isTurned) {
        shaped = transposed(headed);
        table.columns = columnsOf(shaped, options.columns);
    }
    table.rows = std::move(shaped.rows);

    if (table.isExport) {
        classifyExport(table.columns);
        table.standing = Standing::Results;
    } else {
        classifyColumns(table, {.isTurned = isTurned, .nearby = nearby, .cells = options.cells});
    }
    return table;
}

} // namespace benchscope::reading
