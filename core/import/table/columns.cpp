#include "core/import/table/columns.h"

#include "core/data/text.h"
#include "core/import/limits.h"
#include "core/import/table/reshape.h"
#include "core/import/text/numbers.h"
#include "core/import/text/pattern.h"

#include <set>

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

std::vector<Column> columnsOf(Grid grid, const Renamed& renamed) {
    for (QString& title : grid.header) {
        title = nameOf(title, renamed);
    }
    splitSharedColumns(grid);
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

bool hasResults(const std::vector<Column>& columns) {
    return std::ranges::any_of(columns, [](const Column& of) { return of.heading.isResult() && of.holdsNumbers(); });
}

/// The unit that every number of the column is written with.
QString commonUnit(const Column& column) {
    std::set<QString> units;
    for (const QString& cell : column.cells) {
        if (const auto quantity = quantityIn(cell)) {
            units.insert(quantity->unit);
        }
    }
    return units.size() == 1 ? *units.begin() : QString();
}

bool needsTurning(const Grid& grid, const std::vector<Column>& columns, const Renamed& renamed) {
    if (grid.rows.size() > static_cast<std::size_t>(limit::columns) || columns.front().holdsNumbers()) {
        return false;
    }
    const auto namesResult = [&](const QString& cell) { return readHeading(nameOf(cell, renamed)).isResult(); };
    const bool headerIsValues = std::ranges::all_of(grid.header.sliced(1), isNumeric);
    if (headerIsValues && (columns.front().heading.role == Role::Param || namesResult(grid.header.front()))) {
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

class Settler {
public:
    Settler(ResultTable& table, bool turned) : m_table(table), m_columns(table.columns), m_turned(turned) {}

    void settle(const QStringList& nearby) {
        for (Column& column : m_columns) {
            settleByCells(column);
        }
        m_table.standing = hasResults(m_columns) ? Standing::Results : explainFigures(nearby);
        dropLesserColumns();
        const auto isFigure = [](const Column& of) { return of.heading.isResult(); };
        const auto firstResult = std::ranges::find_if(m_columns, isFigure);
        for (auto column = m_columns.begin(); column != m_columns.end(); ++column) {
            if (column->heading.role == Role::Unknown) {
                settleUnknown(*column,
                              firstResult == m_columns.end() ? column == m_columns.begin() : column < firstResult);
            }
        }
    }

private:
    void settleByCells(Column& column) const {
        Heading& heading = column.heading;
        const QString unit = commonUnit(column);
        const bool isFigure = heading.role == Role::Figure || heading.role == Role::OtherFigure;
        if (isFigure && !column.holdsNumbers() && &column == &m_columns.front()) {
            // The corner of a wide table names what all of its cells are.
            heading = {};
        } else if (unit == "x" || unit == "×" || (unit == "%" && (isFigure || isSigned(column)))) {
            heading = {.role = Role::Ignored};
        } else if (heading.role == Role::Unknown && unit == "tps") {
            heading.role = Role::Figure;
            heading.key = figure::tps;
        } else if (heading.role == Role::Ignored && !heading.key.isEmpty() && namesSetups(column)) {
            heading = {};
        } else if (heading.role == Role::OtherFigure && heading.key.startsWith("st") && followsLatency(column)) {
            heading = {.role = Role::Figure, .key = figure::latencyStddev, .unitMs = heading.unitMs};
        } else if (heading.role == Role::Unknown && !column.holdsNumbers() &&
                   std::ranges::all_of(column.cells, isQueryMode)) {
            heading = {.role = Role::Param, .key = param::queryMode};
        }
    }

    static bool isSigned(const Column& column) {
        return std::ranges::any_of(column.cells,
                                   [](const QString& cell) { return cell.startsWith(u'+') || cell.startsWith(u'-'); });
    }

    /// A column headed "Run" or "Test" may number the rows, or name them.
    static bool namesSetups(const Column& column) {
        return !column.heading.key.contains("date") && !column.heading.key.contains("time") && !column.holdsNumbers();
    }

    [[nodiscard]] bool followsLatency(const Column& column) const {
        return &column != &m_columns.front() && (&column - 1)->heading.key == figure::latencyAvg &&
               std::ranges::none_of(m_columns,
                                    [](const Column& of) { return of.heading.key == figure::latencyStddev; });
    }

    /// In "clients | master | patched", the corner or the caption says what the figures are.
    Standing explainFigures(const QStringList& nearby) {
        std::vector<Column*> figures;
        for (Column& column : std::span(m_columns).subspan(1)) {
            if (column.heading.role == Role::Unknown && column.holdsNumbers() && commonUnit(column) != "%") {
                figures.push_back(&column);
            }
        }
        const auto namesSetup = [](const Column* of) {
            const Label label = readLabel(of->title, LabelKind::FileName);
            return !label.variant.isEmpty() || !label.params.empty() || !of->heading.repeat.isEmpty();
        };
        const bool hasParam =
            std::ranges::any_of(m_columns, [](const Column& of) { return of.heading.role == Role::Param; });
        const bool hasSetups = std::ranges::any_of(figures, namesSetup);
        std::optional<Heading> named = resultNamedIn(m_columns.front().title);
        const bool isSure = named || (hasParam && hasSetups);
        for (const QString& line : nearby) {
            named = named ? named : resultNamedIn(line);
        }
        if (figures.empty() || (!named && !isSure)) {
            return hasParam && !figures.empty() ? Standing::Likely : Standing::Unknown;
        }
        if (!named && !millisecondsIn(commonUnit(*figures.front())) && !figures.front()->heading.unitMs) {
            warn(m_table.warnings,
                 {code::ambiguous, fill(Tr::tr("The table does not say what its figures are; they were read as tps. If "
                                               "they are latencies, say so: --column \"%1=%1 latency\""),
                                        figures.front()->title)});
        }
        for (Column* column : figures) {
            const bool isTime = column->heading.unitMs || millisecondsIn(commonUnit(*column));
            const Heading meaning = named && named->isTime() == isTime ? *named
                                    : isTime                           ? readHeading("latency")
                                                                       : named.value_or(readHeading("tps"));
            column->heading.role = Role::Figure;
            column->heading.key = meaning.key;
            column->heading.factor *= meaning.factor;
            column->heading.unitMs = column->heading.unitMs ? column->heading.unitMs : meaning.unitMs;
        }
        return isSure || hasParam ? Standing::Results : Standing::Likely;
    }

    /// Averages of repeats that have columns of their own, and tps with connection time beside tps without.
    void dropLesserColumns() {
        using Meaning = std::pair<QString, QString>;
        std::set<Meaning> repeated;
        std::set<Meaning> excluding;
        std::set<Meaning> taken;
        for (const Column& column : m_columns) {
            if (const Heading& heading = column.heading; heading.role == Role::Figure) {
                if (!heading.repeat.isEmpty()) {
                    repeated.insert({heading.key, heading.qualifier});
                }
                if (!heading.includesConnecting) {
                    excluding.insert({heading.key, heading.qualifier});
                }
            }
        }
        for (Column& column : m_columns) {
            Heading& heading = column.heading;
            const Meaning meaning{heading.key, heading.qualifier};
            const bool isAverageOfRepeats = heading.repeat.isEmpty() && repeated.contains(meaning);
            if (heading.role == Role::Unknown && heading.isAverage && heading.qualifier.isEmpty() &&
                !repeated.empty()) {
                heading = {.role = Role::Ignored};
            } else if (heading.role != Role::Figure) {
                continue;
            } else if (isAverageOfRepeats || (heading.includesConnecting && excluding.contains(meaning))) {
                heading = {.role = Role::Ignored};
            } else if (!taken.insert({heading.key, heading.qualifier + u'#' + heading.repeat}).second) {
                heading = {.role = Role::OtherFigure, .key = keyOf(column.title)};
            }
        }
    }

    void settleUnknown(Column& column, bool beforeResults) {
        static const QRegularExpression setup =
            onlyWords("config(?:uration)?|setup|scenario|case|test(?: (?:case|name))?|run|label|version|patch|params?|"
                      "metrics?|measure|item|");
        static const QRegularExpression measured = words("time|elapsed|cpu|util|size|used|iops|qps|rows|score|wal");
        const bool isText = !column.holdsNumbers() || (m_turned && &column == &m_columns.front());
        const bool hasVariant =
            std::ranges::any_of(m_columns, [](const Column& of) { return of.heading.key == param::variant; });
        const bool namesVariants = column.title.contains(setup) || resultNamedIn(column.title) ||
                                   (m_turned && &column == &m_columns.front()) ||
                                   std::ranges::all_of(column.cells, isVariantName);
        if (isText && beforeResults && !hasVariant && namesVariants) {
            column.heading = {.role = Role::Param, .key = param::variant};
            return;
        }
        const QString key =
            column.title.isEmpty() ? fill("column_%1", &column - m_columns.data() + 1) : keyOf(column.title);
        const bool isSetting = beforeResults && !m_turned && !column.heading.unitMs && !column.title.contains(measured);
        const bool isSentence =
            std::ranges::any_of(column.cells, [](const QString& cell) { return cell.count(u' ') > 1; });
        if (isText && !beforeResults && isSentence) {
            column.heading = {.role = Role::Remark, .key = "note"};
        } else {
            column.heading = {.role = isText || isSetting ? Role::Param : Role::OtherFigure, .key = key};
        }
        if (!column.title.isEmpty() && key != param::script) {
            m_table.unknownTitles << column.title;
        }
    }

    ResultTable& m_table;
    std::vector<Column>& m_columns;
    bool m_turned;
};

} // namespace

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
    ResultTable table{.isExport = isExport(grid), .columns = columnsOf(grid, renamed), .rows = grid.rows};
    if (table.isExport && table.columns.size() == static_cast<std::size_t>(grid.header.size())) {
        settleExport(table.columns);
        table.standing = Standing::Results;
        return table;
    }
    const bool turned = table.columns.size() > 1 && needsTurning(grid, table.columns, renamed);
    if (turned) {
        Grid sideways = transposed(grid);
        table.rows = sideways.rows;
        table.columns = columnsOf(std::move(sideways), renamed);
    } else if (std::ranges::count_if(grid.header, isNumeric) >= std::max<qsizetype>(2, grid.header.size() - 1) &&
               table.columns.front().heading.role == Role::Unknown &&
               isNumeric(grid.header.front()) == table.columns.front().holdsNumbers() &&
               std::ranges::none_of(grid.header,
                                    [](const QString& title) { return !readLabel(title).params.empty(); })) {
        table.standing = Standing::Headless;
        return table;
    }
    Settler(table, turned).settle(nearby);
    return table;
}

} // namespace benchscope::reading
