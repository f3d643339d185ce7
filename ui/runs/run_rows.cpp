#include "ui/runs/run_rows.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/design/factor.h"
#include "core/wording/warning_text.h"

namespace benchscope {
namespace {

/// The usual figures, statements, and what a table gave. What the runner sampled on the side is in a run's details.
QStringList listedMetrics(const RunRefs& runs) {
    QStringList metrics{"tps", "latency_avg_ms", "p99_ms"};
    for (const Run* run : runs) {
        metrics << workingStatementMetrics(*run);
        for (const QString& key : std::views::keys(run->metrics)) {
            if (!wasMadeHere(*run)) {
                metrics << key;
            }
        }
    }

    metrics.removeDuplicates();
    metrics.removeIf([&](const QString& metric) {
        return std::ranges::none_of(runs, [&](const Run* run) { return metricValue(*run, metric).has_value(); });
    });
    return metrics;
}

QString troubleOf(const Run& run) {
    QStringList lines{run.failure.value_or("")};
    for (const WarningText& warning : worded(run.warnings)) {
        lines << warning.message;
    }
    return lines.join(u'\n').trimmed();
}

} // namespace

RunRows runRows(const Snapshot& snapshot) {
    const Runs parts = snapshot.cut.isWhole() ? Runs() : snapshot.partsOf(*snapshot.runs);
    RunRefs runs = refsOf(snapshot.cut.isWhole() ? *snapshot.runs : parts);
    std::erase_if(runs, [&](const Run* run) { return !snapshot.passesFilter(*run); });
    const Params shared = sharedParams(runs);

    RunRows listed{.shared = describe(shared)};
    listed.table.rows.resize(runs.size());
    const auto add = [&](RunRows::Column kind, const QString& heading, const std::function<Cell(const Run&)>& cellOf,
                         const QString& key = {}) {
        listed.columns.push_back(kind);
        listed.keys << key;
        listed.table.headings << heading;
        for (std::size_t row = 0; row < runs.size(); ++row) {
            listed.table.rows[row].push_back(cellOf(*runs[row]));
        }
    };

    using enum RunRows::Column;
    add(Id, "#", [](const Run& run) { return static_cast<double>(run.id); });
    if (std::ranges::any_of(runs, [](const Run* run) { return run->origin != Origin::Measured; })) {
        add(Fixed, "origin", [](const Run& run) { return originKey(run.origin); });
    }

    if (std::ranges::any_of(runs, [](const Run* run) { return run->profiled; })) {
        add(Fixed, "profiled", [](const Run& run) { return QString(run.profiled ? "yes" : ""); });
    }

    // The variant is how runs are told apart, so it can always be typed.
    Params differing{{param::variant, {}}};
    std::map<Params, int> repeats;
    for (const Run* run : runs) {
        differing.insert(run->params.begin(), run->params.end());
        ++repeats[run->params];
        listed.rows.push_back({run->id, snapshot.options.styles.colourOf(*run), !snapshot.unchecked.contains(run->id),
                               run->excluded, troubleOf(*run)});
    }

    // The first figure comes right after the names, where it is in sight without scrolling.
    QStringList keys = orderedKeys(differing);
    keys.removeIf([&](const QString& key) { return key != param::variant && shared.contains(key); });
    const QStringList metrics = listedMetrics(runs);
    const auto addParams = [&](const QStringList& some) {
        for (const QString& key : some) {
            add(Param, key, [&](const Run& run) { return paramCell(run.params, key); }, key);
        }
    };
    const auto addMetrics = [&](const QStringList& some) {
        for (const QString& metric : some) {
            const QString heading =
                metricOf(metric).unit == "ms" ? fill("%1 (ms)", metricName(metric)) : metricName(metric);
            add(Measure, heading, [&](const Run& run) { return roundedCell(metricValue(run, metric), 4); }, metric);
        }
    };

    const qsizetype names = keys.indexOf(param::variant) + 1;
    addParams(keys.first(names));
    addMetrics(metrics.mid(0, 1));
    addParams(keys.mid(names));
    if (repeats.size() < runs.size()) {
        std::map<Params, int> seen;
        add(Fixed, Tr::tr("repeat"), [&](const Run& run) {
            const int repeat = ++seen[run.params];
            return RoundedCell{static_cast<double>(repeat), fill(Tr::tr("%1 of %2"), repeat, repeats[run.params])};
        });
    }
    addMetrics(metrics.mid(1));
    add(Name, Tr::tr("name"), &Run::name);
    add(Note, Tr::tr("note"), &Run::note);
    return listed;
}

} // namespace benchscope
