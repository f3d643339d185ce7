#include "core/import/table/column_roles.h"

#include "core/data/text.h"
#include "core/import/table/derived_columns.h"
#include "core/import/table/row_dates.h"
#include "core/import/table/row_positions.h"
#include "core/import/table/trailing_settings.h"
#include "core/import/table/units.h"
#include "core/import/words/numbers.h"
#include "core/import/words/pattern.h"

#include <ranges>
#include <set>

namespace benchscope::reading {

namespace {

using Role = Heading::Role;
using Standing = ResultTable::Standing;

/// The unit that every number of the column is written with.
QString commonUnit(const Column& column) {
    std::set<QString> written;
    for (const QString& cell : column.cells) {
        if (const auto quantity = quantityIn(cell)) {
            written.insert(quantity->unit);
        }
    }

    // "1 client" and "8 clients" have one unit.
    std::set<QString> units;
    for (const QString& unit : written) {
        units.insert(unit.size() > 1 ? paramNamed(unit).value_or(unit) : unit);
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
        if (namesChangeOfResult(line)) {
            return std::nullopt;
        }
        if (auto named = line.size() <= longestCaption ? resultNamedIn(line) : std::nullopt) {
            return named;
        }
    }
    return std::nullopt;
}

/// Whether the cells are 1, 2, 3 and so on, however often they start again.
bool countsUp(const Column& column) {
    std::set<int> numbers;
    for (const QString& cell : column.cells) {
        bool isNumber = false;
        numbers.insert(cell.toInt(&isNumber));
        if (!isNumber) {
            return false;
        }
    }
    return *numbers.begin() <= 1 && *numbers.begin() >= 0 && *numbers.rbegin() - *numbers.begin() < std::ssize(numbers);
}

/// A column headed "Run" or "Test" may number the rows, or name them.
bool namesSetups(const Column& column) {
    static const QRegularExpression dated("date|time|start");
    return !column.heading.key.contains(dated) && (!column.holdsNumbers() || !commonUnit(column).isEmpty() ||
                                                   (column.heading.key == "test" && !countsUp(column)));
}

bool isParam(const Column& column) {
    return column.heading.role == Role::Param;
}

class ColumnClassifier {
public:
    ColumnClassifier(ResultTable& table, const TableContext& context)
        : m_table(table), m_columns(table.columns), m_context(context) {}

    void classify() {
        leaveOutJudgements();
        findSettings();
        for (Column& column : m_columns) {
            classifyByCells(column);
        }
        findRowNumbers();
        findNamesWithStatistics();
        explainRepeats();
        leaveOutDerivedColumns(m_columns);
        findRowPositions(m_table);
        if (m_table.positions.empty()) {
            findRowDates(m_table);
        }

        m_table.standing = hasResults(m_columns) ? Standing::Results : explainFigures();
        supplyUnit();
        findNumberedRepeats();
        keepOneColumnOfEachMeaning();
        classifyRest();
        if (m_table.positions.empty() && !m_context.isTurned) {
            findTrailingSettings(m_columns);
        }
    }

private:
    /// What is still open is decided by where a column stands: before the results or after them.
    void classifyRest() {
        const auto isResult = [](const Column& of) { return of.heading.isResult(); };
        const auto firstResult = std::ranges::find_if(m_columns, isResult);
        for (auto column = m_columns.begin(); column != m_columns.end(); ++column) {
            const bool isBefore = firstResult == m_columns.end() ? column == m_columns.begin() : column < firstResult;
            // Settings come first, so `read_ratio` or `rtt_ms` is one where it leads the table or a parameter.
            const bool leads = isBefore && (column == m_columns.begin() || std::any_of(column, firstResult, isParam));
            if (column->heading.namesChange && (leads || !column->holdsNumbers())) {
                column->heading = isBefore ? Heading() : Heading{.role = Role::Remark, .key = "note"};
            }
            if (column->heading.role == Role::Unknown) {
                classifyUnknown(*column, isBefore, leads);
            }
        }
    }

    void classifyByCells(Column& column) const {
        Heading& heading = column.heading;
        const QString unit = commonUnit(column);
        const bool isFigure = heading.role == Role::Figure || heading.role == Role::OtherFigure;
        if (column.title == "_") {
            column.leaveOut(Tr::tr("it is named _"));
        } else if (isFigure && !column.holdsNumbers() && &column == &m_columns.front()) {
            // The corner of a wide table names what all of its cells are.
            heading = {};
        } else if (unit == "x" || unit == "×" || (unit == "%" && (isFigure || isSigned(column)))) {
            heading = {.role = Role::OtherFigure, .key = ownKey(column), .namesChange = true};
        } else if (heading.key == figure::tps && bytesIn(unit.section(u'/', 0, 0))) {
            heading = {.role = Role::OtherFigure, .key = ownKey(column)};
        } else if (heading.role == Role::Unknown &&
                   (unit.endsWith("tps") || (unit == "ms" && column.title.isEmpty()))) {
            heading.role = Role::Figure;
            heading.key = unit == "ms" ? figure::latencyAvg : figure::tps;
        } else if ((heading.role == Role::Unknown || heading.role == Role::Counter) && unit.size() > 1 &&
                   paramNamed(unit)) {
            heading = {.role = Role::Param, .key = unit};
        } else if (heading.role == Role::Counter && namesSetups(column)) {
            heading = {};
        } else if (heading.role == Role::OtherFigure && heading.key.startsWith("st") && followsLatency(column)) {
            heading = {.role = Role::Figure, .key = figure::latencyStddev, .unitMs = heading.unitMs};
        } else if (heading.role == Role::Unknown && !column.holdsNumbers() &&
                   std::ranges::all_of(column.cells, isQueryMode)) {
            heading = {.role = Role::Param, .key = param::queryMode};
        }
    }

