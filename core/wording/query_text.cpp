#include "core/wording/query_text.h"

#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/headline.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

/// "by_day", or "by_day (800 partitions)" where more than the query tells the points apart.
QString queryName(const Answer& answer, const Params& params) {
    Params context = onlyKeys(params, answer.design->keys);
    context.erase(param::query);
    if (answer.comparisons) {
        context.erase(answer.comparisons->by);
    }

    return withContext(textParam(params, param::query).value_or(""), describe(context));
}

QString faultClause(const Answer& answer, const Comparison& point) {
    const Comparisons& all = *answer.comparisons;
    const QString name = queryName(answer, point.at);
    QStringList sides;
    for (const Run* run : point.failed) {
        sides << sideText(all.by, textParam(run->params, all.by).value_or(""));
    }
    sides.removeDuplicates();

    if (sides.size() > 1) {
        return fill(Tr::tr("%1 failed on both sides"), name);
    }
    return sides.isEmpty() ? about(name, verdictText(point)) : fill(Tr::tr("%1 failed with %2"), name, sides.first());
}

QString changedQueriesHeadline(const Answer& answer) {
    constexpr qsizetype mostNamed = 3;
    const Comparisons& all = *answer.comparisons;
    std::vector<Comparison> points = all.candidates.front().comparisons;
    std::ranges::stable_sort(points, std::greater(), &Comparison::magnitude);

    QStringList clauses;
    int unchanged = 0;
    QStringList faults;
    for (const Comparison& point : points) {
        if (point.fault || !point.ratio) {
            faults << faultClause(answer, point);
            continue;
        }
        if (!point.showsChange()) {
            ++unchanged;
            continue;
        }

        const QString name = queryName(answer, point.candidate.front()->params);
        const QString speed = speedText(point.ratio->value);
        if (clauses.isEmpty()) {
            const QString candidate = sideText(all.by, all.candidates.front().value);
            const QString baseline = sideText(all.by, all.baseline);
            clauses << fill(Tr::tr("%1 is %2 with %3 than with %4"), name, speed, candidate, baseline);
        } else {
            clauses << listText({name, speed});
        }
    }

    clauses = faults + clauses;
    if (clauses.size() > mostNamed) {
        const QString more = Tr::tr("%n more change(s)", nullptr, static_cast<int>(clauses.size() - mostNamed));
        clauses.resize(mostNamed);
        clauses << more;
    } else if (unchanged > 0) {
        clauses << Tr::tr("no clear change in %n other(s)", nullptr, unchanged);
    }
    return joinedClauses(clauses);
}

QString slowestQueryHeadline(const Answer& answer) {
    std::multimap<double, QString> byTime;
    for (const DesignPoint& point : answer.design->points) {
        if (const auto mean = point.mean(answer.metric)) {
            byTime.emplace(*mean, queryName(answer, point.params));
        }
    }

    const auto& [longest, slowest] = *byTime.rbegin();
    const auto& [shortest, fastest] = *byTime.begin();
    if (byTime.size() == 1) {
        return fill(Tr::tr("%1 takes %2"), slowest, metricText(longest, answer.metric));
    }
    return fill(Tr::tr("%1 is the slowest of %2: it takes %3, against %4 for %5"), slowest, byTime.size(),
                metricText(longest, answer.metric), metricText(shortest, answer.metric), fastest);
}

QString stepsSentence(const QueryCause& cause) {
    constexpr qsizetype mostSteps = 2;
    const auto listed = [](const QStringList& steps) {
        const QString more = fill(Tr::tr("and %1 more"), steps.size() - mostSteps);
        return listText(steps.mid(0, mostSteps)) + (steps.size() > mostSteps ? u' ' + more : QString());
    };

    if (cause.ownSteps.isEmpty()) {
        return cause.otherSteps.isEmpty() ? QString() : fill(Tr::tr("Its plan lacks %1."), listed(cause.otherSteps));
    }
    return cause.otherSteps.isEmpty()
               ? fill(Tr::tr("Its plan adds %1."), listed(cause.ownSteps))
               : fill(Tr::tr("Its plan has %1 in place of %2."), listed(cause.ownSteps), listed(cause.otherSteps));
}

} // namespace

