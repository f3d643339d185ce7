#include "core/charts/plan_panel.h"

#include "core/charts/answer_panel.h"
#include "core/charts/sources.h"
#include "core/data/text.h"
#include "core/wording/headline.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

constexpr std::size_t mostPlanRows{60};

QString stepRemark(const PlanStep& step) {
    QStringList parts;
    if (step.partitions > 0) {
        parts << sizeText(param::partitions, step.partitions);
    }
    if (step.removed > 0) {
        parts << fill(Tr::tr("%1 pruned at the start"), step.removed);
    }
    if (!step.wasExecuted) {
        return listText(parts << Tr::tr("never executed"));
    }

    const auto count = [](double value) { return exactNumber(std::round(value)); };
    return listText(parts << fill(Tr::tr("rows %1"), count(step.rows))
                          << fill(Tr::tr("buffers %1"), count(step.buffers)));
}

ChartSpec planChart(std::span<const PlanRow> rows, const PlanStep* PlanRow::* side, const RunRefs& repeats,
                    const Answer& answer) {
    const QueryCosts costs = queryCostsOf(repeats);
    Params own = repeats.front()->params;
    own.erase(param::query);
    ChartSpec chart{.title = labelIn(answer, own), .origin = repeats.front()->origin};
    chart.title = about(chart.title, fill(Tr::tr("planning %1, execution %2"), durationText(costs.planningMs),
                                          durationText(costs.executionMs)));

    constexpr double indent = 0.025;
    constexpr int deepest = 16;
    constexpr double lines = 1.7;
    // The steps that differ stand beside each other, and a shared one waits for both sides.
    int ownRows = 0;
    int otherRows = 0;
    for (const PlanRow& row : rows) {
        if (row.isShared()) {
            ownRows = std::max(ownRows, otherRows);
            otherRows = ownRows + 1;
        }
        const PlanStep* step = row.*side;
        if (step == nullptr) {
            ++otherRows;
            continue;
        }

        const Box::Tone plain = step->wasExecuted ? Box::Tone::Plain : Box::Tone::Faint;
        chart.boxes.push_back({.x = {indent * std::clamp(step->depth, 0, deepest), 1},
                               .rows = {lines * ownRows, lines * (ownRows + 1)},
                               .text = step->name(),
                               .remark = stepRemark(*step),
                               .tone = row.differs() ? Box::Tone::Marked : plain});
        ++ownRows;
    }
    return chart;
}

} // namespace

Panel plansOf(const Answer& ofQueries) {
    const Comparison* contrast = ofQueries.widestContrast();
    const bool hasSides = contrast != nullptr && !contrast->baseline.empty() && !contrast->candidate.empty();
    const RunRefs candidate = hasSides ? contrast->candidate : ofQueries.slowestPoint().repeats;
    const RunRefs baseline = hasSides ? contrast->baseline : candidate;
    const QueryPlan before = planOf(*baseline.front());
    const QueryPlan after = planOf(*candidate.front());
    if (before.empty() || after.empty()) {
        return blankPanel(Tr::tr("Plans"), Tr::tr("These runs came without their plans, which only a study holds."));
    }

    const std::vector<Series> sides{{.origin = baseline.front()->origin, .runs = baseline},
                                    {.origin = candidate.front()->origin, .runs = candidate}};
    const QString query = textParam(candidate.front()->params, param::query).value_or("");
    std::vector<PlanRow> rows = alignedPlans(before, after);
    const bool differs = std::ranges::any_of(rows, &PlanRow::differs);
    Panel panel{
        .title = fill(Tr::tr("The plan of \"%1\""), query), .notes = sourceNotes(sides), .subtitle = subtitleOf(sides)};
    if (hasSides) {
        panel.title = fill(
            differs ? Tr::tr("The plans of \"%1\" differ") : Tr::tr("\"%1\" has the same plan on both sides"), query);
    }
    addToSubtitle(panel, differs ? Tr::tr("the steps that differ are marked") : QString());
    addToSubtitle(panel, Tr::tr("sibling partitions are folded"));

    if (rows.size() > mostPlanRows) {
        panel.notes << fill(Tr::tr("Shows the first %1 of %2 steps."), mostPlanRows, rows.size());
        rows.resize(mostPlanRows);
    }
    if (hasSides) {
        panel.charts.push_back(planChart(rows, &PlanRow::baseline, baseline, ofQueries));
    }
    panel.charts.push_back(planChart(rows, &PlanRow::candidate, candidate, ofQueries));
    return panel;
}

Panel planPanel(std::span<const Run> runs, const ChartOptions& options) {
    const std::vector<Answer> answers = answersOf(runs, askedIn(options));
    const auto answer = std::ranges::find(answers, question::queries, &Answer::question);
    return answer == answers.end() ? blankPanel(Tr::tr("Plans"), Tr::tr("Only the runs of [[queries]] have plans."))
                                   : plansOf(*answer);
}

} // namespace benchscope