    [[nodiscard]] QString ownKey(const Column& column) const {
        const QString key = keyOf(column.title);
        return key.isEmpty() ? fill("column_%1", &column - m_columns.data() + 1) : key;
    }

    /// pandas and R number the rows in a first column that has no heading.
    void findRowNumbers() {
        Column& first = m_columns.front();
        if (first.title.isEmpty() && countsUp(first) && m_table.has(Role::Param)) {
            first.heading = {.role = Role::Counter};
        }
    }

    /// Beside `tps_master`, `tps_max_master` is its maximum, but `tps_max_wal` is the variant `max_wal`.
    void findNamesWithStatistics() {
        static const QRegularExpression statistic("^(tps|latency)_(max|min)(?:_ms)?$");
        std::map<QString, QStringList> qualifiers;
        for (const Column& column : m_columns) {
            qualifiers[column.heading.key] << column.heading.qualifier;
        }

        for (Column& column : m_columns) {
            Heading& heading = column.heading;
            const auto match = statistic.match(heading.key);
            const QString key = match.captured(1) == "tps" ? figure::tps : figure::latencyAvg;
            if (match.hasMatch() && !heading.qualifier.isEmpty() && qualifiers.contains(key) &&
                !qualifiers[key].contains(heading.qualifier)) {
                heading.role = Role::Figure;
                heading.key = key;
                heading.qualifier = match.captured(2) + u'_' + heading.qualifier;
            }
        }
    }

