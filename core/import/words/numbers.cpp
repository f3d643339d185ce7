#include "core/import/words/numbers.h"

#include "core/data/text.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace benchscope::reading {

namespace {

QStringView mantissaOf(QStringView number) {
    if (number.startsWith(u'-') || number.startsWith(u'+')) {
        number = number.mid(1);
    }
    const qsizetype exponent = number.indexOf(u'e', 0, Qt::CaseInsensitive);
    return exponent < 0 ? number : number.left(exponent);
}

/// Groups are of three digits; in India, all but the last are of two.
bool isWellGrouped(QStringView whole) {
    static const QRegularExpression grouped(R"(^(?:\d*|[1-9]\d{0,2}(?:(\D)\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3}))$)");
    return std::ranges::all_of(whole, [](QChar c) { return c.isDigit(); }) || whole.toString().contains(grouped);
}

} // namespace

QString numberPattern() {
    return QStringLiteral(R"([+-]?(?:[1-9]\d{0,2}(?:[ '’_]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|\.\d+))"
                          R"((?:[eE][+-]?\d{1,3})?)");
}

bool isAmbiguous(QStringView number) {
    const qsizetype mark = number.size() - 4;
    const auto digits = [](QStringView text) { return std::ranges::all_of(text, [](QChar c) { return c.isDigit(); }); };
    return mark >= 1 && mark <= 3 && (number[mark] == u',' || number[mark] == u'.') && number[0] != u'0' &&
           digits(number.left(mark)) && digits(number.mid(mark + 1));
}

std::optional<DecimalMark> provenMark(QStringView number) {
    const QStringView mantissa = mantissaOf(number);
    const qsizetype point = mantissa.lastIndexOf(u'.');
    const qsizetype comma = mantissa.lastIndexOf(u',');
    if (point == comma || (isAmbiguous(mantissa) && !number.contains(u'e', Qt::CaseInsensitive))) {
        return std::nullopt;
    }
    const bool lastRepeats = mantissa.count(mantissa[std::max(point, comma)]) > 1;
    return (point > comma) != lastRepeats ? DecimalMark::Point : DecimalMark::Comma;
}

std::optional<double> parseNumber(QStringView number, DecimalMark mark) {
    const QStringView mantissa = mantissaOf(number);
    const qsizetype decimals = mantissa.indexOf(provenMark(number).value_or(mark) == DecimalMark::Point ? u'.' : u',');
    const QStringView whole = decimals < 0 ? mantissa : mantissa.left(decimals);
    if (!isWellGrouped(whole)) {
        return std::nullopt;
    }

    QString plain = number.startsWith(u'-') ? "-" : "";
    std::ranges::copy_if(whole, std::back_inserter(plain), [](QChar c) { return c.isDigit(); });
    if (decimals >= 0) {
        plain.append(u'.').append(mantissa.mid(decimals + 1));
    }

    plain.append(QStringView(mantissa.end(), number.end()));
    bool isNumber = false;
    const double value = plain.toDouble(&isNumber);
    // Anything larger is no figure of a benchmark, and would overflow a count.
    return isNumber && std::abs(value) < 1e15 ? std::optional(value) : std::nullopt;
}

double lastDigitOf(double figure) {
    return std::pow(10.0, -static_cast<double>(exactNumber(figure).section(u'.', 1).size()));
}

double meanOfFigures(std::span<const double> figures) {
    return std::accumulate(figures.begin(), figures.end(), 0.0) / static_cast<double>(figures.size());
}

double medianOfSorted(std::span<const double> figures) {
    return (figures[(figures.size() - 1) / 2] + figures[figures.size() / 2]) / 2;
}

std::optional<Quantity> quantityIn(const QString& cell) {
    static const QRegularExpression quantity(R"(^[~≈]? ?((?>)" + numberPattern() +
                                             R"())(?: ?([kKM])(?![\p{L}]))? ?([%×]|\p{L}{1,12}(?:/\p{L}+)?)?\.?)"
                                             R"((?: *(?:[(\[±*]|\+/?-).*|, +\d+ \p{L}.*|,? *[^\p{L}\d]*)$)");
    const auto match = quantity.match(cell);
    if (!match.hasMatch()) {
        return std::nullopt;
    }

    Quantity found{.number = match.captured(1), .unit = match.captured(3).toLower()};
    if (const QStringView prefix = match.capturedView(2); !prefix.isEmpty()) {
        found.factor = prefix == u"M" ? 1e6 : 1e3;
    }
    return found;
}

} // namespace benchscope::reading
