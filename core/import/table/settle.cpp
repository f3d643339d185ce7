#include "core/import/table/settle.h"

#include "core/data/text.h"
#include "core/import/table/units.h"
#include "core/import/words/numbers.h"
#include "core/import/words/pattern.h"

#include <set>

namespace benchscope::reading {

namespace {

using Role = Heading::Role;
using Standing = ResultTable::Standing;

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

bool namesOtherMeasure(const QString& title) {
    static const QRegularExpression measure =
        words("time|elapsed|cpu|util|size|used|iops|qps|rows|score|memory|locks|wal(?! \\p{L})");
    return title.contains(measure);
}

bool mayBeResults(const Column& column) {
    const auto hasOtherUnit = [](const QString& cell) {
        const auto quantity = quantityIn(cell);
        return quantity && !quantity->unit.isEmpty() && !millisecondsIn(quantity->unit);
    };
    // The last row may be one of percentages.
    return column.holdsNumbers() && !namesOtherMeasure(column.title) &&
           std::ranges::count_if(column.cells, hasOtherUnit) * 2 <= column.cells.size();
}

/// What the nearest short line that names a result names.
std::optional<Heading> resultNamedAbove(const QStringList& nearby) {
    constexpr qsizetype longestCaption = 160;
    for (const QString& line : nearby) {
        if (auto named = line.size() <= longestCaption ? resultNamedIn(line) : std::nullopt) {
            return named;
        }
    }
    return std::nullopt;
}

class Settler {
public:
    Settler(ResultTable& table, bool turned) : m_table(table), m_columns(table.columns), m_turned(turned) {}

    void settle(const QStringList& nearby) {
        for (Column& column : m_columns) {
            settleByCells(column);
        }

        dropRowNumbers();
        m_table.standing = hasResults(m_columns) ? Standing::Results : explainFigures(nearby);
        supplyUnit(nearby);
        findNumberedRepeats();
        explainRepeats();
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
        } else if (heading.key == figure::tps && bytesIn(unit.section(u'/', 0, 0))) {
            heading = {.role = Role::OtherFigure, .key = keyOf(column.title)};
        } else if (heading.role == Role::Unknown &&
                   (unit.endsWith("tps") || (unit == "ms" && column.title.isEmpty()))) {
            heading.role = Role::Figure;
            heading.key = unit == "ms" ? figure::latencyAvg : figure::tps;
        } else if (heading.role == Role::Unknown && unit.size() > 1 && paramNamed(unit)) {
            heading = {.role = Role::Param, .key = *paramNamed(unit)};
        } else if (heading.role == Role::Ignored && !heading.key.isEmpty() && namesSetups(column)) {
            heading = {};
        } else if (heading.role == Role::OtherFigure && heading.key.startsWith("st") && followsLatency(column)) {
            heading = {.role = Role::Figure, .key = figure::latencyStddev, .unitMs = heading.unitMs};
        } else if (heading.role == Role::Unknown && !column.holdsNumbers() &&
                   std::ranges::all_of(column.cells, isQueryMode)) {
            heading = {.role = Role::Param, .key = param::queryMode};
        }
    }

    /// pandas and R number the rows in a first column that has no heading.
    void dropRowNumbers() {
        Column& first = m_columns.front();
        const int start = first.cells.value(0).toInt();
        bool counts = first.title.isEmpty() && start <= 1;
        for (qsizetype row = 0; counts && row < first.cells.size(); ++row) {
            counts = first.cells[row] == QString::number(start + row);
        }
        if (counts && std::ranges::any_of(m_columns, [](const Column& of) { return of.heading.role == Role::Param; })) {
            first.heading = {.role = Role::Ignored};
        }
    }

    /// "Latency in µs" above the table holds for the headings that name no unit.
    void supplyUnit(const QStringList& nearby) {
        const auto named = resultNamedAbove(nearby.mid(0, 1));
        for (Column& column : m_columns) {
            if (named && column.heading.isTime() && !column.heading.unitMs) {
                column.heading.unitMs = named->unitMs;
            }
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
            if (column.heading.role == Role::Unknown && mayBeResults(column)) {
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
        const bool isNamedInCorner = named.has_value();
        named = named ? named : resultNamedAbove(nearby);
        const bool isSure = isNamedInCorner || (hasSetups && (hasParam || named));
        const auto isSetup = [](const QString& cell) { return !readLabel(cell).variant.isEmpty(); };
        const bool compares = hasParam || std::ranges::any_of(m_columns.front().cells, isSetup) ||
                              (figures.size() > 1 && !isNumeric(figures.front()->title));
        if (figures.empty() || (!isSure && !(named && compares))) {
            return hasParam && !figures.empty() ? Standing::Likely : Standing::Unknown;
        }

        if (!named && !millisecondsIn(commonUnit(*figures.front())) && !figures.front()->heading.unitMs) {
            warn(m_table.warnings, warningOf(Reason::FiguresTakenForTps, figures.front()->title));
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

    /// "tps1, tps2, tps3" are repeats; "tps 1, tps 8, tps 64" are not.
    void findNumberedRepeats() {
        std::map<QString, std::vector<Heading*>> numbered;
        for (Column& column : m_columns) {
            if (column.heading.isResult() && column.heading.qualifier.toInt() > 0) {
                numbered[column.heading.key].push_back(&column.heading);
            }
        }

        for (const auto& [key, headings] : numbered) {
            if (headings.size() > 1 && headings.back()->qualifier.toInt() == std::ssize(headings)) {
                for (Heading* heading : headings) {
                    heading->repeat = std::exchange(heading->qualifier, {});
                }
            }
        }
    }

    /// In "run 1 | run 2 | average tps", the average says what the repeats are.
    void explainRepeats() {
        const auto average = std::ranges::find_if(
            m_columns, [](const Column& of) { return of.heading.isResult() && of.heading.isAverage; });
        for (Column& column : m_columns) {
            if (Heading& heading = column.heading; average != m_columns.end() && heading.role == Role::Unknown &&
                                                   !heading.repeat.isEmpty() && column.holdsNumbers()) {
                heading.role = Role::Figure;
                heading.key = average->heading.key;
                heading.factor = average->heading.factor;
                heading.unitMs = heading.unitMs ? heading.unitMs : average->heading.unitMs;
            }
        }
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
        const bool isSetting = beforeResults && !m_turned && !column.heading.unitMs &&
                               (!namesOtherMeasure(column.title) || column.title.contains(u'_'));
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

void settleColumns(ResultTable& table, bool turned, const QStringList& nearby) {
    Settler(table, turned).settle(nearby);
}

} // namespace benchscope::reading