QString queriesHeadline(const Answer& answer) {
    if (!answer.comparisons) {
        return slowestQueryHeadline(answer);
    }

    const Comparisons& all = *answer.comparisons;
    const std::vector<Comparison>& points = all.candidates.front().comparisons;
    const bool hasNews =
        std::ranges::any_of(points, [](const Comparison& point) { return point.fault || point.showsChange(); });
    if (hasNews && all.by != param::query && metricOf(all.metric).unit == "ms") {
        return changedQueriesHeadline(answer);
    }
    return comparisonHeadline(all, leadingCandidates(all));
}

QString querySentences(const QueryCause& cause) {
    const QueryCosts& own = cause.own;
    if (!cause.other) {
        QStringList sentences{fill(Tr::tr("Planning takes %1 and execution %2."), durationText(own.planningMs),
                                   durationText(own.executionMs))};
        if (own.partitions > 0) {
            sentences << fill(Tr::tr("It scans %1 of %2 partitions."), own.scanned, own.partitions);
        }
        return joinedSentences(sentences);
    }

    const QueryCosts& other = *cause.other;
    const bool isPlanning = own.planningMs - other.planningMs > own.executionMs - other.executionMs;
    const auto time = isPlanning ? &QueryCosts::planningMs : &QueryCosts::executionMs;
    QStringList sentences{
        fill(isPlanning ? Tr::tr("Planning takes %1, against %2.") : Tr::tr("Execution takes %1, against %2."),
             durationText(own.*time), durationText(other.*time))};
    if (own.scanned != other.scanned || own.partitions != other.partitions) {
        sentences << fill(Tr::tr("It scans %1 of %2 partitions, against %3 of %4."), own.scanned, own.partitions,
                          other.scanned, other.partitions);
    }
    return joinedSentences(sentences << stepsSentence(cause));
}

Table queryTable(const Answer& answer) {
    QStringList keys = QStringList{param::query} + answer.design->keys;
    keys.removeDuplicates();
    const QString latency = Tr::tr("latency (ms)");
    // One column names a row, so that each part of a table that is folded has it.
    Table table{.headings = {listText(keys), latency, Tr::tr("planning (ms)"), Tr::tr("execution (ms)"),
                             Tr::tr("buffers"), Tr::tr("locks"), Tr::tr("scanned")},
                .dispensable = answer.comparisons ? QStringList{latency} : QStringList()};

    std::vector<DesignPoint> points = answer.design->points;
    for (const QString& key : keys | std::views::reverse) {
        const Factor factor = factorOf(answer.runs, key);
        std::ranges::stable_sort(points, {}, [&](const DesignPoint& point) { return factor.positionOf(point.params); });
    }

    for (const DesignPoint& point : points) {
        QStringList levels;
        for (const QString& key : keys) {
            levels << textParam(point.params, key).value_or("-");
        }
        std::vector<Cell>& row = table.rows.emplace_back(std::vector<Cell>{listText(levels)});
        if (point.repeats.empty()) {
            row.emplace_back(Tr::tr("failed"));
            row.resize(static_cast<std::size_t>(table.headings.size()));
            continue;
        }

        const QueryCosts costs = queryCostsOf(point.repeats);
        const RoundedCell scanned{costs.scanned, fill(Tr::tr("%1 of %2"), costs.scanned, costs.partitions)};
        row.insert(row.end(), {roundedCell(point.mean("latency_avg_ms")), roundedCell(costs.planningMs),
                               roundedCell(costs.executionMs), costs.buffers, costs.locks,
                               costs.partitions > 0 ? Cell(scanned) : Cell()});
    }
    table.dropEmptyColumns();
    return table;
}

QString planName(PlanKind plan) {
    return QStringList{Tr::tr("unprepared"), Tr::tr("custom plan"), Tr::tr("generic, built"), Tr::tr("generic, reused")}
        .at(static_cast<int>(plan));
}

} // namespace benchscope
