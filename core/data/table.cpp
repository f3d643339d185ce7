#include "core/data/table.h"

#include "core/data/text.h"

namespace benchscope {

Cell numberCell(std::optional<double> value) {
    return value ? Cell(*value) : Cell();
}

Cell roundedCell(std::optional<double> value, int digits) {
    return value ? Cell(RoundedCell{*value, roundedNumber(*value, digits)}) : Cell();
}

Cell percentCell(double share, int decimals) {
    return RoundedCell{share, percentText(share, decimals)};
}

Cell paramCell(const Params& params, const QString& key) {
    const auto found = params.find(key);
    return found == params.end() ? Cell() : std::visit([](const auto& value) { return Cell(value); }, found->second);
}

Cell originCell(Origin origin) {
    return origin == Origin::Measured ? Cell() : originKey(origin);
}

QString cellText(const Cell& cell) {
    if (const auto* rounded = std::get_if<RoundedCell>(&cell)) {
        return rounded->text;
    }
    if (const auto* number = std::get_if<double>(&cell)) {
        return exactNumber(*number);
    }
    const auto* text = std::get_if<QString>(&cell);
    return text ? *text : QString();
}

std::optional<double> cellNumber(const Cell& cell) {
    if (const auto* rounded = std::get_if<RoundedCell>(&cell)) {
        return rounded->value;
    }
    const auto* number = std::get_if<double>(&cell);
    return number ? std::optional(*number) : std::nullopt;
}

void Table::dropColumn(qsizetype column) {
    headings.removeAt(column);
    for (auto& row : rows) {
        row.erase(row.begin() + column);
    }
}

void Table::dropEmptyColumns() {
    for (qsizetype column = headings.size() - 1; column >= 0; --column) {
        if (std::ranges::all_of(rows, [&](const auto& row) { return cellText(*(row.begin() + column)).isEmpty(); })) {
            dropColumn(column);
        }
    }
}

} // namespace benchscope
