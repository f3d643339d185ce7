#include "core/report/run_table.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/design/design.h"
#include "core/design/stall_thresholds.h"

namespace benchscope {
namespace {

/// Builds a table a column at a time, from some of the runs.
class Columns {
public:
    explicit Columns(std::vector<const Run*> runs) : m_runs(std::move(runs)) { m_table.rows.resize(m_runs.size()); }

    void add(const QString& heading, const std::function<Cell(const Run&)>& cellOf) {
        m_table.headings << heading;
        for (std::size_t row = 0; row < m_runs.size(); ++row) {
            m_table.rows[row].push_back(cellOf(*m_runs[row]));
        }
    }

    void addParams() {
        Params all;
        for (const Run* run : m_runs) {
            all.insert(run->params.begin(), run->params.end());
        }
        for (const QString& key : orderedKeys(all)) {
            add(key, [&](const Run& run) { return paramCell(run.params, key); });
        }
    }

    void addMetric(const QString& metric) {
        add(metric, [&](const Run& run) { return figureCell(metricValue(run, metric)); });
    }

    /// Why a run is part of no point.
    void addMarks() {
        add("excluded", [](const Run& run) { return QString(run.excluded ? "yes" : ""); });
        add("profiled", [](const Run& run) { return QString(run.profiled ? "yes" : ""); });
    }

    void addRemarks() {
        add("failure", [](const Run& run) { return run.failure.value_or(""); });
        addMarks();
        add("note", [](const Run& run) { return run.note; });
    }

    [[nodiscard]] Table finish() {
        m_table.dropEmptyColumns();
        return std::move(m_table);
    }

    /// pgbench's own figures, which have six decimals at most, stay whole; only computed ones are rounded.
    static Cell figureCell(std::optional<double> value) {
        return value && exactNumber(*value).section(u'.', 1).size() > 6 ? roundedCell(value, 5) : numberCell(value);
    }

private:
    std::vector<const Run*> m_runs;
    Table m_table;
};

void addPerSecond(Columns& columns, std::span<const Run> runs, std::optional<double> stallTps) {
    const StallThresholds thresholds(runs, stallTps);
    std::map<const Run*, std::optional<TpsSummary>> summaries;
    for (const Run& run : runs) {
        summaries[&run] = perSecond(run, thresholds.of(run));
    }

    const auto add = [&](const char* heading, auto field) {
        columns.add(heading, [&](const Run& run) {
            const auto& summary = summaries[&run];
            return summary ? Columns::figureCell((*summary).*field) : Cell();
        });
    };

    add("per_second_mean", &TpsSummary::mean);
    add("per_second_stddev", &TpsSummary::stddev);
    add("per_second_min", &TpsSummary::min);
    add("per_second_q1", &TpsSummary::q1);
    add("per_second_median", &TpsSummary::median);
    add("per_second_q3", &TpsSummary::q3);
    add("per_second_max", &TpsSummary::max);
    add("stall_tps", &TpsSummary::stallTps);
    add("stall_share", &TpsSummary::stallShare);
}

bool isWorthReading(const QString& metric, const std::vector<const Run*>& runs) {
    static const QStringList counts{"failed", "skipped", "retried"};
    static const QStringList usual{"tps", "latency_avg_ms", "latency_stddev_ms", "transactions", "p99_ms"};
    if (counts.contains(metric)) {
        return std::ranges::any_of(runs, [&](const Run* run) { return metricValue(*run, metric) > 0; });
    }
    // What a table gave is shown again; what the runner sampled on the side is left to CSV and JSON.
    return usual.contains(metric) || metric.endsWith("_latency") || std::ranges::any_of(runs, [&](const Run* run) {
               return !wasMadeHere(*run) && run->metrics.contains(metric);
           });
}

} // namespace

Table fullRunTable(std::span<const Run> runs, std::optional<double> stallTps) {
    Columns columns(refsOf(runs));
    columns.add("name", displayName);
    columns.add("origin", [](const Run& run) { return originKey(run.origin); });
    columns.addParams();
    for (const QString& metric : availableMetrics(runs)) {
        columns.addMetric(metric);
    }

    addPerSecond(columns, runs, stallTps);
    columns.add("pair", [](const Run& run) { return run.pair; });
    columns.add("sequential", [](const Run& run) { return QString(run.sequential ? "yes" : ""); });
    columns.add("run_at", [](const Run& run) { return run.provenance.date; });
    columns.add("credit", [](const Run& run) { return run.provenance.credit; });
    columns.addRemarks();
    return columns.finish();
}

std::vector<RunSection> runSections(std::span<const Run> runs) {
    const QStringList metrics = availableMetrics(runs);
    std::vector<RunSection> sections;
    for (const RunRefs& group : byExperiment(refsOf(runs))) {
        Columns columns(group);
        columns.add("#", [](const Run& run) { return static_cast<double>(run.id); });
        columns.add("name", [](const Run& run) { return run.params.empty() ? displayName(run) : run.name; });
        columns.add("origin", [](const Run& run) { return originCell(run.origin); });
        columns.add(Tr::tr("date"), [](const Run& run) { return wasMadeHere(run) ? QString() : run.provenance.date; });
        columns.addParams();
        for (const QString& metric : metrics) {
            if (isWorthReading(metric, group)) {
                columns.addMetric(metric);
            }
        }
        columns.addMarks();
        sections.push_back({group.front()->provenance.credit, columns.finish()});
    }
    return sections;
}

} // namespace benchscope
