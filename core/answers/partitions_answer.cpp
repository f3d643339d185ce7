#include "core/answers/questions.h"

#include <set>

namespace benchscope {
namespace {

/// Finds the plain table that a partitioned one is to be set against.
class PlainTables {
public:
    PlainTables(const Design& design, const QString& metric) {
        std::map<QString, std::set<ParamValue>> ofPartitioned;
        std::vector<const DesignPoint*> plain;
        for (const DesignPoint& point : design.points) {
            if (!isPlainTable(point.params)) {
                for (const auto& [key, value] : point.params) {
                    ofPartitioned[key].insert(value);
                }
            } else if (point.mean(metric)) {
                plain.push_back(&point);
            }
        }

        // A level that only plain tables have, such as "unpartitioned", names them. A load always has to agree.
        for (const DesignPoint* point : plain) {
            for (const auto& [key, value] : point->params) {
                const bool isLoad = isOfKind(key, KnownParam::Kind::Load) && !ofPartitioned[key].empty();
                if (!isOfKind(key, KnownParam::Kind::Size) && (isLoad || ofPartitioned[key].contains(value))) {
                    m_sharedKeys.insert(key);
                }
            }
        }
        for (const DesignPoint* point : plain) {
            m_byPlace[placeOf(point->params)].push_back(point);
        }
    }

    /// Null if there is none of its size.
    [[nodiscard]] const DesignPoint* beside(const Params& params) const {
        const auto alike = m_byPlace.find(placeOf(params));
        if (alike == m_byPlace.end()) {
            return nullptr;
        }

        const auto scale = numberParam(params, param::scale);
        const auto size = scale ? scale : numberParam(params, param::partitions);
        for (const DesignPoint* point : alike->second) {
            if (numberParam(point->params, param::scale).value_or(*size) == size) {
                return point;
            }
        }
        return !scale && alike->second.size() == 1 ? alike->second.front() : nullptr;
    }

private:
    [[nodiscard]] Params placeOf(Params params) const {
        std::erase_if(params, [&](const auto& entry) { return !m_sharedKeys.contains(entry.first); });
        return params;
    }

    std::set<QString> m_sharedKeys;
    std::map<Params, std::vector<const DesignPoint*>> m_byPlace;
};

/// Against plain tables if the most partitions have one, and else against the fewest partitions.
std::vector<Match> matchesOf(const SweepFit& fit, const PlainTables& plainTables) {
    const auto paramsOf = [](const SeriesPoint& point) { return point.runs.front()->params; };
    const bool hasPlain = plainTables.beside(paramsOf(fit.points.back())) != nullptr;

    std::vector<Match> matches;
    for (const SeriesPoint& point : fit.points) {
        if (const DesignPoint* plain = hasPlain ? plainTables.beside(paramsOf(point)) : nullptr) {
            RunRefs baseline = plain->repeats;
            std::erase_if(baseline, [&](const Run* run) { return !metricValue(*run, fit.metric); });
            matches.push_back({paramsOf(point), baseline, point.runs});
        } else if (!hasPlain && &point != &fit.points.front()) {
            matches.push_back({paramsOf(point), fit.points.front().runs, point.runs});
        }
    }
    return matches;
}

/// Above 0 where partitions make it worse.
double slowdown(const Comparison& reach, std::optional<Better> better) {
    const double rise = reach.ratio ? std::log(reach.ratio->value) : 0;
    return better == Better::Higher ? -rise : rise;
}

/// That of the statement which carries the change, if one does.
std::optional<SweepFit> lawOf(const Answer& answer) {
    QString metric = answer.metric;
    for (const Cause& cause : answer.causes) {
        if (const auto* statement = std::get_if<StatementCause>(&cause.figures)) {
            metric = statement->metric;
        }
    }
    const auto fit = fitSeries(answer.sweeps.front().fit.series, answer.x, metric);
    return fit && carriesLaw(*fit) ? fit : std::nullopt;
}

} // namespace

bool Answer::hasAllowance() const {
    return std::ranges::any_of(sweeps, [](const Sweep& sweep) { return sweep.allowance.has_value(); });
}

bool isPlainTable(const Params& params) {
    return !(numberParam(params, param::partitions) > 0);
}

std::optional<Answer> partitionsAnswer(Answer answer) {
    RunRefs partitioned = answer.runs;
    std::erase_if(partitioned, [](const Run* run) { return isPlainTable(run->params); });
    const PlainTables plainTables(*answer.design, answer.metric);

    std::vector<Match> matches;
    std::vector<std::size_t> lastMatches;
    for (const Series& series : seriesAlong(partitioned, param::partitions)) {
        const auto fit = fitSeries(series, param::partitions, answer.metric);
        const std::vector<Match> own = fit ? matchesOf(*fit, plainTables) : std::vector<Match>();
        if (!own.empty()) {
            std::ranges::copy(own, std::back_inserter(matches));
            lastMatches.push_back(matches.size() - 1);
            const bool hasBudget = answer.budgetMs && metricOf(answer.metric).unit == "ms";
            answer.sweeps.push_back(
                {.fit = *fit, .allowance = hasBudget ? budgetLimit(*fit, *answer.budgetMs) : std::nullopt});
        }
    }

    answer.contrasts = compareMatches(matches, {.key = answer.metric, .better = answer.better});
    for (std::size_t index = 0; index < lastMatches.size(); ++index) {
        answer.sweeps[index].reach = answer.contrasts[lastMatches[index]];
    }
    std::erase_if(answer.sweeps, [](const Sweep& sweep) { return !sweep.reach.ratio; });
    if (answer.sweeps.empty()) {
        return {};
    }

    std::ranges::stable_sort(answer.sweeps, std::greater(),
                             [&](const Sweep& sweep) { return slowdown(sweep.reach, answer.better); });
    answer.question = question::partitions;
    answer.x = param::partitions;
    answer.weight = answer.sweeps.front().reach.magnitude();
    answer.causes = causesOfChange(answer.sweeps.front().reach, answer.better, answer.design->profiled);
    answer.law = lawOf(answer);
    return answer;
}

} // namespace benchscope
