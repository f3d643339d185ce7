#include "core/import/table/figures.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/import/table/units.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace benchscope::reading {

namespace {

std::set<DecimalMark> provenMarksIn(const Column& column) {
    // A parameter may be a version such as 9.6, which proves nothing.
    if (column.heading.role == Heading::Role::Param) {
        return {};
    }

    std::set<DecimalMark> marks;
    for (const QString& cell : column.cells) {
        if (!cell.contains(u'.') && !cell.contains(u',')) {
            continue;
        }
        const auto quantity = quantityIn(cell);
        if (!quantity || !parseNumber(quantity->number)) {
            continue;
        }
        if (const auto mark = provenMark(quantity->number)) {
            marks.insert(*mark);
        }
    }
    return marks;
}

std::optional<DecimalMark> onlyMark(const std::set<DecimalMark>& marks) {
    return marks.size() == 1 ? std::optional(*marks.begin()) : std::nullopt;
}

bool holdsWholeNumbers(const Heading& heading) {
    static const QStringList counted{param::clients, param::threads, param::partitions, param::scale};
    return heading.isCount() || (heading.role == Heading::Role::Param && counted.contains(heading.key));
}

/// Without the stray last digit that a product of decimals gets in binary.
double times(double value, double factor) {
    return factor == 1 ? value : significant(value * factor, 15);
}

/// Beside a rate of 950, one of 1.900 is far more likely 1900 than 1.9.
bool looksGrouped(const Column& column) {
    constexpr double groupedBelow = 1.0 / 32;
    double leastAsDecimal = 1000;
    double largestWhole = 0;
    for (const QString& cell : column.cells) {
        if (isAmbiguous(cell)) {
            leastAsDecimal = std::min(leastAsDecimal, QString(cell).replace(u',', u'.').toDouble());
        } else {
            largestWhole = std::max<double>(largestWhole, cell.toInt());
        }
    }
    return largestWhole < 1000 && leastAsDecimal < largestWhole * groupedBelow;
}

/// The unit of the column's first number.
QString firstUnit(const Column& column) {
    for (const QString& cell : column.cells) {
        if (const auto quantity = quantityIn(cell)) {
            return quantity->unit;
        }
    }
    return {};
}

/// Tells whether `key` names a figure of the summary of the seconds.
bool setPerSecond(Run& run, const QString& key, double value) {
    static const std::map<QString, double TpsSummary::*> fields{
        {"per_second_mean", &TpsSummary::mean}, {"per_second_stddev", &TpsSummary::stddev},
        {"per_second_min", &TpsSummary::min},   {"per_second_q1", &TpsSummary::q1},
        {"per_second_q3", &TpsSummary::q3},     {"per_second_median", &TpsSummary::median},
        {"per_second_max", &TpsSummary::max}};
    if (const auto field = fields.find(key); field != fields.end()) {
        run.statedSummary = run.statedSummary.value_or(TpsSummary());
        (*run.statedSummary).*(field->second) = value;
        return true;
    }
    if (run.statedSummary && key == "stall_tps") {
        run.statedSummary->stallTps = value;
        return true;
    }
    if (run.statedSummary && key == "stall_share") {
        run.statedSummary->stallShare = value;
        return true;
    }
    return false;
}

} // namespace

FigureReader::FigureReader(const ResultTable& table, Separator separator) : m_table(table), m_separator(separator) {
    std::set<DecimalMark> inTable;
    for (const Column& column : table.columns) {
        std::set<DecimalMark> inColumn = provenMarksIn(column);
        ColumnFormat format{.mark = onlyMark(inColumn)};
        if (column.heading.role == Heading::Role::OtherFigure) {
            format.firstUnit = firstUnit(column);
        }
        m_columns.push_back(format);

        m_ratesLookGrouped = m_ratesLookGrouped || (column.heading.key == figure::tps && looksGrouped(column));
        inTable.merge(inColumn);
    }
    m_tableMark = onlyMark(inTable);
}

