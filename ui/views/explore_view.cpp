#include "ui/views/explore_view.h"

#include "core/charts/explore_panel.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/views/option_controls.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace benchscope {
namespace {

struct Explored {
    QStringList parameters;
    QStringList metrics;
    LabelledKeys baselines;
    Panel panel;
};

/// A choice that the runs no longer offer gives way to the first, as it does in its list.
Explored explore(const Runs& runs, ChartOptions options) {
    Explored explored{.parameters = parameterChoices(runs), .metrics = availableMetrics(runs)};
    const auto keepIfAmong = [](QString& choice, const QStringList& choices) {
        if (!choices.contains(choice)) {
            choice.clear();
        }
    };

    keepIfAmong(options.x, explored.parameters);
    keepIfAmong(options.colourBy, explored.parameters);
    keepIfAmong(options.metric, explored.metrics);
    explored.baselines = baselineChoices(runs, options);
    if (std::ranges::count(std::views::keys(explored.baselines), options.baseline) == 0) {
        options.baseline.clear();
    }
    explored.panel = explorePanel(runs, options);
    return explored;
}

} // namespace

ExploreView::ExploreView(StudyDocument& study)
    : View(study), m_x(narrowCombo("x")), m_metric(narrowCombo("metric")), m_colour(narrowCombo("colour")),
      m_baseline(narrowCombo("baseline")), m_chart(makeFigureView()) {
    auto* xScale = scaleCombo(study, &ChartOptions::xScale);
    auto* yScale = scaleCombo(study, &ChartOptions::yScale);
    xScale->setAccessibleName(Tr::tr("Scale of the x axis"));
    yScale->setAccessibleName(Tr::tr("Scale of the y axis"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controlRow({{Tr::tr("x axis:"), m_x},
                                  {{}, xScale},
                                  {Tr::tr("y axis:"), m_metric},
                                  {{}, yScale},
                                  {Tr::tr("Colour:"), m_colour},
                                  {Tr::tr("Divide by:"), m_baseline}}));
    layout->addWidget(scrolling(m_chart));
    for (QComboBox* combo : {m_x, m_metric, m_colour, m_baseline}) {
        connect(combo, &QComboBox::currentIndexChanged, this, &ExploreView::invalidate);
    }
}

ChartOptions ExploreView::chosenOptions() {
    ChartOptions options = study().snapshot().options;
    options.x = m_x->currentData().toString();
    options.metric = m_metric->currentData().toString();
    options.colourBy = m_colour->currentData().toString();
    options.baseline = m_baseline->currentData().toString();
    return options;
}

FigureJob ExploreView::figureJob() {
    return [snapshot = study().snapshot(), options = chosenOptions()](const Task&) {
        return Figure{explorePanel(snapshot.shown(), options)};
    };
}

void ExploreView::refresh(const Snapshot& snapshot) {
    background().restart(
        [snapshot, options = chosenOptions()](const Task&) { return explore(snapshot.shown(), options); },
        [this](Explored explored) {
            refill(m_x, explored.parameters);
            refill(m_metric, explored.metrics);
            refill(m_colour, explored.parameters, Tr::tr("series"));
            refill(m_baseline, explored.baselines, Tr::tr("nothing"));
            m_chart->setFigure({std::move(explored.panel)});
        });
}

} // namespace benchscope
