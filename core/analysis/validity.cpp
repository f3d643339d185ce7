#include "core/analysis/validity.h"

#include "core/analysis/run_facts.h"
#include "core/data/cut.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/warnings.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace benchscope {
namespace {

/// A reason to doubt the run, if there is one.
using Doubt = std::optional<Warning>;

Doubt debugOutput(const Run& run) {
    if (!asksForDebugOutput(run)) {
        return {};
    }
    return warningOf(Reason::DebugCommand);
}

Doubt saturatedPgbench(const Run& run) {
    const auto load = threadLoad(run);
    if (!(load >= saturatedLoad)) {
        return {};
    }
    return warningOf(Reason::BusyThreads, std::min(*load, 1.0));
}

Doubt crowdedThreads(const Run& run) {
    const auto clients = numberParam(run.params, param::clients);
    const auto threads = numberParam(run.params, param::threads);
    if (!clients || !(threads > 0) || hasFixedRate(run)) {
        return {};
    }

    const auto cores = numericFact(run, fact::cores);
    if (cores && *threads >= *cores) {
        return {};
    }

    const double clientsEach = *clients / *threads;
    const bool crowded = clientsEach >= (*threads == 1 ? 32 : 64);
    // One thread manages some tens of thousands of round trips a second.
    const bool probablyBusy = !threadLoad(run) && clientsEach >= 8 && run.tps >= 30'000 * *threads;
    if (!crowded && !probablyBusy) {
        return {};
    }
    return warningOf(Reason::CrowdedThreads, std::ceil(clientsEach));
}

bool updatesBranches(const Run& run) {
    static const QRegularExpression sign(R"(builtin: TPC-B|^TPC-B \(sort of\)|^tpcb-like|update\s+pgbench_branches)",
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList texts = run.provenance.command;
    texts << textParam(run.params, param::script).value_or(QString());
    texts << factOf(run, fact::transactionType);
    for (const Script& script : run.provenance.scripts) {
        texts << script.name << script.text;
    }
    for (const Statement& statement : run.statements) {
        texts << statement.sql;
    }
    return std::ranges::any_of(texts, [](const QString& text) { return text.contains(sign); });
}

Doubt smallScale(const Run& run) {
    const auto clients = numberParam(run.params, param::clients);
    const auto scale = numberParam(run.params, param::scale);
    if (!clients || !scale || *scale >= *clients || !updatesBranches(run)) {
        return {};
    }
    return warningOf(Reason::SmallScale, *scale, *clients);
}

Doubt tooShort(const Run& run) {
    // Just under 10, because a length worked out from rounded figures may fall short of -T 10.
    if (const auto seconds = measuredSeconds(run); seconds && *seconds < 9.5) {
        return warningOf(Reason::FewSeconds, *seconds);
    }
    if (run.transactions && *run.transactions < 30 && !isTimedQuery(run)) {
        return warningOf(Reason::FewTransactions, *run.transactions);
    }
    return {};
}

bool studiesCheckpoints(const Run& run) {
    static const QRegularExpression setting("checkpoint_|max_wal_size");
    return numberParam(run.params, param::tablespaces) > 1 ||
           std::ranges::any_of(run.params, [](const auto& entry) { return entry.first.contains(setting); });
}

Doubt noCheckpoint(const Run& run) {
    constexpr double defaultCheckpointTimeoutS = 300;
    if (!run.checkpoints.empty() || !studiesCheckpoints(run)) {
        return {};
    }
    const auto seconds = measuredSeconds(run);
    const bool serverWasWatched = !run.waits.empty();
    if (!serverWasWatched && !(seconds && *seconds < defaultCheckpointTimeoutS)) {
        return {};
    }
    return warningOf(Reason::NoCheckpoint);
}

/// After a stall pgbench is behind for a moment, and catches up. An overloaded one is behind most of the time.
bool isMostlyOnSchedule(const Run& run, double lagMs) {
    if (!run.timeline) {
        return false;
    }

    std::vector<double> latencies;
    for (const std::optional<double>& latency : run.timeline->latencyAvgMs) {
        if (latency) {
            latencies.push_back(*latency);
        }
    }
    const bool hasCaughtUp = !latencies.empty() && latencies.back() < lagMs / 2;
    return hasCaughtUp && medianRate(latencies) < lagMs / 2;
}

Doubt missedRate(const Run& run) {
    // One script has only its share of the rate.
    if (const auto rate = numberParam(run.params, param::rate); rate > 0 && run.tps && !cutOf(run).script) {
        // pgbench's schedule is a Poisson process, so a short run misses its rate by chance.
        const auto seconds = measuredSeconds(run);
        const double chance = seconds > 0 ? 3 / std::sqrt(*rate * *seconds) : 0;
        if (*run.tps < *rate * (1 - std::max(0.05, chance))) {
            return warningOf(Reason::RateMissed, *run.tps, *rate);
        }
    }
    if (run.skipped > 0 && run.transactions) {
        const double share = static_cast<double>(*run.skipped) / static_cast<double>(*run.skipped + *run.transactions);
        if (share > 0.01) {
            return warningOf(Reason::TransactionsSkipped, share);
        }
    }

    const auto lag = metricValue(run, metric::lagAvgMs);
    if (lag >= 50 && *lag * 2 >= run.latencyAvgMs.value_or(0) && !isMostlyOnSchedule(run, *lag)) {
        return warningOf(Reason::BehindSchedule, *lag);
    }
    return {};
}

Doubt failedTransactions(const Run& run) {
    if (!(run.failed > 0) || lostShare(run) < notableLoss) {
        return {};
    }
    return warningOf(Reason::TransactionsFailed, lostShare(run));
}

Doubt sharedDevice(const Run& run) {
    // Whoever emulates disks has chosen their number.
    if (run.origin == Origin::Emulated) {
        return {};
    }

    const auto disks = numberParam(run.params, param::disks);
    const auto tablespaces = numberParam(run.params, param::tablespaces);
    if (disks > 0 && tablespaces > disks) {
        return warningOf(Reason::SharedDevice, *tablespaces, describe({{param::disks, *disks}}));
    }

    QStringList devices = factOf(run, fact::tablespaceDevices).split(", ", Qt::SkipEmptyParts);
    const qsizetype inUse = devices.size();
    devices.removeDuplicates();
    if (devices.size() == inUse) {
        return {};
    }
    return warningOf(Reason::SharedDevice, inUse, devices.join(", "));
}

Doubt driftingRate(const Run& run) {
    const std::vector<double> tps = run.timeline ? run.timeline->steadyTps() : std::vector<double>();
    const auto third = std::ssize(tps) / 3;
    // At a fixed rate that is kept, what looks like a drift is a stall and the catching up after it.
    if (third < 4 || (hasFixedRate(run) && !missedRate(run))) {
        return {};
    }

    const TpsSummary first = *summarise({tps.begin(), tps.begin() + third}, {});
    const double middle = medianRate({tps.begin() + third, tps.end() - third});
    const TpsSummary last = *summarise({tps.end() - third, tps.end()}, {});
    const auto [low, high] = std::ranges::minmax(first, last, {}, &TpsSummary::median);
    // Medians and quartiles pass over stalls, and the middle third tells a drift from a cycle.
    const bool apart = high.median > low.median * 1.15 && high.q1 > low.q3;
    const bool oneWay = middle >= low.median * 0.9 && middle <= high.median * 1.1;
    const bool isLongStall = !run.checkpoints.empty() && low.median < high.median / 5;
    if (!apart || !oneWay || isLongStall) {
        return {};
    }
    return warningOf(Reason::RateDrifted, first.median, last.median);
}

Doubt otherLoad(const Run& run) {
    constexpr double notablePercent = 10;
    const auto percent = metricValue(run, metric::otherCpuPercent);
    return percent >= notablePercent ? Doubt(warningOf(Reason::OtherLoad, *percent / 100)) : std::nullopt;
}

/// Of two checks with one code, the first that objects is heard.
constexpr std::array checks{otherLoad,    debugOutput, saturatedPgbench, crowdedThreads, smallScale,        missedRate,
                            driftingRate, tooShort,    noCheckpoint,     sharedDevice,   failedTransactions};

} // namespace

std::vector<Warning> allWarnings(const Run& run) {
    std::vector<Warning> warnings = run.warnings;
    if (run.failure || run.origin == Origin::Modelled) {
        return warnings;
    }

    for (const auto check : checks) {
        const Doubt doubt = check(run);
        if (doubt && !hasWarning(warnings, doubt->code)) {
            warnings.push_back(*doubt);
        }
    }
    return warnings;
}

} // namespace benchscope
