#include "core/analysis/bottleneck.h"

#include "core/analysis/run_facts.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/warnings.h"

namespace benchscope {
namespace {

constexpr double busyMachinePercent = 90;

template <typename Key>
std::pair<Key, double> largest(const std::map<Key, double>& amounts) {
    return *std::ranges::max_element(amounts, {}, [](const auto& entry) { return entry.second; });
}

std::optional<Bottleneck> fromWaits(const SeriesPoint& knee, const SeriesPoint& last) {
    std::map<QString, double> before = meanWaits(knee.runs);
    const std::map<QString, double> after = meanWaits(last.runs);
    std::map<WaitClass, double> addedByClass;
    std::map<WaitClass, std::map<QString, double>> addedByState;
    double added = 0;
    for (const auto& [state, backends] : after) {
        const double more = std::max(0.0, backends - before[state]);
        addedByClass[waitClassOf(state)] += more;
        addedByState[waitClassOf(state)][state] = more;
        added += more;
    }

    const auto [cause, amount] = largest(addedByClass);
    if (added < 0.25 * (last.x - knee.x) || amount < 0.4 * added) {
        return {};
    }

    const QString state = largest(addedByState[cause]).first;
    const Run& crowded = *last.runs.front();
    const auto cpuPercent = metricValue(crowded, metric::cpuPercent);
    // A backend that has its command but no core yet is still shown as waiting for the client.
    const bool sharesCpu = cpuPercent >= busyMachinePercent && !(threadLoad(crowded) >= saturatedLoad);
    return Bottleneck{knee.x,          last.x,         cause,      state,    before[state],
                      after.at(state), amount / added, cpuPercent, sharesCpu};
}

std::optional<Bottleneck> fromProvenance(const SeriesPoint& knee, const SeriesPoint& last) {
    const Run& run = *last.runs.front();
    Bottleneck bottleneck{knee.x, last.x};
    if (const auto threads = numberParam(run.params, param::threads); threads > 0 && last.x / *threads >= 16) {
        bottleneck.fewThreads = threads;
    }
    bottleneck.hasDebugOutput = asksForDebugOutput(run) || hasWarning(run.warnings, code::debugOutput);
    if (const auto cores = numericFact(run, fact::cores); cores && knee.x >= *cores / 2) {
        bottleneck.fewCores = cores;
    }

    const bool hasSuspects = bottleneck.fewThreads || bottleneck.hasDebugOutput || bottleneck.fewCores;
    return hasSuspects ? std::optional(bottleneck) : std::nullopt;
}

} // namespace

WaitClass waitClassOf(const QString& state) {
    const QString type = state.section(u':', 0, 0);
    const QString event = state.section(u':', 1).toLower().remove(u'_');
    if (type == "CPU") {
        return WaitClass::Cpu;
    }
    if (type == "Client") {
        return WaitClass::Pgbench;
    }
    if (event.startsWith("wal") || event == "syncrep") {
        return WaitClass::Wal;
    }

    if (type == "IO" || event == "bufferio") {
        return WaitClass::Io;
    }

    const bool isLock = type == "Lock" || type == "LWLock" || type.startsWith("Buffer") || event == "spindelay" ||
                        event.endsWith("groupupdate");
    return isLock ? WaitClass::Lock : WaitClass::Other;
}

std::map<QString, double> meanWaits(std::span<const Run* const> runs) {
    const auto sampled = std::ranges::count_if(runs, [](const Run* run) { return !run->waits.empty(); });
    std::map<QString, double> means;
    for (const Run* run : runs) {
        for (const auto& [state, backends] : run->waits) {
            means[state] += backends / static_cast<double>(sampled);
        }
    }
    return means;
}

std::optional<Bottleneck> findBottleneck(const SweepFit& fit) {
    const auto* scalability = std::get_if<Scalability>(&fit.law);
    const SeriesPoint& last = fit.points.back();
    if (!scalability || !scalability->stopsScaling || hasFixedRate(*last.runs.front())) {
        return {};
    }
    const SeriesPoint& knee = *std::ranges::find(fit.points, scalability->kneeClients, &SeriesPoint::x);
    const bool sampled = !meanWaits(knee.runs).empty() && !meanWaits(last.runs).empty();
    return sampled ? fromWaits(knee, last) : fromProvenance(knee, last);
}

} // namespace benchscope
