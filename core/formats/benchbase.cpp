#include "core/formats/benchbase.h"

#include "core/data/keys.h"
#include "core/data/text.h"

#include <QRegularExpression>

#include <cmath>

namespace benchscope {
namespace {

const QString throughputKey = QStringLiteral("Throughput (requests/second)");

/// BenchBase writes its settings as strings, and a negative figure where it has none.
std::optional<double> summaryFigure(const QJsonValue& value) {
    bool isNumber = false;
    const double number = value.toVariant().toDouble(&isNumber);
    return isNumber && number >= 0 && number < 1e15 ? std::optional(number) : std::nullopt;
}

void readLatencyDistribution(const QJsonObject& distribution, Run& run) {
    static const QRegularExpression name(R"(^(?:(\d\d?)th Percentile|(\w+)) Latency \(microseconds\)$)");
    static const std::map<QString, QString> statistics{
        {"Median", "p50_ms"}, {"Minimum", "latency_min_ms"}, {"Maximum", "latency_max_ms"}};

    for (auto entry = distribution.begin(); entry != distribution.end(); ++entry) {
        const auto match = name.match(entry.key());
        const double ms = summaryFigure(entry.value()).value_or(0) / 1000;
        if (ms == 0) {
            continue;
        }

        if (match.hasCaptured(1)) {
            run.metrics[fill("p%1_ms", match.captured(1))] = ms;
        } else if (match.captured(2) == "Average") {
            run.latencyAvgMs = ms;
        } else if (statistics.contains(match.captured(2))) {
            run.metrics[statistics.at(match.captured(2))] = ms;
        }
    }
}

void readBenchBaseSetup(const QJsonObject& summary, Run& run) {
    for (const auto& [name, key] : {std::pair{"terminals", param::clients}, {"scalefactor", param::scale}}) {
        if (const auto value = summaryFigure(summary[name])) {
            run.params[key] = *value;
        }
    }

    const QString database = summary["DBMS Type"].toString("POSTGRES");
    const QString workload = ("BenchBase " + summary["Benchmark Type"].toString()).trimmed();
    run.provenance.facts[fact::transactionType] = database == "POSTGRES" ? workload : workload + " on " + database;

    const QString version = summary["DBMS Version"].toString();
    if (version.startsWith("PostgreSQL ")) {
        run.provenance.facts[fact::serverVersion] = version.section(u' ', 1, 1);
    }
    if (const QString isolation = summary["isolation"].toString(); !isolation.isEmpty()) {
        run.provenance.settings["transaction_isolation"] = isolation.section(u'_', 1).replace(u'_', u' ').toLower();
    }
}

} // namespace

QString benchBaseStem(const QString& fileName) {
    static const QRegularExpression ending(R"(\.?(?:summary\.json|(?:raw|samples|results)\.csv)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(fileName).remove(ending);
}

bool isForOneTransactionType(const QString& fileName) {
    static const QRegularExpression name(R"(results\.\w+\.csv$)", QRegularExpression::CaseInsensitiveOption);
    return fileName.contains(name);
}

bool isBenchBaseSummary(const QString& head) {
    return head.trimmed().startsWith(u'{') && head.contains(u'"' + throughputKey + u'"');
}

Result<Run> readBenchBaseSummary(const QJsonObject& summary) {
    Run run{.tps = summaryFigure(summary[throughputKey])};
    if (!run.tps) {
        return badInput(fill(Tr::tr("it is not BenchBase's summary, which has a number as \"%1\""), throughputKey));
    }

    if (const auto requests = summaryFigure(summary["Measured Requests"])) {
        run.transactions = std::llround(*requests);
    }
    if (const auto goodput = summaryFigure(summary["Goodput (requests/second)"])) {
        run.metrics["goodput"] = *goodput;
    }
    if (const auto elapsedNs = summaryFigure(summary["Elapsed Time (nanoseconds)"])) {
        run.metrics[metric::durationS] = std::round(*elapsedNs / 1e9);
    }

    readLatencyDistribution(summary["Latency Distribution"].toObject(), run);
    readBenchBaseSetup(summary, run);
    return run;
}

std::optional<BenchBaseColumns> BenchBaseColumns::of(const QString& header) {
    static const QRegularExpression separator("[,;\t]");
    const QString found = separator.match(header).captured();
    if (found.isEmpty()) {
        return std::nullopt;
    }

    const QStringList names =
        header.normalized(QString::NormalizationForm_KC).toLower().remove(u'"').replace(u' ', QString()).split(found);
    BenchBaseColumns columns;
    columns.m_separator = found.front();
    columns.m_count = names.size();
    columns.m_rate = names.indexOf("throughput(requests/second)");
    columns.m_time = names.indexOf(columns.hasRequests() ? "starttime(microseconds)" : "time(seconds)");
    columns.m_latency = names.indexOf(columns.hasRequests() ? "latency(microseconds)" : "averagelatency(microseconds)");
    columns.m_latencyUnitMs = 1e-3;
    if (columns.m_latency < 0 && !columns.hasRequests()) {
        columns.m_latency = names.indexOf("averagelatency(millisecond)");
        columns.m_latencyUnitMs = 1;
    }
    return columns.m_time >= 0 && columns.m_latency >= 0 ? std::optional(columns) : std::nullopt;
}

std::optional<double> BenchBaseColumns::numberIn(const QList<QStringView>& cells, qsizetype column) const {
    if (cells.size() != m_count) {
        return std::nullopt;
    }

    // A spreadsheet that separates by semicolons has a decimal comma.
    bool isNumber = false;
    const double number = cells[column].toString().remove(u'"').replace(u',', u'.').toDouble(&isNumber);

    // Microseconds are whole, so a mark in them groups digits.
    const bool isGrouped = column == m_latency && m_latencyUnitMs < 1 && number != std::round(number);
    return isNumber && !isGrouped && std::abs(number) < 1e10 ? std::optional(number) : std::nullopt;
}

std::optional<BenchBaseRequest> BenchBaseColumns::request(const QString& row) const {
    // Despite its heading, the start is in seconds.
    constexpr double earliestUnixTime = 1e8;
    const QList<QStringView> cells = QStringView(row).split(m_separator);
    const auto startS = numberIn(cells, m_time);
    const auto latencyUs = numberIn(cells, m_latency);
    if (!(startS >= earliestUnixTime && latencyUs >= 0)) {
        return std::nullopt;
    }
    return BenchBaseRequest{std::llround(*startS * 1e6), static_cast<std::uint64_t>(*latencyUs)};
}

std::optional<RateReport> BenchBaseColumns::window(const QString& row) const {
    const QList<QStringView> cells = QStringView(row).split(m_separator);
    const auto start = numberIn(cells, m_time);
    const auto rate = numberIn(cells, m_rate);
    const auto latency = numberIn(cells, m_latency);
    if (!(start >= 0 && rate >= 0 && latency)) {
        return std::nullopt;
    }

    // A window in which nothing began has negative latencies.
    return RateReport{*start, *rate, *latency > 0 ? std::optional(*latency * m_latencyUnitMs) : std::nullopt};
}

} // namespace benchscope
