#include "core/charts/budget_cards.h"

#include "core/analysis/sweep_fit.h"
#include "core/charts/budget.h"
#include "core/charts/extremes.h"
#include "core/charts/lock_panels.h"
#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/models/run_locks.h"
#include "core/wording/fit_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

constexpr std::size_t mostBudgetLines = 6;
/// Late in the palette, so that a supposed server is not taken for one that ran.
constexpr int supposedColour = paletteSize - 2;
const QString budgetMetric = QStringLiteral("latency_avg_ms");

std::vector<Series> partitionSweeps(std::span<const Run> runs) {
    RunRefs partitioned = refsOf(runs);
    std::erase_if(partitioned, [](const Run* run) {
        return !(numberParam(run->params, param::partitions) > 0) || !(metricValue(*run, budgetMetric) > 0);
    });

    std::vector<Series> sweeps = seriesAlong(partitioned, param::partitions);
    std::erase_if(sweeps, [](const Series& series) { return seriesPoints(series, budgetMetric).size() < 2; });
    labelSeries(sweeps);
    return sweeps;
}

const Series& askedSweep(const std::vector<Series>& sweeps, const QString& label) {
    if (const auto named = std::ranges::find(sweeps, label, legendLabel); named != sweeps.end()) {
        return *named;
    }
    return *std::ranges::max_element(sweeps, {}, [](const Series& series) {
        return std::pair(wasMeasured(series.origin), seriesPoints(series, budgetMetric).back().mean());
    });
}

/// The statement of the run that takes the most locks, with the user's choices in place of its own.
StatementCase supposedStatement(const Run& run, const LockChoices& choices) {
    constexpr int versionOfOldRuns = 11;
    const int version = choices.version.value_or(modelledVersion(run).value_or(versionOfOldRuns));
    std::vector<StatementCase> cases;
    for (const RunStatement& statement : runStatements(run, version)) {
        if (statement.model.partitions > 0) {
            cases.push_back(statement.model);
        }
    }
    if (cases.empty()) {
        const double partitions = std::min<double>(*numberParam(run.params, param::partitions), maxModelledPartitions);
        cases.push_back({.version = version, .statement = StatementKind::Select, .partitions = qRound64(partitions)});
    }

    for (StatementCase& one : cases) {
        if (choices.statement && choices.statement != one.statement) {
            one.statement = *choices.statement;
            one.plan = plansUsed(one, settingOf(run, param::queryMode), settingOf(run, param::planCacheMode)).back();
        }
        one.plan = choices.plan.value_or(one.plan);
        one.indexes = choices.indexes.value_or(one.indexes);
        if (choices.maxLocksPerTransaction) {
            one.maxLocksPerTransaction = choices.maxLocksPerTransaction;
        }
    }
    return std::ranges::max(cases, {},
                            [](const StatementCase& one) { return countLocks(one).value_or(LockCount()).relation; });
}

QString fastpathClause(const StatementCase& statement, bool namesVersion) {
    const std::optional<qint64> exit = fastpathExit(statement);
    const QString clause =
        exit ? fill(Tr::tr("locks leave the fast path at %1"), *exit) : Tr::tr("locks stay on the fast path");
    return namesVersion ? fill(Tr::tr("on PostgreSQL %1, %2"), statement.version, clause) : clause;
}

/// The measured points on either side of the budget.
QString limitEvidence(const SweepFit& fit, const BudgetLimit& limit) {
    const auto after = std::ranges::upper_bound(fit.points, limit.size, {}, &SeriesPoint::x);
    const auto pointText = [](const SeriesPoint& point) {
        return fill(Tr::tr("%1 at %2"), durationText(point.mean()), sizeText(param::partitions, point.x));
    };
    if (after == fit.points.begin() || after == fit.points.end()) {
        const SeriesPoint& nearest = after == fit.points.begin() ? fit.points.front() : fit.points.back();
        return fill(Tr::tr("A transaction took %1."), pointText(nearest));
    }

    return fill(limit.fromPoints ? Tr::tr("A transaction took %1, and %2. Nothing was run in between.")
                                 : Tr::tr("A transaction took %1, and %2. A fitted law gives the count in between."),
                pointText(*std::prev(after)), pointText(*after));
}

