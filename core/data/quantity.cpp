#include "core/data/quantity.h"

#include <QRegularExpression>

#include <map>

namespace benchscope {
namespace {

std::optional<double> quantityIn(const QString& text, const std::map<QString, double>& units) {
    static const QRegularExpression form(R"(\A\s*(\d+(?:\.\d+)?)\s*([a-z]+)\s*\z)");
    const auto match = form.match(text.toLower());
    const auto unit = units.find(match.captured(2));
    if (unit == units.end()) {
        return std::nullopt;
    }
    return match.captured(1).toDouble() * unit->second;
}

} // namespace

std::optional<double> bytesIn(const QString& text) {
    static const std::map<QString, double> units{{"b", 1},        {"kb", 0x1p10},  {"mb", 0x1p20},
                                                 {"gb", 0x1p30},  {"tb", 0x1p40},  {"kib", 0x1p10},
                                                 {"mib", 0x1p20}, {"gib", 0x1p30}, {"tib", 0x1p40}};
    return quantityIn(text, units);
}

std::optional<double> secondsIn(const QString& text) {
    static const std::map<QString, double> units{{"us", 1e-6}, {"ms", 1e-3}, {"s", 1},
                                                 {"min", 60},  {"h", 3600},  {"d", 86400}};
    return quantityIn(text, units);
}

} // namespace benchscope
