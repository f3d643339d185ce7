#include "core/wording/sweep_text.h"

#include "core/answers/questions.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/fit_text.h"
#include "core/wording/headline.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

Subject farEndOf(const Answer& answer, const Sweep& sweep) {
    const double size = *numberParam(sweep.reach.at, answer.x);
    return {sizeText(answer.x, size), size != 1};
}

/// "256 clients give 12× the average latency of 1 client"
QString endsClause(const Answer& answer, const Sweep& sweep) {
    const double ratio = sweep.reach.ratio->value;
    return changeClause(farEndOf(answer, sweep), {ratio, ratio}, answer.metric, referenceOf(answer, sweep));
}

/// Whether "slower" gives the same figure as the table does. A fifth less tps takes a quarter more time.
bool isSlowdown(const Answer& answer, const Sweep& sweep) {
    return metricOf(answer.metric).unit == "ms" || (answer.metric == "tps" && sweep.reach.magnitude() >= std::log(2));
}

QString slowdownText(const Answer& answer, const Sweep& sweep) {
    const double ratio = sweep.reach.ratio->value;
    return speedText(answer.metric == "tps" ? 1 / ratio : ratio);
}

/// "800 partitions make base 578× slower than a plain table". With no name it is the metric that gets slower.
QString costClause(const Answer& answer, const Sweep& sweep, const QString& name) {
    const Subject size = farEndOf(answer, sweep);
    const bool isTime = isSlowdown(answer, sweep);
    if (!isTime || !size.isPlural) {
        return qualified(withContext(endsClause(answer, sweep), name), sweep.reach);
    }

    const bool isWhole = answer.metric == "tps" || answer.metric == "latency_avg_ms";
    QString what = name.isEmpty() ? Tr::tr("a transaction") : name;
    if (!isWhole) {
        what = withContext(metricName(answer.metric), name);
    } else if (what.back().isDigit()) {
        // The name's number would run into the ratio.
        what = fill(Tr::tr("%1's transactions"), name);
    }
    const QString clause =
        fill(Tr::tr("%1 make %2 %3 than %4"), size.name, what, slowdownText(answer, sweep), referenceOf(answer, sweep));
    return qualified(clause, sweep.reach);
}

/// The line that the budget allows the fewest partitions, and the one that it allows the most.
QString budgetHeadline(const Answer& answer) {
    std::multimap<double, const Sweep*> bySize;
    for (const Sweep& sweep : answer.sweeps) {
        if (sweep.allowance) {
            bySize.emplace(std::min(sweep.allowance->size, sweep.fit.points.back().x), &sweep);
        }
    }

    const auto clauseOf = [&](const Sweep& line) { return budgetClause(line.fit, *answer.budgetMs, *line.allowance); };
    const auto namedClause = [&](const Sweep& line) {
        return about(lineLabel(answer, line.fit), continuing(clauseOf(line)));
    };
    const Sweep& tightest = *bySize.begin()->second;
    const Sweep& roomiest = *bySize.rbegin()->second;
    if (answer.sweeps.size() == 1) {
        return clauseOf(tightest);
    }
    if (bySize.size() == answer.sweeps.size() && clauseOf(tightest) == clauseOf(roomiest)) {
        return about(Tr::tr("In each set-up"), continuing(clauseOf(tightest)));
    }
    return &tightest == &roomiest ? namedClause(tightest)
                                  : joinedClauses({namedClause(tightest), namedClause(roomiest)});
}

