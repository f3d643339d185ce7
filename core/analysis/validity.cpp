#include "core/analysis/validity.h"

#include "core/analysis/run_facts.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace benchscope {
namespace {

/// A reason to doubt the run, as a message.
using Doubt = std::optional<QString>;

Doubt debugOutput(const Run& run) {
    if (!asksForDebugOutput(run)) {
        return {};
    }
    return Tr::tr("The command asks for debug output (--debug, or -d before pgbench 17), which slows pgbench down. "
                  "Leave the option out, and name the database last.");
}

Doubt saturatedPgbench(const Run& run) {
    const auto load = threadLoad(run);
    if (!(load >= saturatedLoad)) {
        return {};
    }
    return fill(Tr::tr("pgbench's threads were %1 busy, so pgbench may be the limit rather than the server. "
                       "Raise the threads (-j), or add load hosts."),
                percentText(std::min(*load, 1.0), 0));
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
    return fill(Tr::tr("A single pgbench thread drove %1 clients, so pgbench may be the limit rather than the "
                       "server. Raise the threads (-j) towards the number of cores."),
                std::ceil(clientsEach));
}

bool updatesBranches(const Run& run) {
    static const QRegularExpression sign(R"(builtin: TPC-B|^TPC-B \(sort of\)|^tpcb-like|update\s+pgbench_branches)",
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList texts = run.provenance.command;
    texts << textParam(run.params, param::script).value_or(QString());
    if (const auto type = run.provenance.facts.find(fact::transactionType); type != run.provenance.facts.end()) {
        texts << type->second;
    }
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
    return fill(Tr::tr("The scale (%1) is below the number of clients (%2), so the clients queue for the same rows of "
                       "pgbench_branches. Initialise with a scale of at least %2."),
                *scale, *clients);
}

Doubt tooShort(const Run& run) {
    // Just under 10, because a length worked out from rounded figures may fall short of -T 10.
    if (const auto seconds = measuredSeconds(run); seconds && *seconds < 9.5) {
        return fill(Tr::tr("Only %1 s were measured, so start-up and chance weigh heavily. "
                           "Run for a minute or more (-T)."),
                    roundedNumber(*seconds, 2));
    }
    if (run.transactions && *run.transactions < 30) {
        return fill(Tr::tr("Too few transactions finished (%1) to trust their average. Run for longer (-T)."),
                    *run.transactions);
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
    return Tr::tr("No checkpoint is known to have fallen inside the run, though tablespaces and checkpoint settings "
                  "matter mostly during one. Run for longer, or lower checkpoint_timeout or max_wal_size.");
}

Doubt missedRate(const Run& run) {
    if (const auto rate = numberParam(run.params, param::rate); rate > 0 && run.tps) {
        // pgbench's schedule is a Poisson process, so a short run misses its rate by chance.
        const auto seconds = measuredSeconds(run);
        const double chance = seconds > 0 ? 3 / std::sqrt(*rate * *seconds) : 0;
        if (*run.tps < *rate * (1 - std::max(0.05, chance))) {
            return fill(Tr::tr("Only %1 of the %2 tps asked for were reached, so the latency mostly measures a queue. "
                               "Lower the rate (-R), or add clients."),
                        *run.tps, *rate);
        }
    }
    if (run.skipped > 0 && run.transactions) {
        const double share = static_cast<double>(*run.skipped) / static_cast<double>(*run.skipped + *run.transactions);
        if (share > 0.01) {
            return fill(Tr::tr("%1 of the scheduled transactions were skipped as too late, and the latency leaves "
                               "them out. Lower the rate (-R), or add clients."),
                        percentText(share));
        }
    }
    if (const auto lag = metricValue(run, metric::lagAvgMs); lag >= 50 && *lag * 2 >= run.latencyAvgMs.value_or(0)) {
        return fill(Tr::tr("Transactions started %1 ms behind schedule on average, so the latency mostly measures a "
                           "queue. Lower the rate (-R), or add clients."),
                    *lag);
    }
    return {};
}

Doubt failedTransactions(const Run& run) {
    if (!(run.failed > 0) || lostShare(run) < 0.01) {
        return {};
    }
    return fill(Tr::tr("%1 of the transactions failed, and tps and latency cover only the others. Look for "
                       "serialization failures and deadlocks."),
                percentText(lostShare(run)));
}

Doubt sharedDevice(const Run& run) {
    const auto found = run.provenance.facts.find(fact::tablespaceDevices);
    if (found == run.provenance.facts.end()) {
        return {};
    }
    QStringList devices = found->second.split(", ", Qt::SkipEmptyParts);
    const auto tablespaces = devices.size();
    if (devices.removeDuplicates() == 0) {
        return {};
    }
    return fill(Tr::tr("%1 tablespaces share devices (%2), so the run cannot show what separate disks would do. "
                       "Give each tablespace a folder on a disk of its own."),
                tablespaces, devices.join(", "));
}

Doubt driftingRate(const Run& run) {
    const std::vector<double> tps = run.timeline ? run.timeline->steadyTps() : std::vector<double>();
    const auto third = std::ssize(tps) / 3;
    if (third < 4) {
        return {};
    }
    const TpsSummary first = *summarise({tps.begin(), tps.begin() + third}, {});
    const TpsSummary middle = *summarise({tps.begin() + third, tps.end() - third}, {});
    const TpsSummary last = *summarise({tps.end() - third, tps.end()}, {});
    const auto [low, high] = std::ranges::minmax(first, last, {}, &TpsSummary::median);
    // Medians and quartiles pass over stalls, and the middle third tells a drift from a cycle.
    const bool apart = high.median > low.median * 1.15 && high.q1 > low.q3;
    const bool oneWay = middle.median >= low.median * 0.9 && middle.median <= high.median * 1.1;
    if (!apart || !oneWay) {
        return {};
    }
    return fill(Tr::tr("The rate drifted from %1 tps in the first third of the run to %2 in the last, so the average "
                       "depends on the run's length. Warm up for longer, and look for growing tables or other load."),
                first.median, last.median);
}

struct Check {
    const char* code;
    Doubt (*doubt)(const Run&);
};

/// Of two checks with one code, the first that objects is heard.
constexpr std::array checks{
    Check{"debug-output", debugOutput},   Check{"few-threads", saturatedPgbench},
    Check{"few-threads", crowdedThreads}, Check{"small-scale", smallScale},
    Check{"overloaded", missedRate},      Check{"unsteady", driftingRate},
    Check{"short-run", tooShort},         Check{"short-run", noCheckpoint},
    Check{"shared-device", sharedDevice}, Check{"failed-transactions", failedTransactions},
};

/// One warning for each code, with the first few distinct messages.
std::vector<Warning> mergedByCode(const std::vector<Warning>& warnings) {
    constexpr int mostMessages = 3;
    std::vector<Warning> merged;
    std::map<QString, int> messages;
    for (const Warning& warning : warnings) {
        const auto known = std::ranges::find(merged, warning.code, &Warning::code);
        if (known == merged.end()) {
            merged.push_back(warning);
        } else if (!known->message.contains(warning.message) && ++messages[warning.code] < mostMessages) {
            known->message += (known->message.endsWith('.') ? " " : "; ") + warning.message;
        }
    }
    return merged;
}

} // namespace

std::vector<Warning> allWarnings(const Run& run) {
    std::vector<Warning> warnings = mergedByCode(run.warnings);
    if (run.failure || run.origin == Origin::Modelled) {
        return warnings;
    }
    for (const Check& check : checks) {
        if (std::ranges::find(warnings, QString(check.code), &Warning::code) != warnings.end()) {
            continue;
        }
        if (const Doubt message = check.doubt(run)) {
            warnings.push_back({check.code, *message});
        }
    }
    return warnings;
}

} // namespace benchscope
