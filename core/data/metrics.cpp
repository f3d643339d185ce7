#include "core/data/metrics.h"

#include "core/data/keys.h"
#include "core/data/text.h"

#include <QRegularExpression>

#include <set>

namespace benchscope {
namespace {

using Getter = std::optional<double> (*)(const Run&);

template <auto field>
std::optional<double> fieldOf(const Run& run) {
    return run.*field ? std::optional(static_cast<double>(*(run.*field))) : std::nullopt;
}

const std::vector<std::pair<QString, Getter>>& fields() {
    static const std::vector<std::pair<QString, Getter>> all{{"tps", fieldOf<&Run::tps>},
                                                             {"latency_avg_ms", fieldOf<&Run::latencyAvgMs>},
                                                             {"latency_stddev_ms", fieldOf<&Run::latencyStddevMs>},
                                                             {"transactions", fieldOf<&Run::transactions>},
                                                             {"failed", fieldOf<&Run::failed>},
                                                             {"skipped", fieldOf<&Run::skipped>},
                                                             {"retried", fieldOf<&Run::retried>}};
    return all;
}

std::optional<double> percentileOf(const QString& metric) {
    static const QRegularExpression pattern(R"(^p(\d\d?(?:\.\d+)?|100)_ms$)");
    const auto match = pattern.match(metric);
    return match.hasMatch() ? std::optional(match.captured(1).toDouble()) : std::nullopt;
}

bool isStatement(const QString& metric) {
    return metric.endsWith("_latency");
}

} // namespace

QStringList statementMetrics(const Run& run) {
    static const QRegularExpression keyword(R"(^[\s(]*([A-Za-z]+))");
    std::map<QString, int> seen;
    QStringList metrics;
    for (const Statement& statement : run.statements) {
        const QString verb = keyword.match(statement.sql).captured(1).toLower();
        const int ordinal = ++seen[verb];
        const QString name = ordinal > 1 ? verb + QString::number(ordinal) : verb;
        metrics << (verb.isEmpty() ? QString() : name + "_latency");
    }
    return metrics;
}

QStringList workingStatementMetrics(const Run& run) {
    static const QStringList framing{"", "begin_latency", "start_latency", "end_latency", "commit_latency"};
    QStringList metrics = statementMetrics(run);
    metrics.removeIf([](const QString& metric) { return framing.contains(metric); });
    return metrics;
}

std::optional<double> metricValue(const Run& run, const QString& metric) {
    for (const auto& [name, get] : fields()) {
        if (name == metric) {
            return get(run);
        }
    }
    if (const auto percent = percentileOf(metric); percent && run.latency) {
        return run.latency->percentileMs(*percent);
    }
    if (const auto place = isStatement(metric) ? statementMetrics(run).indexOf(metric) : -1; place >= 0) {
        // No SQL takes no time: pgbench prints 0 for a statement that never ran.
        const auto latencyMs = run.statements[static_cast<std::size_t>(place)].latencyMs;
        return latencyMs > 0 ? latencyMs : std::nullopt;
    }
    const auto found = run.metrics.find(metric);
    return found == run.metrics.end() ? std::nullopt : std::optional(found->second);
}

bool hasOnlyStatedFigures(const Run& run) {
    return wasMeasured(run.origin) && !wasMadeHere(run) && !run.timeline && !run.latency;
}

void setMetricValue(Run& run, const QString& metric, std::optional<double> value) {
    if (metric == "tps") {
        run.tps = value;
    } else if (metric == "latency_avg_ms") {
        run.latencyAvgMs = value;
    } else if (const auto place = statementMetrics(run).indexOf(metric); place >= 0) {
        run.statements[static_cast<std::size_t>(place)].latencyMs = value;
    } else if (value) {
        run.metrics[metric] = *value;
    } else {
        run.metrics.erase(metric);
    }
}

std::vector<double> metricValues(const RunRefs& runs, const QString& metric) {
    std::vector<double> values;
    for (const Run* run : runs) {
        if (const auto value = metricValue(*run, metric)) {
            values.push_back(*value);
        }
    }
    return values;
}

QStringList availableMetrics(std::span<const Run> runs) {
    return availableMetrics(refsOf(runs));
}

QStringList availableMetrics(const RunRefs& runs) {
    QStringList metrics;
    for (const auto& field : fields()) {
        if (std::ranges::any_of(runs, [&](const Run* run) { return field.second(*run).has_value(); })) {
            metrics << field.first;
        }
    }

    std::set<QString> others;
    for (const Run* run : runs) {
        metrics << statementMetrics(*run);
        for (const auto& [name, value] : run->metrics) {
            others.insert(name);
        }
    }
    if (std::ranges::any_of(runs, [](const Run* run) { return run->latency.has_value(); })) {
        metrics << "p50_ms" << "p90_ms" << "p99_ms" << "p99.9_ms" << "p99.99_ms";
    }

    metrics << QStringList(others.begin(), others.end());
    metrics.removeAll(QString());
    metrics.removeDuplicates();
    return metrics;
}

QString metricName(const QString& metric) {
    if (metric == "latency_avg_ms") {
        return Tr::tr("average latency");
    }
    if (metric == "latency_stddev_ms") {
        return Tr::tr("latency stddev");
    }
    if (metric == metric::stallShare) {
        return Tr::tr("stalled share");
    }
    if (const auto percent = percentileOf(metric)) {
        return fill(Tr::tr("p%1 latency"), exactNumber(*percent));
    }
    if (isStatement(metric)) {
        static const QRegularExpression ordinal(R"((\d+)$)");
        return metric.section(u'_', 0, -2).toUpper().replace(ordinal, " \\1");
    }
    return metric.endsWith("_ms") ? metric.chopped(3) : metric;
}

QString metricTitle(const QString& metric) {
    if (metric == "tps") {
        return Tr::tr("throughput (tps)");
    }
    if (isStatement(metric)) {
        return fill(Tr::tr("%1 latency (ms)"), metricName(metric));
    }
    const QString unit = metricOf(metric).unit;
    return unit.isEmpty() ? metricName(metric) : fill("%1 (%2)", metricName(metric), unit);
}

QString speedMetric(const RunRefs& runs) {
    const bool hasOwnRate = std::ranges::any_of(runs, [](const Run* run) { return run->tps && !hasFixedRate(*run); });
    return hasOwnRate ? "tps" : "latency_avg_ms";
}

QString tailMetric(const RunRefs& runs) {
    return metricValues(runs, "p99_ms").empty() ? "latency_avg_ms" : "p99_ms";
}

bool LatencyLimit::takes(const QString& metric) {
    return metric == "latency_avg_ms" || percentileOf(metric);
}

QString LatencyLimit::text() const {
    return fill("%1 <= %2", metric, exactNumber(ms));
}

std::optional<LatencyLimit> LatencyLimit::fromText(const QString& text) {
    const LatencyLimit limit{text.section(" <= ", 0, 0), text.section(" <= ", 1).toDouble()};
    return takes(limit.metric) && limit.ms > 0 ? std::optional(limit) : std::nullopt;
}

Metric metricOf(const QString& key, const Roles& declared) {
    static const QRegularExpression throughput(R"((?:^|_)(?:tps|qps|tpm|tpmc|nopm|throughput|goodput)$|^transactions$)",
                                               QRegularExpression::CaseInsensitiveOption);
    Metric metric{.key = key};
    if (key.endsWith("_ms") || isStatement(key)) {
        metric.unit = "ms";
        metric.better = Better::Lower;
    } else if (key == metric::stallShare || key == metric::late || key.endsWith(cost::suffix)) {
        metric.better = Better::Lower;
    } else if (key.contains(throughput)) {
        metric.unit = key == "tps" ? "tps" : "";
        metric.better = Better::Higher;
    }

    if (const auto direction = declared.better.find(key); direction != declared.better.end()) {
        metric.better = direction->second;
    }
    return metric;
}

} // namespace benchscope
