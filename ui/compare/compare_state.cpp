#include "ui/compare/compare_state.h"

#include "core/analysis/comparison.h"
#include "core/charts/catalogue.h"
#include "core/charts/forest_chart.h"
#include "core/charts/ratio_chart.h"
#include "core/charts/sources.h"
#include "core/data/grouping.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/design/factor.h"
#include "core/report/comparison_report.h"
#include "core/wording/card.h"
#include "core/wording/change_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

Offer offerOf(const LabelledKeys& items, const QString& picked, const QString& usual = {}) {
    for (const QString& wanted : {picked, usual}) {
        if (std::ranges::count(std::views::keys(items), wanted) > 0) {
            return {items, wanted};
        }
    }
    return {items, items.empty() ? QString() : items.front().first};
}

Offer offerOf(const QStringList& keys, const QString& picked, const QString& usual = {}) {
    LabelledKeys items;
    for (const QString& key : keys) {
        items.emplace_back(key, key);
    }
    return offerOf(items, picked, usual);
}

/// By default the first experiment that holds a comparison.
Offer experimentsOf(const Runs& runs, const QString& picked) {
    const std::vector<Design> designs = designsOf(runs);
    LabelledKeys items{{allExperiments, Tr::tr("all checked runs")}};
    QString usual;
    for (const Design& design : designs) {
        const QString title = experimentTitle(design.runs);
        items.emplace_back(experimentKey(*design.runs.front()), title.isEmpty() ? Tr::tr("imported runs") : title);
        if (usual.isEmpty() && designs.size() > 1 && !design.compared.isEmpty()) {
            usual = items.back().first;
        }
    }
    return offerOf(items, picked, usual);
}

/// How many points got each verdict.
std::vector<KeyFigure> verdictFigures(const std::vector<const Comparison*>& points) {
    // The headline and the caveat say all that there is to say of single runs.
    const auto isSingle = [](const Comparison* point) {
        return !point->adjustedP && point->verdict == Verdict::Unknown;
    };
    if (std::ranges::all_of(points, isSingle)) {
        return {};
    }

    std::vector<KeyFigure> figures;
    for (const auto& alike : groupedBy(points, [](const Comparison* point) { return verdictText(*point); })) {
        const QString where =
            points.size() > 1 ? fill(Tr::tr("at %1 of %2 points"), alike.size(), points.size()) : Tr::tr("verdict");
        figures.push_back({verdictText(*alike.front()), where});
    }
    return figures;
}

void addResult(CompareState& state, const Comparisons& all, const Runs& runs, const ComparePicks& picks,
               const ChartOptions& options) {
    std::vector<const Comparison*> points;
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            points.push_back(&point);
            state.rowRuns.push_back(point.runIds());
        }
    }

    const bool isPicked = picks.row && *picks.row < points.size();
    const Comparison& shown = isPicked ? *points[*picks.row] : *std::ranges::max(points, {}, &Comparison::magnitude);

    const Card card = cardOf(answerOf(refsOf(runs), all));
    const Run* candidate = shown.candidate.empty() ? nullptr : shown.candidate.front();
    ChartSpec forest = forestChart(shown, declaredRoles(refsOf(runs)),
                                   candidate ? options.styles.colourOf(*candidate).value_or(0) : 0);
    if (points.size() > 1 && candidate != nullptr) {
        forest.title = describe(onlyKeys(candidate->params, pointKeys(all) + QStringList{all.by}));
    }

    state.figure = {{.title = card.headline,
                     .charts = {std::move(forest)},
                     .notes = ratioNotes({&all, 1}, runs),
                     .topic = card.topic,
                     .figures = verdictFigures(points),
                     .why = card.why.isEmpty() ? QString() : fill(Tr::tr("Why: %1"), card.why),
                     .caveat = shownCaveat(card)}};
    state.ratios = points.size() > 1 ? Figure{{.charts = {ratioChart(all, runs, options)}}} : Figure();
    state.verdicts = comparisonTable(all);
    state.differences = differenceTable(all);
    state.remarks = {comparisonEvidence(all, all.candidates.front()),
                     Tr::tr("The rows of the chart are not corrected for their number; a grey one may be chance.")};
    std::ranges::transform(card.details, std::back_inserter(state.remarks), &Remark::text);
    state.remarks << comparisonNotes({&all, 1});
}

} // namespace

QString experimentKey(const Run& run) {
    const QString experiment = textParam(run.params, param::experiment).value_or("");
    return QStringList{originKey(run.origin), run.provenance.credit, experiment}.join(u'\n');
}

CompareState compareState(const Snapshot& snapshot, const ComparePicks& picks) {
    Runs runs = snapshot.shown();
    CompareState state{.experiments = experimentsOf(runs, picks.experiment)};
    if (state.experiments.current != allExperiments) {
        std::erase_if(runs, [&](const Run& run) { return experimentKey(run) != state.experiments.current; });
    }

    const RunRefs refs = refsOf(runs);
    const auto surveys = surveyComparisons(runs);
    state.parameters =
        offerOf(varyingParams(refs), picks.by, surveys.empty() ? QString() : surveys.front().comparisons.by);
    state.metrics = offerOf(availableMetrics(runs), picks.metric);
    state.better = metricOf(state.metrics.current, declaredRoles(refs)).better;
    if (state.parameters.items.empty()) {
        state.figure =
            messageFigure(Tr::tr("Check runs that differ in a parameter, such as the variant, to compare them."));
        return state;
    }

    const Factor by = factorOf(refs, state.parameters.current);
    state.baselines = offerOf(by.levels, picks.baseline, knownBaseline(refs, by).value_or(""));
    const auto all =
        compareRuns(refs, {state.parameters.current, state.baselines.current, state.metrics.current, picks.margin});
    if (all) {
        addResult(state, *all, runs, picks, snapshot.options);
    } else {
        state.figure = messageFigure(fill(Tr::tr("No comparison: %1."), all.error().cause));
    }
    return state;
}

} // namespace benchscope
