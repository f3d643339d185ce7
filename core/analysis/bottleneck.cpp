#include "core/analysis/bottleneck.h"

#include "core/analysis/run_facts.h"
#include "core/analysis/wording.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"

namespace benchscope {
namespace {

constexpr double busyMachinePercent = 90;

template <typename Key>
std::pair<Key, double> largest(const std::map<Key, double>& amounts) {
    return *std::ranges::max_element(amounts, {}, [](const auto& entry) { return entry.second; });
}

QString causeSentence(WaitClass cause, const QString& knee, const QString& state, const Run& crowded) {
    switch (cause) {
    case WaitClass::Cpu:
        return fill(Tr::tr("Past %1 the limit is CPU: the added backends compete for the cores."), knee);
    case WaitClass::Lock:
        return fill(Tr::tr("Past %1 the limit is a lock: the added backends wait for %2."), knee, state);
    case WaitClass::Wal:
        return fill(Tr::tr("Past %1 the limit is WAL: the added backends wait for %2."), knee, state);
    case WaitClass::Io:
        return fill(Tr::tr("Past %1 the limit is I/O: the added backends wait for %2."), knee, state);
    case WaitClass::Pgbench:
        // A backend that has its command but no core yet is still shown as waiting for the client.
        if (metricValue(crowded, metric::cpuPercent) >= busyMachinePercent && !(threadLoad(crowded) >= saturatedLoad)) {
            return fill(Tr::tr("Past %1 the limit is CPU, which the server shares with pgbench: the added backends "
                               "wait for pgbench or for a core."),
                        knee);
        }
        return fill(Tr::tr("Past %1 the limit is pgbench itself, or the network to it: the added backends wait for "
                           "their next command."),
                    knee);
    case WaitClass::Other:
        return fill(Tr::tr("Past %1 the added backends wait for %2."), knee, state);
    }
    Q_UNREACHABLE();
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
    QString evidence = fill(Tr::tr("From %1 to %2 clients, backends in %3 rose from %4 to %5; this kind of state makes "
                                   "%6 of the rise in all states."),
                            knee.x, last.x, state, roundedNumber(before[state], 2), roundedNumber(after.at(state), 2),
                            percentText(amount / added, 0));
    if (const auto cpu = metricValue(crowded, metric::cpuPercent)) {
        evidence += u' ' + fill(Tr::tr("The machine's CPU was %1 busy."), percentText(*cpu / 100, 0));
    }
    return Bottleneck{cause, causeSentence(cause, sizeText(param::clients, knee.x), state, crowded), evidence};
}

std::optional<Bottleneck> fromProvenance(const SeriesPoint& knee, const SeriesPoint& last) {
    const Run& run = *last.runs.front();
    QStringList suspects;
    if (const auto threads = numberParam(run.params, param::threads); threads > 0 && last.x / *threads >= 16) {
        suspects << (*threads == 1 ? fill(Tr::tr("One pgbench thread drove all %1 clients."), last.x)
                                   : fill(Tr::tr("%1 pgbench threads drove %2 clients."), *threads, last.x));
    }
    if (asksForDebugOutput(run) || std::ranges::count(run.warnings, QString("debug-output"), &Warning::code) > 0) {
        suspects << Tr::tr("pgbench wrote debug output.");
    }
    if (const auto cores = numericFact(run, fact::cores); cores && knee.x >= *cores / 2) {
        suspects << fill(Tr::tr("The machine has only %1 cores."), *cores);
    }
    if (suspects.isEmpty()) {
        return {};
    }
    suspects.prepend(
        fill(Tr::tr("The knee at %1 need not come from a lock in the server."), sizeText(param::clients, knee.x)));
    return Bottleneck{.sentence = suspects.join(u' '),
                      .evidence = Tr::tr("No waits were sampled, so these are suspects only. The same sweep under "
                                         "benchscope run would show what the backends wait for.")};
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