QString scalingClause(const Answer& answer, const Sweep& sweep) {
    const auto* scalability = std::get_if<Scalability>(&sweep.fit.law);
    if (scalability == nullptr) {
        return qualified(endsClause(answer, sweep), sweep.reach);
    }

    const QString name = metricName(answer.metric);
    const QString best = figureText(scalability->bestRate);
    const SeriesPoint& first = sweep.fit.points.front();
    const SeriesPoint& last = sweep.fit.points.back();
    const double kept = last.mean() / scalability->bestRate;
    if (scalability->bestClients == first.x) {
        return fill(Tr::tr("%1 does not scale: it is highest with %2 (%3), and loses %4 by %5"), name,
                    sizeText(answer.x, first.x), best, percentText(1 - kept, 0), sizeText(answer.x, last.x));
    }

    const double gain = sweep.reach.ratio->value;
    const QString rise = fill(gain >= 2 ? Tr::tr("%1 that of %2") : Tr::tr("%1 above that of %2"), amountText(gain),
                              referenceOf(answer, sweep));
    const QString knee = sizeText(answer.x, scalability->kneeClients);
    if (scalability->kneeClients == last.x) {
        return fill(Tr::tr("%1 is still rising at %2 (%3, %4)"), name, knee, best, rise);
    }
    if (kept < 0.9) {
        return fill(Tr::tr("%1 peaks at %2 (%3, %4), and loses %5 by %6"), name,
                    sizeText(answer.x, scalability->bestClients), best, rise, percentText(1 - kept, 0),
                    sizeText(answer.x, last.x));
    }
    return fill(Tr::tr("%1 levels off at %2 (at best %3, %4)"), name, knee, best, rise);
}

} // namespace

QString lineLabel(const Answer& answer, const SweepFit& line) {
    return answer.sweeps.size() > 1 ? labelIn(answer, line.series.params) : QString();
}

QString referenceOf(const Answer& answer, const Sweep& sweep) {
    const Params& params = sweep.reach.baseline.front()->params;
    return answer.question == question::partitions && isPlainTable(params)
               ? Tr::tr("a plain table")
               : sizeText(answer.x, sweep.fit.points.front().x);
}

QString costliestHeadline(const Answer& answer) {
    std::vector<Params> lines;
    for (const Sweep& sweep : answer.sweeps) {
        lines.push_back(sweep.fit.series.params);
    }
    const QStringList keys = tellingKeys(lines, answer.design->compared);
    const QString compared = keys.value(0);
    const QStringList context = compared == param::variant ? keys.mid(1) : keys;

    const QString name = compared == param::variant ? textParam(lines.front(), compared).value_or("") : QString();
    const QString cost = costClause(answer, answer.sweeps.front(), name);
    const QString setup = describe(onlyKeys(lines.front(), context));
    for (const Sweep& rival : answer.sweeps | std::views::drop(1) | std::views::reverse) {
        const Params& line = rival.fit.series.params;
        const bool isAlike = onlyKeys(line, keys.mid(1)) == onlyKeys(lines.front(), keys.mid(1)) &&
                             farEndOf(answer, rival).name == farEndOf(answer, answer.sweeps.front()).name &&
                             referenceOf(answer, rival) == referenceOf(answer, answer.sweeps.front());
        if (isAlike && line.contains(compared) && answer.better) {
            QString effect = isSlowdown(answer, rival)
                                 ? slowdownText(answer, rival)
                                 : fill("%1 %2", changeText(rival.reach.ratio->value), metricName(answer.metric));
            if (!rival.reach.showsChange()) {
                effect = Tr::tr("no clear difference");
            }

            const QString rivalName = describe(onlyKeys(line, {compared}));
            // Where the first line is named only in brackets, the second would seem to be set against it.
            if (name.isEmpty()) {
                return fill(Tr::tr("With %1, %2; with %3, %4"), setup, continuing(cost), rivalName, effect);
            }
            return joinedClauses({withContext(cost, setup), listText({rivalName, effect})});
        }
    }
    return withContext(cost, setup);
}

QString partitionsHeadline(const Answer& answer) {
    return answer.hasAllowance() ? budgetHeadline(answer) : costliestHeadline(answer);
}

QString sweepClause(const Answer& answer, const Sweep& sweep) {
    return about(lineLabel(answer, sweep.fit), scalingClause(answer, sweep));
}

QString scalingHeadline(const Answer& answer) {
    const QString clause = sweepClause(answer, answer.sweeps.front());
    const bool isOfMany = answer.sweeps.size() > 2 && answer.better == Better::Higher;
    return isOfMany ? fill(Tr::tr("Best of %1: %2"), answer.sweeps.size(), clause) : clause;
}

} // namespace benchscope
