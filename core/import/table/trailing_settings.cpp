#include "core/import/table/trailing_settings.h"

#include "core/import/words/pattern.h"

#include <ranges>
#include <span>

namespace benchscope::reading {
namespace {

bool namesVersion(const QString& title) {
    static const QRegularExpression version =
        onlyWords("(?:(?:pg|postgres(?:ql)?|server|pgbench|kernel) )?(?:(?:major )?version|ver|release|major)");
    return title.contains(version);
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

/// Whether each set-up has each of the column's values equally often, as a loop over those values makes it.
bool isCrossed(const Column& column, std::span<const std::size_t> setups) {
    std::map<std::size_t, std::map<QString, int>> countsBySetup;
    for (auto setup = setups.begin(); const QString& cell : column.cells) {
        if (!isMissing(cell)) {
            ++countsBySetup[*setup][cell];
        }
        ++setup;
    }
    if (countsBySetup.empty()) {
        return false;
    }

    const std::map<QString, int>& counts = countsBySetup.begin()->second;
    const int each = counts.begin()->second;
    const bool isBalanced = std::ranges::count(std::views::values(counts), each) == std::ssize(counts);
    const bool isShared = std::ranges::count(std::views::values(countsBySetup), counts) == std::ssize(countsBySetup);
    const bool recurs = each > 1 || countsBySetup.size() > 1;
    return counts.size() > 1 && isBalanced && isShared && recurs;
}

bool mayBeSetting(const Column& column) {
    const Heading& heading = column.heading;
    const bool isOpen = heading.role == Heading::Role::OtherFigure && !heading.namesChange && !heading.isResult();
    return isOpen && !keyOf(column.title).isEmpty();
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
        if (mayBeSetting(column) && figures > 1 && (namesVersion(column.title) || isCrossed(column, setups))) {
            column.heading = {.role = Heading::Role::Param, .key = keyOf(column.title)};
            --figures;
        }
    }
}

} // namespace benchscope::reading
