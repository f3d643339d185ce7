#include "core/answers/answer.h"

#include "core/answers/questions.h"
#include "core/data/keys.h"

namespace benchscope {
namespace {

/// The first of `wanted` that a run has; else the first metric that has a direction, or the first of all.
QString metricAmong(const Design& design, const QStringList& wanted) {
    for (const QString& metric : wanted) {
        if (std::ranges::any_of(design.runs, [&](const Run* run) { return metricValue(*run, metric).has_value(); })) {
            return metric;
        }
    }

    QStringList metrics = availableMetrics(design.runs);
    // These say more of how a run was made than of its result.
    std::ranges::stable_partition(metrics, [](const QString& metric) {
        return !QStringList{"latency_stddev_ms", "transactions", "failed", "skipped", "retried", metric::durationS}
                    .contains(metric);
    });
    const auto directed = std::ranges::find_if(
        metrics, [&](const QString& metric) { return metricOf(metric, design.declared).better.has_value(); });
    return directed == metrics.end() ? metrics.value(0, "tps") : *directed;
}

QString usualMetric(const Design& design, const QString& asked) {
    return metricAmong(design, {asked, speedMetric(design.runs), "tps"});
}

Answer blankAnswer(const std::shared_ptr<const Design>& design, const QString& metric) {
    Answer answer{.design = design, .metric = metric, .better = metricOf(metric, design->declared).better};
    std::ranges::copy_if(design->runs, std::back_inserter(answer.runs), [](const Run* run) { return !run->excluded; });
    return answer;
}

/// Whether the factor only names the plain tables, so that the cost of partitions already compares its levels.
bool namesPlainTables(const Design& design, const QString& key) {
    std::map<std::optional<QString>, bool> isPlain;
    for (const DesignPoint& point : design.points) {
        const bool plain = isPlainTable(point.params);
        if (isPlain.try_emplace(textParam(point.params, key), plain).first->second != plain) {
            return false;
        }
    }
    return isPlain.size() == 2 && isPlain.begin()->second != isPlain.rbegin()->second;
}

/// In a grid of settings, no one of them was singled out.
bool wasAskedFor(const Design& design, const Comparisons& comparisons) {
    // Several rivals with no baseline are ranked, unless they are few and were swept.
    const std::size_t mostRivals = isSwept(design.x) ? 5 : 1;
    const bool hasSides = !comparisons.baselineIsByOrder || comparisons.candidates.size() <= mostRivals;
    const bool isSingledOut = !comparisons.baselineIsByOrder || isOfKind(comparisons.by, KnownParam::Kind::Compared) ||
                              (design.compared.size() == 1 && (design.x.isEmpty() || isSwept(design.x)));
    return comparisons.by == design.declared.by || (hasSides && isSingledOut);
}

/// Workloads are nothing to choose between, so their cells have no best.
bool variesWorkload(const Design& design) {
    static const QStringList names{param::script, param::query, "workload", "test", "benchmark"};
    return std::ranges::any_of(design.keys, [](const QString& key) { return names.contains(key); });
}

Answer runAnswer(Answer answer) {
    answer.question = question::run;
    const DesignPoint& point = answer.design->points.front();
    answer.causes = causesOf(point.repeats, {});
    if (const auto slow = slowScriptOf(point.repeats)) {
        answer.causes.insert(answer.causes.begin(), {point.params, *slow});
    }
    return answer;
}

/// Sweeps come first, then what was asked for, then a grid's ranking and its other comparisons.
std::vector<Answer> effectsOf(const Answer& blank, const Asked& asked) {
    const std::shared_ptr<const Design>& design = blank.design;
    if (std::vector<Answer> ofQueries = queriesAnswers(blank); !ofQueries.empty()) {
        return ofQueries;
    }
    if (design->points.size() == 1) {
        return {runAnswer(blank)};
    }
    if (auto dispute = writebackAnswer(blank)) {
        return {std::move(*dispute)};
    }

    std::vector<Answer> answers;
    const auto add = [&](std::optional<Answer> answer) {
        if (answer) {
            answers.push_back(std::move(*answer));
        }
    };
    Answer cost = blankAnswer(design, metricAmong(*design, {asked.metric, "latency_avg_ms", "tps"}));
    cost.budgetMs = asked.budgetMs;
    add(partitionsAnswer(cost));

    QStringList factors = design->compared;
    if (!answers.empty()) {
        factors.removeIf([&](const QString& by) { return namesPlainTables(*design, by); });
    }
    std::vector<Answer> compared = comparisonAnswers(blank, factors);
    const auto unasked = std::ranges::stable_partition(
        compared, [&](const Answer& answer) { return wasAskedFor(*design, *answer.comparisons); });
    auto next = compared.begin();
    if (auto scaling = clientsAnswer(unasked.begin() == next ? blank : *next)) {
        next += scaling->comparisons ? 1 : 0;
        add(std::move(scaling));
    }

    const bool isSwept = !answers.empty();
    std::ranges::move(next, unasked.begin(), std::back_inserter(answers));
    // Two points need a ranking only if nothing else can be said of them.
    const bool isAllSaid =
        !compared.empty() && (design->points.size() == 2 || std::cmp_equal(answers.size(), design->keys.size()));
    if (!isSwept && !isAllSaid && (answers.empty() || !variesWorkload(*design))) {
        add(rankingAnswer(blank));
    }

    const bool hasLead = !answers.empty();
    for (Answer& answer : unasked) {
        answer.isIncidental = hasLead;
        answers.push_back(std::move(answer));
    }
    return answers.empty() ? std::vector{runAnswer(blank)} : answers;
}

/// Tablespaces are tried for their stalls, so even "No stalls" says more than a difference that may be noise.
bool stallsLead(const Answer& stalls, const Answer& first) {
    const bool isNoise = first.comparisons && first.comparisons->by == param::tablespaces &&
                         std::ranges::all_of(first.contrasts, [](const Comparison& point) {
                             return !point.fault && !point.showsChange() && point.verdict == Verdict::Unknown;
                         });
    return isNoise || (stalls.weight > first.weight && !first.dispute);
}

std::vector<Answer> answersOf(const std::shared_ptr<const Design>& design, const Asked& asked,
                              const StallThresholds& thresholds) {
    // The runs of a search were chosen to find one figure, and half of them are overloaded on purpose.
    const Answer blank = blankAnswer(design, usualMetric(*design, asked.metric));
    if (auto rate = rateAnswer(blank, asked)) {
        rate->caveats = caveatsOf(*rate, warningCaveats(*design));
        return {std::move(*rate)};
    }

    std::vector<Answer> answers = effectsOf(blank, asked);
    addHistory(answers, blank);

    auto stalls = stallsAnswer(blankAnswer(design, "tps"), thresholds, asked.stallTps.has_value());
    std::vector<Caveat> warnings = warningCaveats(*design);
    addNoStallSeen(warnings, *design, stalls && stalls->stalls.front().share > 0);
    if (stalls) {
        const bool leads = stallsLead(*stalls, answers.front());
        answers.insert(leads ? answers.begin() : answers.end(), std::move(*stalls));
    }

    for (FurtherQuestion* ask : {checkpointsAnswer, vacuumsAnswer}) {
        if (auto further = ask(blankAnswer(design, "tps"), thresholds)) {
            // An effect that is sure may lead a lone point, but not what was compared.
            const auto isLighter = [&](const Answer& other) {
                return design->points.size() == 1 && other.weight < further->weight;
            };
            const auto place = std::ranges::find_if(answers, isLighter);
            answers.insert(place, std::move(*further));
        }
    }

    for (Answer& answer : answers) {
        answer.caveats = caveatsOf(answer, warnings);
    }
    return answers;
}

} // namespace

const FunctionCause* Answer::functionCause() const {
    const auto found = std::ranges::find_if(
        causes, [](const Cause& cause) { return std::holds_alternative<FunctionCause>(cause.figures); });
    return found == causes.end() ? nullptr : &std::get<FunctionCause>(found->figures);
}

std::vector<Answer> answersOf(std::span<const Run> runs, const Asked& asked) {
    const StallThresholds thresholds(runs, asked.stallTps);
    std::vector<std::vector<Answer>> byDesign;
    for (Design& design : designsOf(runs)) {
        if (!design.points.empty()) {
            byDesign.push_back(answersOf(std::make_shared<const Design>(std::move(design)), asked, thresholds));
        }
    }

    // The user's own measurements come before those of others.
    std::ranges::stable_sort(byDesign, {}, [](const std::vector<Answer>& ofDesign) {
        return std::pair(ofDesign.front().runs.front()->origin, -ofDesign.front().weight);
    });

    std::vector<Answer> answers;
    for (std::vector<Answer>& ofDesign : byDesign) {
        answers.push_back(std::move(ofDesign.front()));
    }
    for (std::vector<Answer>& ofDesign : byDesign) {
        std::ranges::move(ofDesign | std::views::drop(1), std::back_inserter(answers));
    }
    return answers;
}

std::vector<Answer> historyAnswers(std::span<const Run> runs, const QString& along, const QString& metric) {
    std::vector<Answer> answers;
    for (Design& found : designsOf(runs)) {
        const auto design = std::make_shared<const Design>(std::move(found));
        const QString followed = metric.isEmpty() ? usualMetric(*design, {}) : metric;
        if (auto answer = historyAnswer(blankAnswer(design, followed), along)) {
            answer->caveats = caveatsOf(*answer, warningCaveats(*design));
            answers.push_back(std::move(*answer));
        }
    }
    std::ranges::stable_sort(answers, std::greater(), &Answer::weight);
    return answers;
}

Answer answerOf(RunRefs runs, Comparisons comparisons) {
    std::erase_if(runs, [&](const Run* run) {
        const QString experiment = textParam(run->params, param::experiment).value_or("");
        return !run->params.contains(comparisons.by) || comparisons.otherExperiments.contains(experiment);
    });
    const auto design = std::make_shared<const Design>(designOf(runs));

    Answer blank = blankAnswer(design, comparisons.metric);
    Answer answer = comparisonAnswer(std::move(blank), std::move(comparisons));
    answer.caveats = caveatsOf(answer, warningCaveats(*design));
    return answer;
}

} // namespace benchscope
