#include "core/import/words/stamp.h"

#include "core/formats/time_zones.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace benchscope::reading {

namespace {

/// 0 if it is no month's name.
int monthCalled(const QString& name) {
    static const QHash<QString, int> months = [] {
        QHash<QString, int> all;
        for (const char* language : {"ru", "pl", "sv", "nl", "pt", "it", "es", "fr", "de", "C"}) {
            for (int month = 1; month <= 12; ++month) {
                const QString own = QLocale(language).monthName(month).toLower();
                for (const QString& form : {own, own.left(4), own.left(3)}) {
                    all[form] = month;
                }
            }
        }
        // "jui" begins both June and July in French.
        all.remove("jui");
        return all;
    }();
    return months.value(name.toLower());
}

double midnightOf(int year, int month, int day) {
    constexpr qint64 julianDayOf1970 = 2'440'588;
    const QDate date(year < 100 ? year + 2000 : year, month, day);
    return date.isValid() ? static_cast<double>(date.toJulianDay() - julianDayOf1970) * 86'400 : std::nan("");
}

/// The groups of `stampShape`.
enum StampGroup { Year = 1, First, Second, Mark, MonthName, Hour, Minute, Seconds, Half, Zone, LateYear };

const QRegularExpression& stampShape() {
    // Each form of a date fills the same five groups, in whatever order it has them.
    static const QRegularExpression shape(
        R"(^(?:\p{L}{2,10}\.?,? +)??)"
        R"((?|(\d{4})(?:[-/]|[年년.] ?)(\d\d?)(?:[-/]|[月월.] ?)(\d\d?)[日일.]?()()|)"
        R"((?=\d\d?[-/.]\d\d?[-/.](\d{4}|\d\d))(\d\d?)[-/.](\d\d?)([-/.])\d+()|)"
        R"((?=\S+ +\S+ (\d{4}))(\d\d?)\.? ()()(\p{L}{3,10})\.? \d{4}|)"
        R"((?=\S+ +\S+ (\d{4})|)(?=\S+ +(\d\d?))()()(\p{L}{3,10})\.? +\d\d?,?(?: \d{4})?))"
        R"((?:T|_|,? +)(\d\d?)[:時时](\d\d)(?:[:分](\d\d(?:[.,]\d+)?)秒?)?(?: ?([AaPp])[Mm])?)"
        R"((?: ?([A-Z]{1,5}|[+-]\d\d(?::?\d\d)?))?(?: (\d{4}))?$)");
    return shape;
}

Stamp midnightIn(const QRegularExpressionMatch& match) {
    const auto number = [&](StampGroup group) { return match.capturedView(group).toInt(); };
    const int year = match.capturedLength(Year) > 0 ? number(Year) : number(LateYear);
    if ((match.capturedLength(Year) > 0) == (match.capturedLength(LateYear) > 0)) {
        return {std::nan(""), std::nan("")};
    }
    if (match.capturedLength(MonthName) > 0) {
        const double midnight = midnightOf(year, monthCalled(match.captured(MonthName)), number(First));
        return {midnight, midnight};
    }

    const double monthFirst = midnightOf(year, number(First), number(Second));
    if (match.capturedLength(Mark) == 0) {
        return {monthFirst, monthFirst};
    }
    // Those who write points put the day first.
    const double dayFirst = midnightOf(year, number(Second), number(First));
    return {match.capturedView(Mark) == u"." ? dayFirst : monthFirst, dayFirst};
}

} // namespace

Stamp Stamp::inZone(const QString& name) const {
    const std::vector<int> offsets = utcOffsetsOf(name);
    if (offsets.size() != 1) {
        return {monthFirst, dayFirst, name};
    }
    return {monthFirst - offsets.front(), dayFirst - offsets.front(), "UTC"};
}

std::optional<Stamp> stampIn(const QString& text) {
    constexpr qsizetype shortest = 11;
    constexpr qsizetype longest = 60;
    const auto match =
        text.size() < shortest || text.size() > longest ? QRegularExpressionMatch() : stampShape().match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }

    int hour = match.capturedView(Hour).toInt();
    if (match.capturedLength(Half) > 0) {
        hour = hour % 12 + (match.captured(Half).toLower() == u"p" ? 12 : 0);
    }
    const int minute = match.capturedView(Minute).toInt();
    const double seconds = match.captured(Seconds).replace(u',', u'.').toDouble();

    const Stamp midnight = midnightIn(match);
    if ((std::isnan(midnight.monthFirst) && std::isnan(midnight.dayFirst)) || hour > 23 || minute > 59 ||
        seconds >= 61) {
        return std::nullopt;
    }
    const double time = hour * 3600 + minute * 60 + seconds;
    return Stamp{midnight.monthFirst + time, midnight.dayFirst + time}.inZone(match.captured(Zone));
}

std::optional<Stamp> stampOfEpoch(double number) {
    const double seconds = number >= 1e12 ? number / 1000 : number;
    return seconds >= 1e9 && seconds < 1e10 ? std::optional(Stamp{seconds, seconds, "UTC"}) : std::nullopt;
}

} // namespace benchscope::reading
