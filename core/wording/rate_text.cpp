#include "core/wording/rate_text.h"

#include "core/data/text.h"
#include "core/wording/headline.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

QString tpsText(double rate) {
    return metricText(rate, "tps");
}

QString curveClause(const Answer& answer, const RateCurve& curve) {
    const LatencyLimit& limit = answer.rates->limit;
    const QString latency = metricName(limit.metric);
    if (const RateTrial* held = curve.highest()) {
        return fill(curve.firstMiss() ? Tr::tr("%1 stays within %2 up to %3")
                                      : Tr::tr("%1 stays within %2 up to %3, the highest rate that was tried"),
                    latency, durationText(limit.ms), tpsText(held->rate));
    }
    if (const RateTrial* lowest = curve.firstMiss()) {
        return fill(Tr::tr("Even the lowest rate, %1, misses the limit of %2 for the %3"), tpsText(lowest->rate),
                    durationText(limit.ms), latency);
    }
    return Tr::tr("No fixed rate was tried");
}

QString missSentence(const RateTrial& miss, const LatencyLimit& limit) {
    const QString rate = tpsText(miss.rate);
    if (!miss.point.failed.empty() || !miss.worstMs) {
        return fill(Tr::tr("At %1, a run gave no result."), rate);
    }
    if (*miss.worstMs > limit.ms) {
        return fill(Tr::tr("At %1 it reached %2."), rate, durationText(*miss.worstMs));
    }
    return fill(Tr::tr("At %1, only %2 succeeded."), rate, tpsText(miss.point.mean("tps").value_or(0)));
}

} // namespace

QString rateHeadline(const Answer& answer) {
    const std::vector<RateCurve>& curves = answer.rates->curves;
    const QString lead = curveClause(answer, curves.front());
    if (curves.size() == 1) {
        return lead;
    }

    const RateCurve& last = curves.back();
    const QString first = fill(Tr::tr("%1 with %2"), lead, labelIn(answer, curves.front().params));
    const QString other = labelIn(answer, last.params);
    return joinedClauses({first, last.highest()
                                     ? fill(Tr::tr("with %1, up to %2"), other, tpsText(last.highest()->rate))
                                     : fill(Tr::tr("with %1, no rate holds it"), other)});
}

QString rateReason(const Answer& answer, const RateCurve& curve) {
    const LatencyLimit& limit = answer.rates->limit;
    QStringList sentences;
    if (const RateTrial* held = curve.highest()) {
        sentences << fill(
            Tr::tr("At %1 it was at most %2, in %n run(s).", nullptr, pluralCount(std::ssize(held->point.repeats))),
            tpsText(held->rate), durationText(*held->worstMs));
    }
    if (const RateTrial* miss = curve.firstMiss()) {
        sentences << missSentence(*miss, limit);
    }

    const auto capacity = curve.unthrottled.mean("tps");
    if (const auto clients = numberParam(curve.params, param::clients); capacity && clients) {
        sentences << fill(Tr::tr("With no fixed rate, %1 made %2."), sizeText(param::clients, *clients),
                          tpsText(*capacity));
    }
    return about(answer.rates->curves.size() > 1 ? labelIn(answer, curve.params) : QString(),
                 joinedSentences(sentences));
}

Table rateTable(const Answer& answer) {
    const LatencyLimit& limit = answer.rates->limit;
    Table table{.headings = {Tr::tr("series"), param::rate, "tps", fill(Tr::tr("worst %1"), metricTitle(limit.metric)),
                             Tr::tr("runs"), Tr::tr("limit")},
                .dispensable = {Tr::tr("runs")}};

    for (const RateCurve& curve : answer.rates->curves) {
        const auto addRow = [&](const DesignPoint& point, const Cell& rate, std::optional<double> worstMs,
                                const QString& verdict) {
            const auto runs = static_cast<double>(point.allRuns().size());
            table.rows.push_back({labelIn(answer, curve.params), rate, roundedCell(point.mean("tps")),
                                  roundedCell(worstMs), runs, verdict});
        };

        for (const RateTrial& trial : curve.trials) {
            const QString held = &trial == curve.highest() ? Tr::tr("holds; the highest") : Tr::tr("holds");
            addRow(trial.point, trial.rate, trial.worstMs, trial.holds ? held : Tr::tr("missed"));
        }
        if (!curve.unthrottled.allRuns().empty()) {
            addRow(curve.unthrottled, {}, curve.unthrottled.mean(limit.metric), Tr::tr("no fixed rate"));
        }
    }
    table.dropEmptyColumns();
    return table;
}

} // namespace benchscope
