#include "core/analysis/run_facts.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"

#include <QRegularExpression>

namespace benchscope {

std::optional<double> numericFact(const Run& run, const QString& key) {
    static const QRegularExpression leadingNumber(R"(^\d+(\.\d+)?)");
    const auto found = run.provenance.facts.find(key);
    if (found == run.provenance.facts.end()) {
        return {};
    }
    const auto match = leadingNumber.match(found->second);
    return match.hasMatch() ? std::optional(match.captured().toDouble()) : std::nullopt;
}

std::optional<double> measuredSeconds(const Run& run) {
    if (const auto& timeline = run.timeline; timeline && timeline->warmupIntervals > 0) {
        const auto warmup = std::min(timeline->warmupIntervals, timeline->tps.size());
        return static_cast<double>(timeline->tps.size() - warmup) * timeline->intervalS;
    }
    if (const auto asked = metricValue(run, metric::durationS)) {
        return asked;
    }
    if (run.transactions && run.tps > 0) {
        return static_cast<double>(*run.transactions) / *run.tps;
    }
    if (run.timeline) {
        return run.timeline->secondsAt(run.timeline->tps.size());
    }
    return {};
}

bool hasFixedRate(const Run& run) {
    return numberParam(run.params, param::rate) > 0 || run.metrics.contains(metric::lagAvgMs) || run.skipped > 0;
}

std::optional<double> threadLoad(const Run& run) {
    const auto percent = metricValue(run, metric::pgbenchCpuPercent);
    const auto threads = numberParam(run.params, param::threads);
    if (!percent || !(threads > 0)) {
        return {};
    }
    return *percent / 100 / *threads;
}

bool asksForDebugOutput(const Run& run) {
    const QStringList& command = run.provenance.command;
    const bool namesDatabase = numericFact(run, fact::pgbenchVersion) >= 17;
    return command.contains("--debug") || (command.contains("-d") && !namesDatabase);
}

std::vector<qint64> idsOf(std::span<const Run* const> runs) {
    std::vector<qint64> ids;
    std::ranges::transform(runs, std::back_inserter(ids), &Run::id);
    return ids;
}

} // namespace benchscope
