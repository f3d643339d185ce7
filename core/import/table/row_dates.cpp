#include "core/import/table/row_dates.h"

#include "core/data/text.h"
#include "core/import/words/stamp.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace benchscope::reading {
namespace {

/// A day with or without its time, a Unix time, or a day's number in a spreadsheet.
std::optional<Stamp> stampOfCell(QString cell) {
    static const QRegularExpression compact(R"(^(20\d\d)(\d\d)(\d\d)$)");
    cell.replace(compact, R"(\1-\2-\3)");

    // A spreadsheet counts days, and writes that number where a cell has lost its format.
    constexpr double serialOf1970 = 25'569;
    const double number = cell.toDouble();
    const double epoch = number < 100'000 ? (number - serialOf1970) * 86'400 : number;
    for (const auto& stamp : {stampIn(cell), stampIn(cell + " 00:00"), stampOfEpoch(epoch)}) {
        if (stamp) {
            return stamp;
        }
    }
    return std::nullopt;
}

QString isoDate(double epoch) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(std::llround(epoch), QTimeZone::utc());
    return time.toString(time.time() == QTime(0, 0) ? "yyyy-MM-dd" : "yyyy-MM-ddTHH:mm:ss");
}

/// Nothing unless each stamp is a date in that order. A row without one gets an empty text.
std::optional<QStringList> datesInOrder(const std::vector<std::optional<Stamp>>& stamps, double Stamp::* order) {
    QStringList dates;
    for (const std::optional<Stamp>& stamp : stamps) {
        if (stamp && std::isnan(*stamp.*order)) {
            return std::nullopt;
        }
        dates << (stamp ? isoDate(*stamp.*order) : QString());
    }
    return dates;
}

} // namespace

void findRowDates(ResultTable& table) {
    static const QRegularExpression dated("date|time|start");
    for (Column& column : table.columns) {
        if (column.heading.role != Heading::Role::Counter || !column.heading.key.contains(dated)) {
            continue;
        }

        std::vector<std::optional<Stamp>> stamps;
        std::ranges::transform(column.cells, std::back_inserter(stamps), stampOfCell);
        if (std::ranges::none_of(stamps, &std::optional<Stamp>::has_value)) {
            continue;
        }

        const auto monthFirst = datesInOrder(stamps, &Stamp::monthFirst);
        const auto dayFirst = datesInOrder(stamps, &Stamp::dayFirst);
        if (monthFirst.has_value() == dayFirst.has_value() && (!monthFirst || monthFirst != dayFirst)) {
            column.leaveOut(Tr::tr("its dates may have the day or the month first; write them as 2026-03-04"));
            continue;
        }

        // As with merged cells, a row that leaves its date out has that of the row above.
        QStringList dates = monthFirst ? *monthFirst : *dayFirst;
        for (qsizetype row = 1; row < dates.size(); ++row) {
            dates[row] = column.cells[row].isEmpty() ? dates[row - 1] : dates[row];
        }
        column.cells = dates;
        column.heading = {.role = Heading::Role::Remark, .key = "run_at"};
        return;
    }
}

} // namespace benchscope::reading
