#include "core/wording/headline.h"

#include "core/answers/questions.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/cost_text.h"
#include "core/wording/dispute_text.h"
#include "core/wording/history_text.h"
#include "core/wording/phrases.h"
#include "core/wording/query_text.h"
#include "core/wording/rate_text.h"
#include "core/wording/sweep_text.h"

namespace benchscope {
namespace {

/// A point of several. One that lacks what the others have is named for that.
Subject pointSubject(const Answer& answer, const Params& params) {
    const Params own = onlyKeys(params, answer.design->keys);
    return own.empty() ? Subject{fill(Tr::tr("no %1"), answer.design->keys.value(0))} : subjectOf(own);
}

QString rankingHeadline(const Answer& answer) {
    if (const auto& limit = answer.saturation) {
        return fill(Tr::tr("Keeps up with a rate of %1 (%2 %3), and saturates near %4"),
                    metricText(limit->keptRate, "tps"), metricName(answer.metric),
                    metricText(limit->keptValue, answer.metric), metricText(limit->highestTps, "tps"));
    }

    const Comparison& ends = answer.contrasts.back();
    const Subject best = pointSubject(answer, ends.baseline.front()->params);
    const Subject worst = pointSubject(answer, ends.candidate.front()->params);
    const double ratio = ends.ratio.value_or(Ratio()).value;

    const QStringList& keys = answer.design->keys;
    if (keys.size() == 1 && isSwept(keys.first())) {
        return qualified(changeClause(worst, {ratio, ratio}, answer.metric, best.name), ends);
    }

    const std::size_t cells = answer.contrasts.size() + 1;
    QString clause = changeClause(best, {1 / ratio, 1 / ratio}, answer.metric, worst.name);
    if (answer.levers.size() > 1) {
        const Lever& lever = answer.levers.front();
        const QString effect = changeClause({lever.best}, lever.ratios, answer.metric, lever.worst);
        const QString figure = metricText(ends.ratio.value_or(Ratio()).baselineMean, answer.metric);
        clause = fill(answer.better ? Tr::tr("%1 matters most: %2. Best: %3 (%4)")
                                    : Tr::tr("%1 matters most: %2. Highest: %3 (%4)"),
                      lever.key, effect, best.name, figure);
        if (lever.interacts()) {
            clause = fill(Tr::tr("The settings interact. %1"), clause);
        }
    } else if (cells > 2) {
        clause = fill(answer.better ? Tr::tr("Best of %1: %2") : Tr::tr("Highest of %1: %2"), cells, clause);
    }
    return std::ranges::any_of(answer.contrasts, &Comparison::showsChange) ? clause : qualified(clause, ends);
}

/// Whether its stalls are better told one by one than as a share.
bool hasRareStalls(const PointStalls& point) {
    constexpr std::size_t fewStalls = 5;
    const std::size_t count = point.stalls.episodes.size();
    // A count over several runs says little of a point that is stalled for much of each.
    const bool areFew = count <= fewStalls && (point.point->repeats.size() == 1 || point.share < 0.1);
    return count > 0 && (areFew || point.share < 0.02 || point.stalls.rhythm());
}

QString stallsClause(const PointStalls& point) {
    const Stalls& stalls = point.stalls;
    if (!hasRareStalls(point)) {
        return fill(Tr::tr("%1 of the time is stalled"), shareText(point.share));
    }
    if (const auto rhythm = stalls.rhythm()) {
        return fill(Tr::tr("A stall of %1 every %2"), secondsText(rhythm->lengthS), secondsText(rhythm->periodS));
    }

    double totalS = 0;
    for (const Episode& episode : stalls.episodes) {
        totalS += episode.lengthS;
    }

    const QString length = secondsText(stalls.longest().lengthS);
    return stalls.episodes.size() == 1
               ? fill(Tr::tr("One stall of %1 (%2 into the run)"), length, momentText(stalls.longest().startS))
               : fill(Tr::tr("%1 stalls of up to %2, %3 in all"), stalls.episodes.size(), length, secondsText(totalS));
}

QString stallsHeadline(const Answer& answer) {
    const PointStalls& worst = answer.stalls.front();
    const PointStalls& best = answer.stalls.back();
    if (const Incident* dip = answer.leadingDip()) {
        return fill(Tr::tr("No stalls, but a dip of %1 (%2 into the run): tps falls from %3 to %4"),
                    secondsText(dip->toS - dip->fromS), momentText(dip->fromS), figureText(dip->usualTps),
                    figureText(dip->tps));
    }
    if (worst.share == 0) {
        const double lowest = std::ranges::min(answer.stalls, {}, &PointStalls::lowestTps).lowestTps;
        const auto wasRun = [](const DesignPoint& point) { return !point.repeats.empty(); };
        if (const auto points = std::ranges::count_if(answer.design->points, wasRun);
            points > std::ssize(answer.stalls)) {
            return fill(Tr::tr("No stalls at %1 of %2 points; the rest is too slow or short to tell"),
                        answer.stalls.size(), points);
        }
        return answer.stalls.size() == 1
                   ? fill(Tr::tr("No stalls: the rate never falls under %1"), metricText(lowest, "tps"))
                   : fill(Tr::tr("No stalls at any point: the rate never falls under %1"), metricText(lowest, "tps"));
    }

    const QString what = stallsClause(worst);
    if (answer.stalls.size() > 1) {
        const QString other = hasRareStalls(worst) ? continuing(stallsClause(best)) : shareText(best.share);
        return fill(Tr::tr("%1 with %2, against %3 with %4"), what, pointSubject(answer, worst.point->params).name,
                    best.share == 0 ? Tr::tr("no stall") : other, pointSubject(answer, best.point->params).name);
    }

    QString clause;
    if (hasRareStalls(worst)) {
        const QString pattern = worst.stalls.episodes.size() == 1 ? Tr::tr("%1: tps falls from %2 to %3")
                                                                  : Tr::tr("%1: tps falls from %2 to as low as %3");
        clause = fill(pattern, what, figureText(worst.medianTps), figureText(worst.lowestTps));
    } else {
        clause = fill(Tr::tr("%1, at or under %2"), what, metricText(worst.stalls.stallTps, "tps"));
    }
    return withContext(clause, labelIn(answer, worst.point->params));
}

QString runHeadline(const Answer& answer) {
    const DesignPoint& point = answer.design->points.front();
    if (point.repeats.empty()) {
        return Tr::tr("No run has a result");
    }

    QStringList metrics{"tps", "latency_avg_ms", "p99_ms", answer.metric};
    metrics.removeDuplicates();
    QStringList figures;
    for (const QString& metric : metrics) {
        if (const auto mean = point.mean(metric)) {
            const QString figure = metricText(*mean, metric);
            figures << (metric == "tps" ? figure : fill("%1 %2", metricName(metric), figure));
        }
    }
    if (const double lost = lostShare(*point.repeats.front()); lost > 0) {
        figures << fill(Tr::tr("%1 failed or skipped"), shareText(lost));
    }

    const auto late = point.mean(metric::late);
    const auto limit = textParam(point.params, param::latencyLimit);
    if (const auto transactions = point.mean("transactions"); late && limit && transactions > 0) {
        figures << fill(Tr::tr("%1 over the limit of %2"), shareText(*late / *transactions), *limit);
    }

    const QStringList context{param::variant, param::clients, param::rate};
    return figures.isEmpty()
               ? Tr::tr("No run has a result")
               : withContext(listText(figures), describe(onlyKeys(point.params, context + answer.design->keys)));
}

} // namespace

std::vector<const Candidate*> leadingCandidates(const Comparisons& all) {
    const auto rises = [](const Candidate& candidate) {
        const Comparison& widest = *std::ranges::max_element(candidate.comparisons, {}, &Comparison::magnitude);
        return widest.ratio && widest.ratio->value > 1;
    };

    const Candidate& first = all.candidates.front();
    for (const Candidate& other : all.candidates | std::views::drop(1)) {
        const bool isTelling = !other.hasInterval() || std::ranges::any_of(other.comparisons, &Comparison::showsChange);
        if (isTelling && (all.candidates.size() == 2 || rises(other) != rises(first))) {
            return {&first, &other};
        }
    }
    return {&first};
}

QString labelIn(const Answer& answer, const Params& params) {
    Params own = onlyKeys(params, answer.design->keys);
    // Beside its partitions, a lone line's name only says that it has some.
    if (answer.question == question::partitions && answer.sweeps.size() == 1) {
        own = onlyKeys(own, {answer.x});
    }

    const auto variant = own.extract(param::variant);
    return variant ? withContext(toText(variant.mapped()), describe(own)) : describe(own);
}

QString leverClause(const Answer& answer, const Lever& lever) {
    return changeClause(subjectOf({{lever.key, lever.best}}), lever.ratios, answer.metric,
                        sideText(lever.key, lever.worst));
}

QString headlineOf(const Answer& answer) {
    if (answer.comparisons && answer.question != question::queries) {
        return comparisonHeadline(*answer.comparisons, leadingCandidates(*answer.comparisons));
    }

    if (answer.cost) {
        const QString point = describe(onlyKeys(answer.runs.front()->params, answer.design->keys));
        return withContext(costHeadline(*answer.cost), point);
    }

    if (answer.dispute) {
        return qualified(disputeHeadline(*answer.dispute), answer.contrasts.back());
    }

    static const QMap<QString, QString (*)(const Answer&)> ownHeadlines{{question::partitions, partitionsHeadline},
                                                                        {question::clients, scalingHeadline},
                                                                        {question::stalls, stallsHeadline},
                                                                        {question::queries, queriesHeadline},
                                                                        {question::rate, rateHeadline},
                                                                        {question::history, historyHeadline}};
    const auto byFigures = answer.contrasts.empty() ? runHeadline : rankingHeadline;
    return ownHeadlines.value(answer.question, byFigures)(answer);
}

} // namespace benchscope
