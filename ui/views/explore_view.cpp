#include "ui/views/explore_view.h"

#include "core/charts/explore_panel.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/design/design.h"
#include "ui/controls.h"
#include "ui/views/option_controls.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace benchscope {
namespace {

struct Explored {
    QStringList experiments;
    QStringList parameters;
    QStringList metrics;
    LabelledKeys baselines;
    Panel panel;
};

/// A choice that the runs no longer offer gives way to the first, as it does in its list.
Explored explore(Runs runs, const QString& experiment, ChartOptions options) {
    Explored explored{.experiments = factorOf(refsOf(runs), param::experiment).levels};
    if (explored.experiments.contains(experiment)) {
        std::erase_if(runs, [&](const Run& run) { return textParam(run.params, param::experiment) != experiment; });
    }

    explored.parameters = parameterChoices(runs);
    explored.metrics = availableMetrics(runs);
    const auto keepIfAmong = [](QString& choice, const QStringList& choices) {
        if (!choices.contains(choice)) {
            choice.clear();
        }
    };

    for (QString* choice : {&options.x, &options.colourBy, &options.panelsBy, &options.markersBy}) {
        keepIfAmong(*choice, explored.parameters);
    }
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
    : View(study), m_experiment(narrowCombo("experiment")), m_x(narrowCombo("x")), m_metric(narrowCombo("metric")),
      m_colour(narrowCombo("colour")), m_panels(narrowCombo("panels")), m_markers(narrowCombo("markers")),
      m_baseline(narrowCombo("baseline")), m_chart(makeFigureView()) {
    auto* xScale = scaleCombo(study, &ChartOptions::xScale);
    auto* yScale = scaleCombo(study, &ChartOptions::yScale);
    xScale->setAccessibleName(Tr::tr("Scale of the x axis"));
    yScale->setAccessibleName(Tr::tr("Scale of the y axis"));

    QVBoxLayout* layout = tightColumn(this);
    layout->addLayout(controlRow({{Tr::tr("Experiment:"), m_experiment},
                                  {Tr::tr("x axis:"), m_x},
                                  {{}, xScale},
                                  {Tr::tr("y axis:"), m_metric},
                                  {{}, yScale},
                                  {{}, fitsBox(study)}}));
    layout->addLayout(controlRow({{Tr::tr("Colour:"), m_colour},
                                  {Tr::tr("Panels:"), m_panels},
                                  {Tr::tr("Markers:"), m_markers},
                                  {Tr::tr("Divide by:"), m_baseline}}));
    layout->addWidget(scrolling(m_chart));
    for (QComboBox* combo : {m_experiment, m_x, m_metric, m_colour, m_panels, m_markers, m_baseline}) {
        connect(&study, &StudyDocument::replaced, combo, &QComboBox::clear);
        connect(combo, &QComboBox::currentIndexChanged, this, &ExploreView::invalidate);
    }
}

ChartOptions ExploreView::chosenOptions() {
    ChartOptions options = study().snapshot().options;
    options.x = m_x->currentData().toString();
    options.metric = m_metric->currentData().toString();
    options.colourBy = m_colour->currentData().toString();
    options.panelsBy = m_panels->currentData().toString();
    options.markersBy = m_markers->currentData().toString();
    options.baseline = m_baseline->currentData().toString();
    return options;
}

FigureJob ExploreView::figureJob() {
    return [snapshot = study().snapshot(), experiment = m_experiment->currentData().toString(),
            options = chosenOptions()](const Task&) {
        return Figure{explore(snapshot.shown(), experiment, options).panel};
    };
}

LatestTask ExploreView::refresh(const Snapshot& snapshot) {
    return startTask([snapshot, experiment = m_experiment->currentData().toString(), options = chosenOptions()](
                         const Task&) { return explore(snapshot.shown(), experiment, options); },
                     [this](Explored explored) {
                         refill(m_experiment, explored.experiments, Tr::tr("all checked runs"));
                         refill(m_x, explored.parameters);
                         refill(m_metric, explored.metrics);
                         for (QComboBox* channel : {m_colour, m_panels, m_markers}) {
                             refill(channel, explored.parameters, Tr::tr("auto"));
                         }
                         refill(m_baseline, explored.baselines, Tr::tr("nothing"));
                         m_chart->setFigure({std::move(explored.panel)});
                     });
}

} // namespace benchscope