/// It leaves room to drag the budget past every point, and so stays as it is during a drag.
Range budgetRange(const ChartSpec& chart, double budgetMs) {
    constexpr double room = 2.5;
    std::vector<double> values;
    for (const ChartSeries& line : chart.series) {
        std::ranges::transform(line.points, std::back_inserter(values), &ChartPoint::y);
    }

    const auto [lowest, highest] = std::ranges::minmax(values);
    return {std::min(lowest / room, budgetMs), std::max(highest * room, budgetMs)};
}

void markLimit(ChartSpec& chart, const SweepFit& fit, const BudgetLimit& limit) {
    const double fewest = fit.points.front().x;
    const double within = std::min(limit.size, fit.points.back().x);
    if (within > fewest) {
        chart.bands.push_back({{fewest, within}, Band::Kind::Highlight, Tr::tr("within the budget")});
    }
    if (within >= fewest && limit.firstOver) {
        chart.bands.push_back({{within, *limit.firstOver}, Band::Kind::Neutral, Tr::tr("it runs out in here")});
    }
}

/// The line of `asked` is in front.
Panel budgetLines(std::vector<Series> sweeps, const Series& asked, double budgetMs, ChartOptions options) {
    Panel panel{.subtitle = subtitleOf(sweeps), .leads = true};
    QStringList notes = sourceNotes(sweeps);
    if (sweeps.size() > mostBudgetLines) {
        notes << keepExtremes(sweeps, budgetMetric, mostBudgetLines, {asked.runs.front()});
    }

    options.xScale.reset();
    options.yScale = Scale::Log;
    ChartSpec chart = sweepChart(sweeps, budgetMetric, options);
    chart.y.range = budgetRange(chart, budgetMs);
    for (ChartSeries& line : chart.series) {
        line.baseline = line.label != legendLabel(asked);
    }

    panel.charts = {std::move(chart)};
    markBudget(panel, sweeps, budgetMetric, budgetMs);
    panel.notes = notes + (sweeps.size() > 1 ? panel.notes : QStringList());
    explainDots(panel);
    return panel;
}

QString sweepName(const Series& series, bool isAlone) {
    if (!isAlone) {
        return legendLabel(series);
    }
    return series.origin == Origin::Published ? Tr::tr("Published figures") : QString();
}

int frontColour(const Panel& panel) {
    return std::ranges::find(panel.charts.front().series, false, &ChartSeries::baseline)->colour;
}

} // namespace

std::optional<Figure> budgetCards(std::span<const Run> runs, const BudgetQuestion& question,
                                  const ChartOptions& options) {
    const std::vector<Series> sweeps = partitionSweeps(runs);
    if (sweeps.empty()) {
        return {};
    }
    const Series& asked = askedSweep(sweeps, question.setup);
    const SweepFit fit = *fitSeries(asked, param::partitions, budgetMetric);
    const std::optional<BudgetLimit> limit = budgetLimit(fit, question.budgetMs);
    if (!limit) {
        return {};
    }

    Panel budget = budgetLines(sweeps, asked, question.budgetMs, options);
    const Run& largest = largestRun(asked);
    const bool asRun = question.locks == LockChoices();
    const StatementCase statement = supposedStatement(largest, question.locks);
    Panel locks = lockCard(statement, asRun ? &asked : nullptr, asRun ? frontColour(budget) : supposedColour);
    if (!question.locks.version && !modelledVersion(largest)) {
        locks.notes << Tr::tr("Runs that name no server version are modelled as on PostgreSQL 11.");
    }

    QStringList clauses{budgetClause(fit, question.budgetMs, *limit)};
    if (countLocks(statement) && !(asRun && probeContradictsModel(largest))) {
        clauses << fastpathClause(statement, statement.version != modelledVersion(largest));
    }
    const QString name = sweepName(asked, sweeps.size() == 1);
    const QString headline = joinedClauses(clauses);

    markLimit(budget.charts.front(), fit, *limit);
    budget.topic = Tr::tr("How many partitions can I afford?");
    budget.title = name.isEmpty() ? headline : about(name, continuing(headline));
    budget.why = limitEvidence(fit, *limit);
    if (limit->extrapolated && limit->size > 0) {
        budget.caveat = budgetSentence(fit, question.budgetMs, *limit);
    }
    if (!asRun) {
        budget.caveat = joinedSentences(
            {budget.caveat, Tr::tr("Only the locks follow your choices; the latencies are those of the runs.")});
    }
    return Figure{std::move(budget), std::move(locks)};
}

} // namespace benchscope
