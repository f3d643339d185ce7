#include "core/import/table/refusals.h"

#include "core/data/text.h"
#include "core/import/words/numbers.h"

#include <cmath>

namespace benchscope::reading {

namespace {

constexpr qsizetype longestList = 100;

/// The first rows of a column as numbers; empty unless all are above 0.
std::vector<double> positiveNumbers(const Column& column) {
    constexpr qsizetype enoughRows = 50;
    std::vector<double> numbers;
    for (const QString& cell : column.cells.mid(0, enoughRows)) {
        const auto number = parseNumber(cell);
        if (!(number > 0)) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

/// Busy clients obey Little's law, clients = tps × latency, which shows three columns for what they are.
void nameByLittlesLaw(const std::vector<Column>& columns, QStringList& names) {
    constexpr std::size_t mostColumns = 40;
    std::vector<std::vector<double>> numbers;
    for (const Column& column : std::span(columns).first(std::min(columns.size(), mostColumns))) {
        numbers.push_back(positiveNumbers(column));
    }

    const auto obeys = [](const auto& clients, const auto& tps, const auto& latencyMs) {
        bool holds = clients.size() > 1 && !tps.empty() && !latencyMs.empty();
        for (std::size_t row = 0; holds && row < clients.size(); ++row) {
            // The law is the same if the last two change places, but a rate is far above a latency.
            holds = clients[row] == std::round(clients[row]) && tps.front() > 10 * latencyMs.front() &&
                    std::abs(tps[row] * latencyMs[row] / 1000 / clients[row] - 1) < 0.05;
        }
        return holds;
    };

    for (std::size_t clients = 0; clients < numbers.size(); ++clients) {
        for (std::size_t tps = 0; tps < numbers.size(); ++tps) {
            for (std::size_t latency = 0; latency < numbers.size(); ++latency) {
                if (tps != clients && latency != clients && obeys(numbers[clients], numbers[tps], numbers[latency])) {
                    names[static_cast<qsizetype>(clients)] = param::clients;
                    names[static_cast<qsizetype>(tps)] = figure::tps;
                    names[static_cast<qsizetype>(latency)] = figure::latencyAvg;
                    return;
                }
            }
        }
    }
}

QString headerRefusal(const ResultTable& table, const Grid& grid) {
    const auto namesResult = [](const QString& title) { return readHeading(title).isResult(); };
    if (std::ranges::any_of(grid.above, namesResult) && grid.above.size() > 1 &&
        grid.above.size() != grid.header.size()) {
        return fill(Tr::tr("the row has %1 cells, and the line above it has %2; give the table a header that names "
                           "each of its columns, and keep the separator out of the numbers"),
                    grid.header.size(), grid.above.size());
    }

    QStringList names;
    for (const Column& column : table.columns) {
        names << (std::ranges::all_of(column.cells, isQueryMode) && !names.contains(param::queryMode)
                      ? param::queryMode
                      : fill("column_%1", names.size() + 1));
    }
    nameByLittlesLaw(table.columns, names);
    if (names.contains(figure::tps)) {
        return fill(Tr::tr("the table has no header; name its columns, as in --header %1"), names.join(u','));
    }
    return fill(Tr::tr("the table has no header; name its columns, with tps or a latency among them, in place of "
                       "those of --header %1"),
                names.join(u','));
}

QString cellsRefusal(const Grid& grid, const QStringList& nearby) {
    const QString headings = grid.header.join(", ").left(longestList);
    if (const auto named = resultNamedIn(nearby.join(u' '));
        named && named->factor == 1 && named->unitMs.value_or(1) == 1) {
        return fill(Tr::tr("no heading of the table (%1) says what its figures are; if they are all %2, as the text "
                           "above it suggests, give --cells %2"),
                    headings, named->key);
    }
    return fill(Tr::tr("no heading of the table (%1) says what its figures are; name them all with --cells METRIC, or "
                       "one column with --column HEADING=METRIC, where METRIC is tps, latency_ms or your own name"),
                headings);
}

} // namespace

QString refusalOf(const ResultTable& table, const Grid& grid, const QStringList& nearby) {
    if (table.standing == ResultTable::Standing::Statistics) {
        return Tr::tr("the table is a view of the server or the output of a monitor, and holds no results; to join a "
                      "run, it needs several samples, each with its date and time, as from now()");
    }
    return table.standing == ResultTable::Standing::Headless ? headerRefusal(table, grid) : cellsRefusal(grid, nearby);
}

} // namespace benchscope::reading
