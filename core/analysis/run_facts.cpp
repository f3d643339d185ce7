#include "core/analysis/run_facts.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"

#include <QRegularExpression>

namespace benchscope {

std::optional<double> numericFact(const Run& run, const QString& key) {
    static const QRegularExpression leadingNumber(R"(^\d+(\.\d+)?)");
    const auto match = leadingNumber.match(factOf(run, key));
    return match.hasMatch() ? std::optional(match.captured().toDouble()) : std::nullopt;
}

std::optional<double> measuredSeconds(const Run& run) {
    auto seconds = metricValue(run, metric::durationS);
    if (!seconds && run.transactions && run.tps > 0) {
        seconds = static_cast<double>(*run.transactions) / *run.tps;
    } else if (!seconds && run.timeline) {
        seconds = run.timeline->secondsAt(run.timeline->tps.size());
    }
    if (!seconds) {
        return {};
    }

    const double inTimeline =
        run.timeline ? static_cast<double>(run.timeline->warmupIntervals) * run.timeline->intervalS : 0;
    return std::max(0.0, *seconds - metricValue(run, metric::warmupS).value_or(inTimeline));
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

} // namespace benchscope
