#include "core/import/table/trailing_settings.h"

#include "core/import/words/pattern.h"

#include <ranges>
#include <set>
#include <span>

namespace benchscope::reading {
namespace {

/// A version, or one of the server's numeric settings that people sweep, with or without its unit.
bool namesSetting(const QString& title) {
    static const QRegularExpression version =
        onlyWords("(?:(?:pg|postgres(?:ql)?|server|pgbench|kernel) )?(?:(?:major )?version|ver|release|major)");
    static const QRegularExpression setting =
        onlyWords("(?:(?:maintenance |autovacuum )?work mem|(?:shared|wal|temp) buffers|(?:max|min) wal size|"
                  "effective (?:cache size|io concurrency)|io workers|(?:random|seq) page cost|fill factor|"
                  "max (?:connections|locks per transaction|worker processes|parallel workers(?: per gather)?)|"
                  "checkpoint (?:timeout|completion target)|(?:backend|bgwriter|checkpoint|wal writer) flush after|"
                  "(?:bgwriter|commit|wal writer) delay|commit siblings|(?:from|join) collapse limit|"
                  "(?:autovacuum )?vacuum cost (?:delay|limit)|default statistics target|jit above cost)"
                  "(?: (?:[kmg]i?b|[mu]?s|min))?");
    const QString key = keyOf(title);
    return key.contains(version) || key.contains(setting);
}

/// For each row, a number that it shares with the rows that have the same parameters.
std::vector<std::size_t> setupsOf(const std::vector<Column>& columns) {
    std::map<QStringList, std::size_t> numbers;
    std::vector<std::size_t> setups;
    for (qsizetype row = 0; row < columns.front().cells.size(); ++row) {
        QStringList params;
        for (const Column& column : columns) {
            if (column.heading.role == Heading::Role::Param) {
                params << column.cells[row];
            }
        }
        setups.push_back(numbers.try_emplace(params, numbers.size()).first->second);
    }
    return setups;
}

/// Whether the set-ups have each of the column's values equally often, as a loop over those values makes it. A quarter
/// of that grid may be otherwise, as runs fail and sweeps are cut short.
bool isCrossed(const Column& column, std::span<const std::size_t> setups) {
    std::map<std::pair<std::size_t, QString>, int> rowsByCell;
    std::set<std::size_t> seenSetups;
    std::set<QString> values;
    for (auto setup = setups.begin(); const QString& value : column.cells) {
        if (!isMissing(value)) {
            ++rowsByCell[{*setup, value}];
            seenSetups.insert(*setup);
            values.insert(value);
        }
        ++setup;
    }
    if (values.size() < 2) {
        return false;
    }

    std::map<int, std::size_t> cellsByRows;
    for (const int rows : std::views::values(rowsByCell)) {
        ++cellsByRows[rows];
    }

    const auto [usualRows, usualCells] =
        *std::ranges::max_element(cellsByRows, {}, [](const auto& tally) { return tally.second; });
    const bool isFilled = 4 * usualCells >= 3 * seenSetups.size() * values.size();
    const bool recurs = usualRows > 1 || seenSetups.size() > 1;
    return isFilled && recurs;
}

bool mayBeSetting(const Column& column) {
    const Heading& heading = column.heading;
    return heading.role == Heading::Role::OtherFigure && !heading.namesChange && !keyOf(column.title).isEmpty();
}

bool isAnyFigure(const Column& column) {
    return column.heading.role == Heading::Role::Figure || column.heading.role == Heading::Role::OtherFigure;
}

} // namespace

void findTrailingSettings(std::vector<Column>& columns) {
    if (std::ranges::none_of(columns, mayBeSetting)) {
        return;
    }

    const std::vector<std::size_t> setups = setupsOf(columns);
    auto figures = std::ranges::count_if(columns, isAnyFigure);
    for (Column& column : columns) {
        if (mayBeSetting(column) && figures > 1 && (namesSetting(column.title) || isCrossed(column, setups))) {
            column.heading = {.role = Heading::Role::Param, .key = keyOf(column.title)};
            --figures;
        }
    }
}

} // namespace benchscope::reading
