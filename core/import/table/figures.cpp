#include "core/import/table/figures.h"

#include "core/data/keys.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace benchscope::reading {

namespace {

std::optional<DecimalMark> onlyMark(const std::set<DecimalMark>& marks) {
    return marks.size() == 1 ? std::optional(*marks.begin()) : std::nullopt;
}

bool holdsWholeNumbers(const Heading& heading) {
    static const QStringList counted{param::clients, param::threads, param::partitions, param::scale};
    return heading.isCount() || (heading.role == Heading::Role::Param && counted.contains(heading.key));
}

/// Without the stray last digit that a product of decimals gets in binary.
double times(double value, double factor) {
    return factor == 1 ? value : QString::number(value * factor, 'g', 15).toDouble();
}

bool setPerSecond(Run& run, const QString& key, double value) {
    static const std::map<QString, double TpsSummary::*> fields{
        {"per_second_mean", &TpsSummary::mean}, {"per_second_stddev", &TpsSummary::stddev},
        {"per_second_min", &TpsSummary::min},   {"per_second_q1", &TpsSummary::q1},
        {"per_second_q3", &TpsSummary::q3},     {"per_second_median", &TpsSummary::median},
        {"per_second_max", &TpsSummary::max}};
    if (const auto field = fields.find(key); field != fields.end()) {
        run.statedSummary = run.statedSummary.value_or(TpsSummary());
        (*run.statedSummary).*(field->second) = value;
    } else if (run.statedSummary && (key == "stall_tps" || key == "stall_share")) {
        (key == "stall_tps" ? run.statedSummary->stallTps : run.statedSummary->stallShare) = value;
    } else {
        return false;
    }
    return true;
}

} // namespace

FigureReader::FigureReader(const ResultTable& table, Separator separator) : m_table(table), m_separator(separator) {
    std::set<DecimalMark> inTable;
    for (const Column& column : table.columns) {
        std::set<DecimalMark> inColumn;
        // A parameter may be a version such as 9.6, which proves nothing.
        for (const QString& cell : column.heading.role == Heading::Role::Param ? QStringList() : column.cells) {
            const auto quantity = cell.contains(u'.') || cell.contains(u',') ? quantityIn(cell) : std::nullopt;
            if (const auto mark =
                    quantity && parseNumber(quantity->number) ? provenMark(quantity->number) : std::nullopt) {
                inColumn.insert(*mark);
            }
        }
        m_columnMarks.push_back(onlyMark(inColumn));
        inTable.merge(inColumn);
    }
    m_tableMark = onlyMark(inTable);
}

DecimalMark FigureReader::markOf(std::size_t column, const QString& number, bool& isGuess) const {
    const Heading& heading = m_table.columns[column].heading;
    const bool hasComma = number.contains(u',');
    if (m_columnMarks[column]) {
        return *m_columnMarks[column];
    }
    if (holdsWholeNumbers(heading)) {
        return hasComma ? DecimalMark::Point : DecimalMark::Comma;
    }
    if (m_tableMark) {
        return *m_tableMark;
    }
    // Spreadsheets separate by semicolons where the comma is the decimal mark; pgbench gives times three decimals.
    const bool isSpreadsheet = m_separator == Separator::Semicolon;
    isGuess = hasComma || (isSpreadsheet && !heading.isTime());
    return hasComma && (isSpreadsheet || heading.isTime()) ? DecimalMark::Comma : DecimalMark::Point;
}

std::optional<double> FigureReader::read(std::size_t column, std::size_t row) {
    const Heading& heading = m_table.columns[column].heading;
    const QString& cell = m_table.columns[column].cells[static_cast<qsizetype>(row)];
    // pgbench writes a count as "processed/planned".
    const auto quantity = quantityIn(heading.isCount() ? cell.section(u'/', 0, 0).trimmed() : cell);
    if (!quantity) {
        return std::nullopt;
    }
    bool isGuess = false;
    const DecimalMark mark =
        isAmbiguous(quantity->number) ? markOf(column, quantity->number, isGuess) : DecimalMark::Point;
    const auto value = parseNumber(quantity->number, mark);
    if (!value || (*value < 0 && heading.role == Heading::Role::Figure)) {
        return std::nullopt;
    }
    if (isGuess && !m_doubt) {
        m_doubt = ambiguousNumber(quantity->number, *value, m_table.rows[row].line);
    }
    double factor = quantity->factor * heading.factor;
    const auto unitMs = quantity->unit.isEmpty() ? heading.unitMs : millisecondsIn(quantity->unit);
    if (heading.role == Heading::Role::Figure && (heading.isTime() || heading.key == metric::durationS)) {
        if (!unitMs && !quantity->unit.isEmpty()) {
            return std::nullopt;
        }
        factor *= heading.isTime() ? unitMs.value_or(1) : unitMs.value_or(1000) / 1000;
    }
    const double scaled = times(*value, factor);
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
