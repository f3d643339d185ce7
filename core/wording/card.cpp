#include "core/wording/card.h"

#include "core/data/text.h"
#include "core/models/writeback_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/cost_text.h"
#include "core/wording/cut_text.h"
#include "core/wording/dispute_text.h"
#include "core/wording/fit_text.h"
#include "core/wording/headline.h"
#include "core/wording/history_text.h"
#include "core/wording/origin_text.h"
#include "core/wording/phrases.h"
#include "core/wording/rate_text.h"
#include "core/wording/stall_text.h"
#include "core/wording/suspect_text.h"
#include "core/wording/sweep_text.h"
#include "core/wording/warning_text.h"

namespace benchscope {
namespace {

/// Of lines, candidates or factors. The table has the rest.
constexpr std::size_t mostDetails{6};

QString topicOf(const Answer& answer) {
    const QMap<QString, QString> topics{
        {question::partitions,
         answer.metric == "tps" ? Tr::tr("Throughput by partitions") : Tr::tr("Latency by partitions")},
        {question::clients,
         answer.better == Better::Lower ? Tr::tr("Latency by clients") : Tr::tr("Throughput by clients")},
        {question::stalls, Tr::tr("Per-second tps")},
        {question::comparison,
         fill(Tr::tr("%1 by %2"), metricName(answer.metric), answer.comparisons ? answer.comparisons->by : QString())},
        {question::ranking, Tr::tr("Ranking")},
        {question::run, Tr::tr("Result")},
        {question::checkpoints, Tr::tr("What checkpoints cost")},
        {question::vacuums, Tr::tr("What autovacuums cost")},
        {question::writeback, Tr::tr("What tablespaces cost")},
        {question::history, Tr::tr("History")},
        {question::queries, Tr::tr("Queries")},
        {question::rate, Tr::tr("Highest rate")}};
    const QString topic = topics.value(answer.question, answer.question);
    const QString& experiment = answer.design->experiment;
    return experiment == answer.x || experiment == answer.question ? topic : withContext(topic, experiment);
}

QString sourceOf(const Answer& answer) {
    QStringList credits;
    for (const Run* run : answer.runs) {
        credits << run->provenance.credit;
    }
    credits.removeDuplicates();
    credits.removeAll(QString());
    const QString source = credits.isEmpty() ? QString() : fill(Tr::tr("Source: %1."), joinedClauses(credits));
    return joinedSentences({cutSentence(answer.runs), emulationSentence(answer.runs), source});
}

QString lawSentence(const Answer& answer) {
    return about(lineLabel(answer, *answer.law), fitSentence(*answer.law));
}

/// Only of one run's few stalls.
QString stallTimes(const PointStalls& point) {
    constexpr std::size_t mostTimes = 8;
    const std::vector<Episode>& episodes = point.stalls.episodes;
    if (episodes.size() < 2 || episodes.size() > mostTimes || point.point->repeats.size() > 1) {
        return {};
    }

    QStringList times;
    for (const Episode& episode : episodes) {
        times << withContext(momentText(episode.startS), secondsText(episode.lengthS));
    }
    return fill(Tr::tr("The stalls begin at %1."), listText(times));
}

bool wasWatched(const Answer& answer) {
    return !answer.incidents.empty() && answer.incidents.front().suspects.wasWatched;
}

/// Names the run that the incidents are of, if there are several.
QString runLabel(const Answer& answer) {
    return answer.runs.size() > 1 ? fill(Tr::tr("Run %1"), answer.incidents.front().run->id) : QString();
}

/// The suspects of the few incidents that matter most.
QString suspectsWhy(const Answer& answer) {
    constexpr std::size_t mostTold = 3;
    const Incident* dip = answer.leadingDip();
    if (!wasWatched(answer) || (answer.stalls.front().share == 0 && dip == nullptr)) {
        return {};
    }

    // Stalls come by their weight, and then dips and bursts by their length, as those have no common weight.
    std::vector<Incident> told = answer.incidents;
    std::ranges::stable_sort(told, std::greater(), [&](const Incident& one) {
        const bool isStall = one.kind == Incident::Kind::Stall;
        const bool isLeadingDip = dip != nullptr && dip->fromS == one.fromS;
        return std::tuple(isStall || isLeadingDip, isStall ? one.weight : one.toS - one.fromS);
    });

    // The headline is about the first, with suspects or without.
    std::ranges::stable_partition(told | std::views::drop(1),
                                  [](const Incident& one) { return !one.suspects.isEmpty(); });
    told.resize(std::min(told.size(), mostTold));
    std::ranges::sort(told, {}, [](const Incident& one) { return std::pair(one.kind, one.fromS); });
    return joinedSentences(incidentSentences(told, runLabel(answer)));
}

void addStallDetails(std::vector<Remark>& details, const Answer& answer) {
    const PointStalls& worst = answer.stalls.front();
    const RunRefs& repeats = worst.point->repeats;
    const QString label = labelIn(answer, worst.point->params);
    if (worst.share > 0 && answer.stalls.size() > 1) {
        const QString threshold = metricText(worst.stalls.stallTps, "tps");
        details.push_back({"stalls", fill(Tr::tr("A stall is a rate at or under %1."), threshold)});
    }

    if (wasWatched(answer)) {
        for (const Incident& incident : answer.incidents) {
            details.push_back({"suspects", about(runLabel(answer), incidentSentence(incident)), {}, {incident.run}});
        }
    } else {
        if (answer.weight > 0 && !answer.incidents.empty()) {
            details.push_back({"stalls", Tr::tr("No suspect can be named, as nothing but the load was recorded."),
                               toolOf(*repeats.front()) == Tool::Benchscope
                                   ? QString()
                                   : Tr::tr("Import the server's log, with log_checkpoints and log_lock_waits on, or "
                                            "monitoring such as vmstat -t.")});
        }
        if (const QString times = stallTimes(worst); !times.isEmpty()) {
            details.push_back({"stalls", about(label, times), {}, repeats});
        }
    }

    if (worst.stalls.modes) {
        details.push_back({"stalls", about(label, modesSentence(*worst.stalls.modes)), {}, repeats});
    }
}

void addSweepDetails(std::vector<Remark>& details, const Answer& answer) {
    for (const Sweep& sweep : answer.sweeps | std::views::take(mostDetails)) {
        if (sweep.allowance) {
            const QString sentence = budgetSentence(sweep.fit, *answer.budgetMs, *sweep.allowance);
            details.push_back({"budget", about(lineLabel(answer, sweep.fit), sentence), {}, sweep.fit.series.runs});
        }

        const bool isHeadline = !answer.comparisons && &sweep == &answer.sweeps.front();
        if (answer.question == question::clients && !isHeadline) {
            details.push_back({"scalability", asSentence(sweepClause(answer, sweep)), {}, sweep.fit.series.runs});
        }
    }

    if (answer.law) {
        details.push_back({"growth", lawSentence(answer), {}, answer.law->series.runs});
    }
}

/// Its row in the table says "too noisy" beside an interval that lies wholly on one side of 1.
bool losesVerdictToCorrection(const Comparison& point) {
    const auto interval = point.moreRepeats && point.ratio ? point.ratio->interval95() : std::nullopt;
    return interval && !point.showsChange() && (interval->low > 1 || interval->high < 1);
}

std::vector<Remark> detailsOf(const Answer& answer) {
    std::vector<Remark> details = historyDetails(answer);
    addSweepDetails(details, answer);
    if (const auto& all = answer.comparisons) {
        const auto leading = leadingCandidates(*all);
        for (const Candidate& candidate : all->candidates | std::views::take(mostDetails)) {
            if (std::ranges::count(leading, &candidate) == 0) {
                details.push_back({"comparison", asSentence(comparisonHeadline(*all, candidate))});
            }
        }
    }
    for (const Lever& lever : answer.levers | std::views::drop(1) | std::views::take(mostDetails)) {
        details.push_back({"comparison", asSentence(leverClause(answer, lever))});
    }

    if (!answer.stalls.empty()) {
        addStallDetails(details, answer);
    }
    if (answer.cost) {
        std::ranges::move(costDetails(*answer.cost, answer.stallTps), std::back_inserter(details));
    }
    if (answer.rates) {
        for (const RateCurve& curve : answer.rates->curves | std::views::drop(1) | std::views::take(mostDetails)) {
            details.push_back({"rate", rateReason(answer, curve)});
        }
    }
    if (answer.dispute) {
        details.push_back({"model", calibrationNotes(answer.dispute->calibration).first()});
    }
    if (answer.question == question::run && answer.runs.size() == 1) {
        std::ranges::move(briefSpells(*answer.runs.front()), std::back_inserter(details));
    }

    if (std::ranges::any_of(answer.contrasts, losesVerdictToCorrection)) {
        details.push_back({"comparison", Tr::tr("A verdict allows for the number of points; an interval does not.")});
    }
    return details;
}

void addCauses(Card& card, const Answer& answer) {
    std::optional<Params> namedPoint;
    for (Cause cause : answer.causes) {
        // A wait says where the time passes, and a function still says what the server does.
        const bool isWhy =
            (card.why.isEmpty() && !cause.isAside) || std::holds_alternative<FunctionCause>(cause.figures);
        if (isWhy && cause.at == namedPoint) {
            cause.at.clear();
        }

        card.causes.push_back(remarkOf(answer, cause));
        if (isWhy) {
            card.why = joinedSentences({card.why, card.causes.back().text});
            namedPoint = cause.at;
        }
    }
}

} // namespace

Card cardOf(const Answer& answer) {
    Card card{.topic = topicOf(answer),
              .headline = headlineOf(answer),
              .source = sourceOf(answer),
              .table = pointTable(answer),
              .details = detailsOf(answer)};

    if (answer.dispute) {
        card.why = disputeReason(*answer.dispute);
    } else if (answer.question == question::history) {
        card.why = historyReason(answer);
    } else if (answer.rates) {
        card.why = rateReason(answer, answer.rates->curves.front());
    }
    addCauses(card, answer);

    // The causes explain a cost that a budget's headline does not state.
    if (answer.hasAllowance()) {
        card.why = joinedSentences({asSentence(costliestHeadline(answer)), card.why});
    }

    // How the cost grows is half of the answer to why it is so large.
    if (answer.law && answer.question == question::partitions) {
        card.why = joinedSentences({card.why, lawSentence(answer)});
    }

    // What coincided in one run adds little to a cause that holds over several.
    if (answer.cost) {
        card.why = joinedSentences({card.why, costEvidence(*answer.cost)});
    } else if (card.why.isEmpty() || answer.runs.size() == 1) {
        card.why = joinedSentences({card.why, suspectsWhy(answer)});
    }

    for (const Caveat& caveat : answer.caveats) {
        card.caveats.push_back(remarkOf(answer, caveat));
    }
    if (!card.caveats.empty()) {
        card.caveat = card.caveats.front().text;
        card.advice = card.caveats.front().advice;
    }
    return card;
}

QString shownCaveat(const Card& card) {
    return joinedSentences({card.caveat, QString(card.advice).remove("--set ")});
}

} // namespace benchscope