FigureReader::Reading FigureReader::readingOf(std::size_t column, const Quantity& quantity) const {
    const Heading& heading = m_table.columns[column].heading;
    const bool hasComma = quantity.number.contains(u',');
    const DecimalMark asDecimal = hasComma ? DecimalMark::Comma : DecimalMark::Point;
    const DecimalMark asGrouped = hasComma ? DecimalMark::Point : DecimalMark::Comma;
    if (const auto proven = m_columns[column].mark) {
        return {*proven};
    }
    if (holdsWholeNumbers(heading)) {
        // A program that writes every number with three decimals writes 16 clients as 16.000.
        if (!quantity.number.endsWith(u".000")) {
            return {asGrouped};
        }
        const bool isDecimal = m_tableMark ? m_tableMark == asDecimal : m_separator == Separator::Comma;
        return {.mark = isDecimal ? asDecimal : asGrouped, .isGuess = !m_tableMark};
    }

    if (m_tableMark) {
        return {*m_tableMark};
    }
    if (m_ratesLookGrouped && heading.key == figure::tps) {
        return {.mark = asGrouped, .isGuess = true};
    }

    // Spreadsheets separate by semicolons where the comma is the decimal mark; pgbench gives milliseconds three
    // decimals.
    const bool usesCommas = m_separator == Separator::Semicolon;
    const auto unitMs = quantity.unit.isEmpty() ? heading.unitMs : millisecondsIn(quantity.unit);
    const bool hasDecimals = heading.isTime() && unitMs.value_or(1) >= 1;
    const bool isSpreadsheet = usesCommas || m_separator == Separator::Tab;
    return {.mark = hasComma && (usesCommas || hasDecimals) ? DecimalMark::Comma : DecimalMark::Point,
            .isGuess = hasComma || (isSpreadsheet && !hasDecimals)};
}

std::optional<double> FigureReader::factorOf(std::size_t column, const Quantity& quantity) const {
    const Heading& heading = m_table.columns[column].heading;
    const QString& unit = quantity.unit;
    // Under "ktps", "6.5k" says the same twice.
    const double multiple = quantity.factor == 1 ? heading.factor : quantity.factor;
    if (heading.role == Heading::Role::OtherFigure) {
        for (const auto sizeOf : {millisecondsIn, bytesIn}) {
            if (const auto own = sizeOf(unit), first = sizeOf(m_columns[column].firstUnit); own && first) {
                return multiple * *own / *first;
            }
        }
    } else if (heading.key == figure::tps) {
        if (millisecondsIn(unit) || bytesIn(unit.section(u'/', 0, 0))) {
            return std::nullopt;
        }
        const auto rate = tpsIn(unit);
        return rate ? quantity.factor * *rate : multiple;
    } else if (heading.role == Heading::Role::Figure && (heading.isTime() || heading.key == metric::durationS)) {
        const double keyUnitMs = heading.isTime() ? 1 : 1000;
        const auto unitMs = unit.isEmpty() ? heading.unitMs.value_or(keyUnitMs) : millisecondsIn(unit);
        return unitMs ? std::optional(multiple * *unitMs / keyUnitMs) : std::nullopt;
    }
    return multiple;
}

std::optional<double> FigureReader::read(std::size_t column, std::size_t row) {
    const Heading& heading = m_table.columns[column].heading;
    const QString& cell = m_table.columns[column].cells[static_cast<qsizetype>(row)];
    // pgbench writes a count as "processed/planned".
    const auto quantity = quantityIn(heading.isCount() ? cell.section(u'/', 0, 0).trimmed() : cell);
    if (!quantity) {
        return std::nullopt;
    }

    Reading reading = isAmbiguous(quantity->number) ? readingOf(column, *quantity) : Reading();
    if (reading.isGuess && m_table.givenMark) {
        reading = {*m_table.givenMark};
    }

    const auto value = parseNumber(quantity->number, reading.mark);
    const auto factor = factorOf(column, *quantity);
    if (!value || !factor || (*value < 0 && heading.role == Heading::Role::Figure)) {
        return std::nullopt;
    }
    if (reading.isGuess && !m_doubt) {
        m_doubt = ambiguousNumber(quantity->number, *value, m_table.rows[row].line);
    }
    const double scaled = times(*value, *factor);
    return std::abs(scaled) < 1e15 ? std::optional(scaled) : std::nullopt;
}

void setFigure(Run& run, const QString& key, double value) {
    static const std::map<QString, std::optional<double> Run::*> rates{{figure::tps, &Run::tps},
                                                                       {figure::latencyAvg, &Run::latencyAvgMs},
                                                                       {figure::latencyStddev, &Run::latencyStddevMs}};
    static const std::map<QString, std::optional<qint64> Run::*> counts{{figure::transactions, &Run::transactions},
                                                                        {figure::failed, &Run::failed},
                                                                        {figure::skipped, &Run::skipped},
                                                                        {figure::retried, &Run::retried}};
    static const QRegularExpression statement(R"(^([a-z]+)\d*_latency$)");
    if (const auto rate = rates.find(key); rate != rates.end()) {
        run.*(rate->second) = value;
    } else if (const auto count = counts.find(key); count != counts.end()) {
        run.*(count->second) = std::llround(value);
    } else if (const auto match = statement.match(key); match.hasMatch()) {
        run.statements.push_back({match.captured(1).toUpper(), value});
    } else if (!setPerSecond(run, key, value)) {
        run.metrics[key] = value;
    }
}

} // namespace benchscope::reading
