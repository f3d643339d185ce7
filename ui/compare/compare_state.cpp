#include "ui/compare/compare_state.h"

#include "core/analysis/choices.h"
#include "core/analysis/comparison_survey.h"
#include "core/charts/catalogue.h"
#include "core/charts/ratio_chart.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/report/comparison_report.h"

namespace benchscope {
namespace {

Offer offerOf(const QStringList& items, const QString& picked, const QString& usual = {}) {
    return {items, items.contains(picked) ? picked : items.contains(usual) ? usual : items.value(0)};
}

/// By default the first experiment that holds a comparison.
Offer experimentsOf(const Runs& runs, const QString& picked) {
    const QStringList names = experimentChoices(runs);
    const auto surveys = names.size() > 2 ? surveyComparisons(runs) : std::vector<ExperimentComparisons>();
    if (surveys.empty()) {
        return offerOf(names, picked);
    }
    const qint64 id = surveys.front().comparisons.candidates.front().comparisons.front().runIds().front();
    return offerOf(names, picked, experimentName(*std::ranges::find(runs, id, &Run::id)));
}

void addResult(CompareState& state, const Comparisons& all, const Runs& runs, const SeriesStyles& styles) {
    state.figure = {{.title = Tr::tr("Ratio to the baseline"),
                     .charts = {ratioChart(all, runs, styles)},
                     .notes = ratioNotes({&all, 1}, runs)}};
    state.verdicts = comparisonTable(all);
    state.differences = differenceTable(all);
    state.remarks = comparisonRemarks(all);
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            state.rowRuns.push_back(point.runIds());
        }
    }
}

} // namespace

QString experimentName(const Run& run) {
    const QString& credit = run.provenance.credit;
    return textParam(run.params, param::experiment).value_or(credit.isEmpty() ? Tr::tr("imported runs") : credit);
}

QStringList experimentChoices(const Runs& runs) {
    QStringList names{Tr::tr("all checked runs")};
    std::ranges::transform(runs, std::back_inserter(names), experimentName);
    names.removeDuplicates();
    return names;
}

CompareState compareState(const Snapshot& snapshot, const ComparePicks& picks) {
    Runs runs = snapshot.shown();
    CompareState state{.experiments = experimentsOf(runs, picks.experiment)};
    if (state.experiments.current != state.experiments.items.first()) {
        std::erase_if(runs, [&](const Run& run) { return experimentName(run) != state.experiments.current; });
    }
    const auto surveys = surveyComparisons(runs);
    state.parameters =
        offerOf(varyingParams(runs), picks.by, surveys.empty() ? QString() : surveys.front().comparisons.by);
    state.metrics = offerOf(availableMetrics(runs), picks.metric);
    if (state.parameters.items.isEmpty()) {
        state.figure =
            messageFigure(Tr::tr("Check runs that differ in a parameter, such as the variant, to compare them."));
        return state;
    }
    const QStringList values = valuesOf(runs, state.parameters.current);
    state.baselines = offerOf(values, picks.baseline, defaultBaseline(values));
    const auto all =
        compareRuns(runs, {state.parameters.current, state.baselines.current, state.metrics.current, picks.margin});
    if (all) {
        addResult(state, *all, runs, snapshot.options.styles);
    } else {
        state.figure = messageFigure(fill(Tr::tr("No comparison: %1."), all.error().cause));
    }
    return state;
}

} // namespace benchscope
