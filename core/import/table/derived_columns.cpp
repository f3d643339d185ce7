#include "core/import/table/derived_columns.h"

#include "core/data/text.h"
#include "core/import/words/numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace benchscope::reading {

namespace {

using Role = Heading::Role;

/// What a written figure may have been before it was rounded.
struct Rounded {
    double low = 0;
    double high = 0;
    qsizetype digits = 0;
};

/// The first rows of a column; nothing where a cell holds no number.
using RoundedCells = std::vector<std::optional<Rounded>>;

RoundedCells roundedCells(const Column& column, DecimalMark mark) {
    static const QRegularExpression padding(R"(^[^1-9]+|[^1-9]+$|\D)");
    constexpr qsizetype enoughRows = 100;
    RoundedCells cells;
    for (const QString& cell : column.cells.mid(0, enoughRows)) {
        const auto quantity = quantityIn(cell);
        const auto value = quantity ? parseNumber(quantity->number, mark) : std::nullopt;
        if (!value) {
            cells.emplace_back();
            continue;
        }

        const QChar point = provenMark(quantity->number).value_or(mark) == DecimalMark::Point ? u'.' : u',';
        const auto decimals = static_cast<double>(quantity->number.section(point, 1).size());
        const double half = column.heading.role == Role::Param ? 0 : std::pow(10, -decimals) * 0.501;
        const double factor = quantity->factor * column.heading.factor;
        cells.emplace_back(Rounded{(*value - half) * factor, (*value + half) * factor,
                                   QString(quantity->number).remove(padding).size()});
    }
    return cells;
}

/// Whether `workedOut` gives the column's value in each row where it gives one. A round figure agrees by chance, and so
/// does any figure with a wide range, so those rows must agree in `fewestDigits` digits between them.
template <typename WorkedOut>
bool followsIn(const RoundedCells& column, double fewestDigits, const WorkedOut& workedOut) {
    std::optional<double> digits;
    for (std::size_t row = 0; row < column.size(); ++row) {
        const std::optional<Rounded> range = column[row] ? workedOut(row) : std::nullopt;
        if (!range) {
            continue;
        }
        if (range->high < column[row]->low || range->low > column[row]->high) {
            return false;
        }

        const double sureDigits = std::log10(std::abs(range->high) / (range->high - range->low));
        digits = digits.value_or(0) + std::fmin(std::fmax(sureDigits, 0), static_cast<double>(column[row]->digits));
    }
    return digits >= fewestDigits;
}

using Formula = double (*)(double, double);

std::optional<Rounded> applied(Formula formula, const std::optional<Rounded>& a, const std::optional<Rounded>& b) {
    if (!a || !b || b->low <= 0) {
        return std::nullopt;
    }
    const auto [low, high] = std::minmax({formula(a->low, b->high), formula(a->high, b->low)});
    return Rounded{low, high};
}

double ratioOf(double a, double b) {
    return a / b;
}

constexpr std::array<Formula, 6> formulas{ratioOf,
                                          [](double a, double b) { return a / b - 1; },
                                          [](double a, double b) { return 100 * a / b; },
                                          [](double a, double b) { return 100 * (a / b - 1); },
                                          [](double a, double b) { return 100 * (1 - a / b); },
                                          [](double a, double b) { return a - b; }};

/// From two columns in the same row, or from one column and its first or its previous row.
bool followsByFormula(const RoundedCells& column, const std::vector<const RoundedCells*>& sources, bool namesChange) {
    const double fewestDigits = namesChange ? 0 : 5;
    for (const Formula formula : formulas) {
        for (const RoundedCells* a : sources) {
            const auto toFirst = [&](std::size_t row) { return applied(formula, (*a)[row], a->front()); };
            const auto toPrevious = [&](std::size_t row) {
                return row == 0 ? std::nullopt : applied(formula, (*a)[row], (*a)[row - 1]);
            };
            if (followsIn(column, fewestDigits, toFirst) ||
                (namesChange && followsIn(column, fewestDigits, toPrevious))) {
                return true;
            }

            for (const RoundedCells* b : sources) {
                const auto inRow = [&](std::size_t row) { return applied(formula, (*a)[row], (*b)[row]); };
                if (a != b && followsIn(column, fewestDigits, inRow)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// The mean or the median of the last two or more sources.
bool followsAsAverage(const RoundedCells& column, const std::vector<const RoundedCells*>& sources) {
    for (std::size_t count = 2; count <= sources.size(); ++count) {
        for (const auto averageOf : {meanOfFigures, medianOfSorted}) {
            const auto inRow = [&](std::size_t row) -> std::optional<Rounded> {
                std::vector<double> lows;
                std::vector<double> highs;
                for (const RoundedCells* source : std::span(sources).last(count)) {
                    if (const auto& cell = (*source)[row]) {
                        lows.insert(std::ranges::upper_bound(lows, cell->low), cell->low);
                        highs.insert(std::ranges::upper_bound(highs, cell->high), cell->high);
                    }
                }
                return lows.empty() ? std::nullopt : std::optional(Rounded{averageOf(lows), averageOf(highs)});
            };
            if (followsIn(column, 0, inRow)) {
                return true;
            }
        }
    }
    return false;
}

bool followsFromOthers(const std::vector<Column>& columns, const std::vector<RoundedCells>& cells, std::size_t index) {
    constexpr std::size_t furthest = 16;
    const Heading& heading = columns[index].heading;

    // Of two columns that follow from each other, the one that names a change is derived, or else the later one.
    std::vector<const RoundedCells*> sources;
    std::vector<const RoundedCells*> averaged;
    const std::size_t end = heading.namesChange ? std::min(columns.size(), index + furthest) : index;
    for (std::size_t other = index - std::min(index, furthest); other < end; ++other) {
        const Heading& source = columns[other].heading;
        const bool isSetting = source.role == Role::Param || source.role == Role::Counter;
        if (!source.namesChange && source.role != Role::LeftOut && (!isSetting || heading.namesChange)) {
            sources.push_back(&cells[other]);
            if (!isSetting && !source.isAverage && (source.key == heading.key || heading.key.isEmpty())) {
                averaged.push_back(&cells[other]);
            }
        }
    }
    return (heading.isAverage && followsAsAverage(cells[index], averaged)) ||
           followsByFormula(cells[index], sources, heading.namesChange);
}

/// In `read_tps`, `write_tps` and `total_tps`, the first two are parts of one run and not two variants.
void demoteParts(std::vector<Column>& columns, const std::vector<RoundedCells>& cells) {
    std::optional<std::size_t> whole;
    std::vector<std::size_t> parts;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (const Heading& heading = columns[index].heading; heading.isResult() && !heading.isTime()) {
            if (heading.qualifier.isEmpty()) {
                whole = index;
            } else {
                parts.push_back(index);
            }
        }
    }

    const auto sumIn = [&](std::size_t row) {
        Rounded sum;
        for (const std::size_t part : parts) {
            sum.low += cells[part][row].value_or(Rounded()).low;
            sum.high += cells[part][row].value_or(Rounded()).high;
        }
        return std::optional(sum);
    };
    if (whole && parts.size() > 1 && followsIn(cells[*whole], 0, sumIn)) {
        for (const std::size_t part : parts) {
            columns[part].heading = {.role = Role::OtherFigure, .key = keyOf(columns[part].title)};
        }
    }
}

} // namespace

void leaveOutDerivedColumns(std::vector<Column>& columns) {
    for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
        std::vector<RoundedCells> cells;
        bool markMatters = false;
        for (const Column& column : columns) {
            cells.push_back(roundedCells(column, mark));
            markMatters = markMatters || std::ranges::any_of(column.cells, isAmbiguous);
        }

        demoteParts(columns, cells);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const Heading& heading = columns[index].heading;
            const bool mayBeDerived = heading.role == Role::Unknown || heading.role == Role::OtherFigure ||
                                      (heading.isResult() && (heading.isAverage || !heading.qualifier.isEmpty()));
            if (mayBeDerived && followsFromOthers(columns, cells, index)) {
                columns[index].leaveOut(Tr::tr("its values follow from the other columns"));
            }
        }
        if (!markMatters) {
            return;
        }
    }
}

} // namespace benchscope::reading
