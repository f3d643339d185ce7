#include "ui/views/timeline_view.h"

#include "core/charts/catalogue.h"
#include "core/charts/histogram_panel.h"
#include "core/charts/percentile_panel.h"
#include "core/charts/timeline_panel.h"
#include "core/data/text.h"
#include "ui/controls.h"

#include <QLabel>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include <cmath>

namespace benchscope {
namespace {

struct Shown {
    std::shared_ptr<const Runs> runs;
    Figure figure;
};

Shown loadTimeline(const Snapshot& snapshot) {
    Runs wanted;
    for (const qint64 id : snapshot.selected) {
        if (const Run* run = snapshot.find(id); run->timeline) {
            wanted.push_back(*run);
            wanted.back().excluded = false;
        }
    }

    auto runs = snapshot.withTimelineDetail(wanted.empty() ? snapshot.shown() : wanted);
    if (!runs) {
        return {std::make_shared<const Runs>(), messageFigure(runs.error().sentence())};
    }

    Figure figure;
    figure.push_back(timelinePanel(*runs, snapshot.options));
    figure.front().title.clear();
    // The distributions are of just the runs whose seconds are in sight.
    Runs inSight;
    for (const Series& group : timelineFocus(*runs).groups) {
        inSight.push_back(*group.runs.front());
    }
    return {std::make_shared<const Runs>(std::move(inSight)), std::move(figure)};
}

} // namespace

TimelineView::TimelineView(StudyDocument& study)
    : View(study), m_timeline(named(new FigureView, "timeline")), m_histograms(named(new FigureView, "histograms")),
      m_percentiles(named(new FigureView, "percentiles")) {
    m_timeline->setSelectsRange(true);
    auto* hint =
        new QLabel(Tr::tr("Select runs in the list. Drag to pick a range, Ctrl+wheel to zoom, Shift+drag to pan; "
                          "click a bar to mark its seconds."));
    hint->setContentsMargins(8, 4, 8, 4);
    hint->setWordWrap(true);
    auto* distributions = new QTabWidget;
    distributions->setDocumentMode(true);
    distributions->addTab(scrolling(m_histograms), Tr::tr("Histogram"));
    distributions->addTab(scrolling(m_percentiles), Tr::tr("Percentiles"));
    distributions->setMinimumWidth(300);
    auto* splitter = named(new QSplitter, "timelineSplitter");
    splitter->addWidget(scrolling(m_timeline));
    splitter->addWidget(distributions);
    splitter->setSizes({620, 380});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(hint);
    layout->addWidget(splitter, 1);

    connect(&study, &StudyDocument::selectionChanged, this, &TimelineView::invalidate);
    connect(m_timeline, &FigureView::rangeSelected, this, &TimelineView::selectRange);
    connect(m_histograms, &FigureView::pointChosen, this, &TimelineView::markBin);
}

FigureView* TimelineView::figureView() {
    auto* focused = qobject_cast<FigureView*>(focusWidget());
    return focused && focused->isVisible() ? focused : m_timeline;
}

FigureJob TimelineView::figureJob() {
    if (figureView() == m_timeline) {
        return [snapshot = study().snapshot()](const Task&) { return loadTimeline(snapshot).figure; };
    }
    return [panelOf = figureView() == m_histograms ? histogramPanel : percentilePanel, runs = m_runs,
            options = m_rangeOptions](const Task&) { return Figure{panelOf(*runs, options)}; };
}

void TimelineView::refresh(const Snapshot& snapshot) {
    background().restart([snapshot](const Task&) { return loadTimeline(snapshot); },
                         [this](Shown shown) {
                             if (!std::ranges::equal(*shown.runs, *m_runs, {}, &Run::id, &Run::id)) {
                                 m_timeline->resetZoom();
                             }
                             m_runs = shown.runs;
                             m_timeline->setFigure(std::move(shown.figure));
                             selectRange({});
                         });
}

void TimelineView::selectRange(std::optional<Range> seconds) {
    ChartOptions options = study().snapshot().options;
    std::vector<Band> marks;
    if (seconds) {
        options.seconds =
            Range{std::round(seconds->from), std::max(std::round(seconds->to), std::round(seconds->from) + 1)};
        marks.push_back({*options.seconds, Band::Kind::Highlight});
    }

    m_timeline->mark(0, marks);
    m_rangeOptions = options;
    m_rangeWork.restart(
        [runs = m_runs, options](const Task&) {
            return std::pair(histogramPanel(*runs, options), percentilePanel(*runs, options));
        },
        [this](std::pair<Panel, Panel> panels) {
            m_histograms->setFigure({std::move(panels.first)});
            m_percentiles->setFigure({std::move(panels.second)});
        });
}

void TimelineView::markBin(const ChartPoint& bin, const ChartSeries& bars) {
    std::vector<Band> marks;
    for (const Run& run : *m_runs) {
        if (std::ranges::count(bin.runIds, run.id) > 0) {
            for (const Range stretch :
                 secondsWithin(*run.timeline, {bin.x - bars.barWidth / 2, bin.x + bars.barWidth / 2})) {
                marks.push_back({stretch, Band::Kind::Highlight});
            }
        }
    }
    m_timeline->mark(0, std::move(marks));
}

} // namespace benchscope
