#include "core/answers/causes.h"

#include "core/analysis/run_facts.h"
#include "core/data/keys.h"
#include "core/models/run_locks.h"

namespace benchscope {
namespace {

constexpr int lastEagerVersion = 11;
/// Less than this explains nothing by itself.
constexpr double leastShare = 0.5;

using Costs = std::map<QString, double>;

std::optional<double> sideMean(const RunRefs& runs, const QString& metric) {
    const std::vector<double> values = metricValues(runs, metric);
    return values.empty() ? std::nullopt : std::optional(pointMean(values));
}

/// The item that adds most to `slow`, with its share of all that is added. Nothing unless that is a large share.
std::optional<std::pair<QString, double>> largestAddition(Costs slow, const Costs& fast) {
    for (const auto& [name, cost] : fast) {
        slow[name] -= cost;
    }

    double added = 0;
    for (const double cost : std::views::values(slow)) {
        added += std::max(cost, 0.0);
    }
    if (!(added > 0)) {
        return {};
    }

    const auto& [name, cost] = *std::ranges::max_element(slow, {}, &Costs::value_type::second);
    return cost >= leastShare * added ? std::optional(std::pair(name, cost / added)) : std::nullopt;
}

/// The seconds that a transaction spends in each state. Empty if they were sampled too briefly to tell.
Costs timeByState(const RunRefs& runs) {
    constexpr double fewestSeconds = 5;
    double seconds = 0;
    for (const Run* run : runs) {
        seconds += run->waits.empty() ? 0 : measuredSeconds(*run).value_or(0);
    }

    const auto tps = sideMean(runs, "tps");
    Costs times = seconds >= fewestSeconds && tps > 0 ? meanWaits(runs) : Costs();
    for (double& time : std::views::values(times)) {
        time /= *tps;
    }
    return times;
}

std::optional<WaitCause> waitCause(const RunRefs& slow, const RunRefs& fast) {
    const Costs ofFast = timeByState(fast);
    const auto found = fast.empty() || !ofFast.empty() ? largestAddition(timeByState(slow), ofFast) : std::nullopt;
    // A backend that waits for a core is still shown as waiting for its client, so that state says too little.
    if (!found || waitClassOf(found->first) == WaitClass::Pgbench) {
        return {};
    }
    return WaitCause{found->first, found->second, !fast.empty()};
}

RunRefs profilesOf(const RunRefs& repeats, const RunRefs& profiled) {
    RunRefs runs = repeats;
    std::ranges::copy_if(profiled, std::back_inserter(runs), [&](const Run* run) {
        return !repeats.empty() && !run->excluded && run->params == repeats.front()->params;
    });
    std::erase_if(runs, [](const Run* run) { return !run->profile; });
    return runs;
}

std::optional<FunctionCause> functionCause(const RunRefs& slow, const RunRefs& fast) {
    if (!(profiledCost(slow) > profiledCost(fast).value_or(HUGE_VAL))) {
        return {};
    }
    const auto profiles = loadProfiles(std::array{fast, slow});
    if (!profiles || !profiles->front().isPerTransaction()) {
        return {};
    }

    const double added = profiles->back().total() - profiles->front().total();
    std::vector<Gap> gaps = functionGaps(profiles->front(), profiles->back());
    std::erase_if(gaps, [](const Gap& gap) { return gap.candidate <= gap.baseline; });
    if (gaps.empty() || !(added > 0)) {
        return {};
    }

    // Noise in a caller can put it just ahead of the function that a patch has added to it.
    const auto isNewAndNearlyAsLarge = [&](const Gap& gap) {
        return gap.baseline == 0 && gap.size() >= 0.75 * gaps.front().size();
    };
    const auto newcomer = std::ranges::find_if(gaps, isNewAndNearlyAsLarge);
    const Gap& gap = newcomer == gaps.end() ? gaps.front() : *newcomer;
    return FunctionCause{gap, std::min(gap.size() / added, 1.0), slow.front()->id, fast.front()->id};
}

std::optional<LockCause> lockCause(const RunRefs& slow, const RunRefs& fast) {
    const auto locks = sideMean(slow, metric::relationLocks);
    const auto otherLocks = sideMean(fast, metric::relationLocks);
    if (!locks || (!fast.empty() && !(otherLocks && *locks >= 2 * *otherLocks))) {
        return {};
    }

    const double shared = *locks - sideMean(slow, metric::fastpathLocks).value_or(*locks);
    return shared > 0 ? std::optional(LockCause{*locks, shared, otherLocks}) : std::nullopt;
}

/// Empty unless they make up the transaction, which the statements of several scripts or of a lagging run do not.
Costs timeByStatement(const RunRefs& runs) {
    if (runs.empty()) {
        return {};
    }

    Costs times;
    double sum = 0;
    for (const QString& metric : statementMetrics(*runs.front())) {
        if (const auto mean = sideMean(runs, metric)) {
            times[metric] = *mean;
            sum += *mean;
        }
    }

    const double whole = sideMean(runs, "latency_avg_ms").value_or(sum);
    return sum >= 0.5 * whole && sum <= 1.25 * whole ? times : Costs();
}

std::optional<StatementCause> statementCause(const RunRefs& slow, const RunRefs& fast) {
    const Costs ofSlow = timeByStatement(slow);
    const Costs ofFast = timeByStatement(fast);
    // The first UPDATE of one script is not that of another.
    const bool areAlike = fast.empty() || std::ranges::equal(std::views::keys(ofSlow), std::views::keys(ofFast));
    const auto found = ofSlow.size() > 1 && areAlike ? largestAddition(ofSlow, ofFast) : std::nullopt;
    if (!found) {
        return {};
    }

    const auto& [metric, share] = *found;
    const Run& run = *slow.front();
    const QString sql = run.statements.at(static_cast<std::size_t>(statementMetrics(run).indexOf(metric))).sql;
    return StatementCause{metric, sql, share, ofSlow.at(metric), sideMean(fast, metric)};
}

/// The statement whose partitions overflow the fast path most.
std::optional<ModelledLocks> worstStatement(const Run& run) {
    const auto version = modelledVersion(run);
    if (!version && !serverVersionOf(run).isEmpty()) {
        return {};
    }

    const bool namesStatements = !run.statements.empty() || !run.provenance.scripts.empty();
    const Run inserting{.params = run.params, .statements = {{.sql = "INSERT"}}};
    std::optional<ModelledLocks> worst;
    for (const RunStatement& statement :
         runStatements(namesStatements ? run : inserting, version.value_or(lastEagerVersion))) {
        const LockCount locks = countLocks(statement.model).value_or(LockCount());
        if (partitionsLocked(statement.model) > 1 && locks.shared() > (worst ? worst->locks.shared() : 0)) {
            worst = ModelledLocks{statement.model, locks, version.has_value(), namesStatements};
        }
    }
    return worst;
}

/// A measurement wins over the model. The server may be a recent one, so an unknown version takes a wide gap.
std::optional<ModelledLocks> modelledLocks(const RunRefs& slow, const RunRefs& fast) {
    const auto worst = sideMean(slow, metric::relationLocks) ? std::nullopt : worstStatement(*slow.front());
    if (!worst) {
        return {};
    }
    if (!worst->isVersionKnown) {
        const bool isWide =
            sideMean(fast, "tps") > 1.5 * sideMean(slow, "tps").value_or(HUGE_VAL) ||
            sideMean(slow, "latency_avg_ms") > 1.5 * sideMean(fast, "latency_avg_ms").value_or(HUGE_VAL);
        return isWide ? worst : std::nullopt;
    }

    const auto other = fast.empty() ? std::nullopt : worstStatement(*fast.front());
    return !other || worst->locks.relation >= 2 * other->locks.relation ? worst : std::nullopt;
}

std::optional<QueryCause> queryCause(const RunRefs& slow, const RunRefs& fast) {
    if (!isTimedQuery(*slow.front())) {
        return {};
    }
    QueryCause cause{queryCostsOf(slow)};
    if (fast.empty() || !isTimedQuery(*fast.front())) {
        return cause;
    }

    cause.other = queryCostsOf(fast);
    const QueryPlan own = planOf(*slow.front());
    const QueryPlan other = planOf(*fast.front());
    if (own.empty() || other.empty()) {
        return cause;
    }

    // How a table is read says more than the steps above that.
    const auto namesTable = [](const PlanRow& row) {
        const PlanStep* step = row.baseline != nullptr ? row.baseline : row.candidate;
        return !step->table.isEmpty();
    };
    std::vector<PlanRow> rows = alignedPlans(other, own);
    std::ranges::stable_partition(rows, namesTable);

    for (const PlanRow& row : rows) {
        if (row.baseline == nullptr) {
            cause.ownSteps << row.candidate->name();
        } else if (row.candidate == nullptr) {
            cause.otherSteps << row.baseline->name();
        }
    }
    cause.ownSteps.removeDuplicates();
    cause.otherSteps.removeDuplicates();
    return cause;
}

} // namespace

QueryCosts queryCostsOf(const RunRefs& repeats) {
    const auto mean = [&](const QString& metric) { return sideMean(repeats, metric).value_or(0); };
    return {.planningMs = mean(metric::planningMs),
            .executionMs = mean(metric::executionMs),
            .buffers = std::round(mean(cost::bufferHits) + mean(cost::bufferReads)),
            .locks = std::round(mean(metric::relationLocks)),
            .scanned = std::round(mean(metric::partitionsScanned)),
            .partitions = std::round(mean(metric::partitionsInAll))};
}

QueryPlan planOf(const Run& run) {
    const auto detail = detailOrEmpty(run);
    const auto text = detail->attachments.find(attachment::plan);
    return text == detail->attachments.end() ? QueryPlan() : planFromText(text->second);
}

std::vector<Cause> causesOf(const RunRefs& slow, const RunRefs& fast, const RunRefs& profiled) {
    std::vector<Cause> causes;
    if (slow.empty()) {
        return causes;
    }
    const auto add = [&](const auto& found) {
        if (found) {
            causes.push_back({slow.front()->params, *found});
        }
    };

    // A share of the time explains more than a count that merely goes with it. That the time goes to the CPU says
    // least.
    const auto wait = waitCause(slow, fast);
    const bool isCpu = wait && waitClassOf(wait->state) == WaitClass::Cpu;
    add(queryCause(slow, fast));
    add(isCpu ? std::nullopt : wait);
    add(functionCause(profilesOf(slow, profiled), profilesOf(fast, profiled)));
    add(statementCause(slow, fast));
    add(lockCause(slow, fast));
    add(isCpu ? wait : std::nullopt);

    // A model of a server that may not have been the one that ran is only a suggestion.
    if (const auto model = modelledLocks(slow, fast)) {
        causes.push_back({slow.front()->params, *model, !model->isVersionKnown});
    }
    return causes;
}

std::vector<Cause> causesOfChange(const Comparison& change, std::optional<Better> better, const RunRefs& profiled) {
    if (!change.showsChange() || !change.ratio || !better) {
        return {};
    }
    const bool candidateIsSlow = (change.ratio->value > 1) == (better == Better::Lower);
    return candidateIsSlow ? causesOf(change.candidate, change.baseline, profiled)
                           : causesOf(change.baseline, change.candidate, profiled);
}

} // namespace benchscope