    /// "Latency in µs" above the table holds for the headings that name no unit.
    void supplyUnit() {
        const auto named = resultNamedAbove(m_context.nearby.mid(0, 1));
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

    [[nodiscard]] bool followsLatency(const Column& column) const {
        return &column != &m_columns.front() && (&column - 1)->heading.key == figure::latencyAvg &&
               std::ranges::none_of(m_columns,
                                    [](const Column& of) { return of.heading.key == figure::latencyStddev; });
    }

    /// In "clients | master | patched", the corner, the caption, the cells' unit or the user says what the figures are.
    Standing explainFigures() {
        std::vector<Column*> figures;
        for (Column& column : std::span(m_columns).subspan(1)) {
            if (column.heading.role == Role::Unknown && mayBeResults(column)) {
                figures.push_back(&column);
            }
        }
        if (figures.empty()) {
            return Standing::Unnamed;
        }

        const auto namesSetup = [](const Column* of) {
            const Label label = readLabel(of->title, LabelKind::FileName);
            return !label.variant.isEmpty() || !label.params.empty() || !of->heading.repeat.isEmpty();
        };
        const auto isVariant = [](const QString& cell) { return !readLabel(cell).variant.isEmpty(); };
        const auto isTime = [](const Column* of) { return of->heading.unitMs || millisecondsIn(commonUnit(*of)); };
        const bool hasSetups = std::ranges::any_of(figures, namesSetup);
        const bool beginsWithParam = std::ranges::any_of(m_columns | std::views::take(3), isParam);

        // A caption may speak of something else, so it counts only for a table that compares.
        std::optional<Heading> named = resultNamedIn(m_columns.front().title);
        const bool compares = hasSetups || beginsWithParam || !m_table.positions.empty() ||
                              std::ranges::any_of(m_columns.front().cells, isVariant);
        if (!named && compares) {
            named = resultNamedAbove(m_context.nearby);
        }
        if (!named && !m_context.cells.isEmpty()) {
            named = resultCalled(m_context.cells);
        }
        if (!named && hasSetups && beginsWithParam && std::ranges::all_of(figures, isTime)) {
            named = readHeading("latency");
        }
        if (!named) {
            return beginsWithParam && !hasSetups ? Standing::OwnFigures : Standing::Unnamed;
        }

        for (Column* column : figures) {
            const Heading meaning = isTime(column) && !named->isTime() ? readHeading("latency") : *named;
            Heading& heading = column->heading;
            heading.role = Role::Figure;
            heading.key = meaning.key;
            heading.isOwnResult = meaning.isOwnResult;
            heading.factor *= meaning.factor;
            heading.unitMs = heading.unitMs ? heading.unitMs : meaning.unitMs;
        }
        return Standing::Results;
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
        if (average == m_columns.end()) {
            return;
        }

        for (Column& column : m_columns) {
            Heading& heading = column.heading;
            if (heading.role == Role::Unknown && !heading.repeat.isEmpty() && column.holdsNumbers()) {
                heading.role = Role::Figure;
                heading.key = average->heading.key;
                heading.factor = average->heading.factor;
                heading.unitMs = heading.unitMs ? heading.unitMs : average->heading.unitMs;
            }
        }
    }

    /// tps with connection time gives way to tps without. An average beside its repeats is no further repeat.
    void keepOneColumnOfEachMeaning() {
        using Meaning = std::pair<QString, QString>;
        std::set<Meaning> repeated;
        std::set<Meaning> excluding;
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

        std::set<Meaning> taken;
        for (Column& column : m_columns) {
            Heading& heading = column.heading;
            const Meaning meaning{heading.key, heading.qualifier};
            if (heading.role != Role::Figure) {
                continue;
            }

            if (heading.includesConnecting && excluding.contains(meaning)) {
                column.leaveOut(Tr::tr("another column has the rate without connection time"));
            } else if ((heading.repeat.isEmpty() && repeated.contains(meaning)) ||
                       !taken.insert({heading.key, heading.qualifier + u'#' + heading.repeat}).second) {
                const QString key = ownKey(column);
                heading = {.role = Role::OtherFigure, .key = key == heading.key ? key + "_stated" : key};
            }
        }
    }

    /// A verdict is no setting, and a 95% interval no percentile.
    void leaveOutJudgements() {
        static const QRegularExpression judgement = onlyWords(R"(verdict|(?:\d\d ?% ?|confidence )+(?:interval|ci))");
        for (Column& column : m_columns | std::views::drop(1)) {
            if (column.title.contains(judgement)) {
                column.leaveOut(Tr::tr("it judges the results"));
            }
        }
    }

    /// Before the results, `max_wal_size` is a setting and not the maximum of something.
    void findSettings() {
        static const QRegularExpression settingName(R"(^[a-z][a-z\d.]*(?:_[a-z\d]+)+$)");
        static const QRegularExpression limit = anyCase(R"(^(?:max|min)[ _-]\p{L})");
        const auto isMainResult = [](const Column& column) {
            return column.heading.role == Role::Figure &&
                   (column.heading.key == figure::tps || column.heading.isTime());
        };
        const auto firstResult = std::ranges::find_if(m_columns, isMainResult);
        if (firstResult == m_columns.end()) {
            return;
        }

        for (Column& column : std::ranges::subrange(m_columns.begin(), firstResult)) {
            const Heading& heading = column.heading;
            const bool isTakenForFigure = heading.role == Role::OtherFigure && !heading.namesChange;
            if (isTakenForFigure && (column.title.contains(limit) || column.title.contains(settingName))) {
                column.heading = {};
            }
        }
    }

    void classifyUnknown(Column& column, bool beforeResults, bool leads) {
        static const QRegularExpression setup =
            onlyWords("config(?:uration)?|setup|scenario|case|test(?: (?:case|name))?|run|label|version|patch|params?|"
                      "metrics?|measure|item|");
        const bool isText = !column.holdsNumbers() || (m_context.isTurned && &column == &m_columns.front());
        const bool hasVariant =
            std::ranges::any_of(m_columns, [](const Column& of) { return of.heading.key == param::variant; });
        // "on" says nothing without the name of what is on.
        static const QRegularExpression position = onlyWords("on|off|default");
        const bool isSwitch = column.cells.filter(position).size() == column.cells.size();
        const bool namesVariants = column.title.contains(setup) || resultNamedIn(column.title) ||
                                   (m_context.isTurned && &column == &m_columns.front()) ||
                                   (!isSwitch && std::ranges::all_of(column.cells, isVariantName));
        if (isText && beforeResults && !hasVariant && namesVariants) {
            column.heading = {.role = Role::Param, .key = param::variant};
            return;
        }

        const QString key = ownKey(column);

        // "size" or "time" before the results may be a setting or a measurement, but only a measurement has decimals.
        const auto hasDecimals = [](const QString& cell) { return cell.contains(u'.') || cell.contains(u','); };
        const bool isMeasured =
            ((column.heading.unitMs && !leads) || (namesOtherMeasure(column.title) && !column.title.contains(u'_'))) &&
            std::ranges::any_of(column.cells, hasDecimals);
        const bool isSetting = beforeResults && !m_context.isTurned && m_table.positions.empty() && !isMeasured;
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
    const TableContext& m_context;
};

} // namespace

void classifyColumns(ResultTable& table, const TableContext& context) {
    ColumnClassifier(table, context).classify();
}

} // namespace benchscope::reading
