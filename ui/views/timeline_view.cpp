#include "ui/views/timeline_view.h"

#include "core/charts/catalogue.h"
#include "core/charts/histogram_panel.h"
#include "core/charts/percentile_panel.h"
#include "core/charts/sources.h"
#include "core/charts/timeline_panel.h"
#include "core/data/text.h"
#include "core/design/stall_thresholds.h"
#include "core/wording/phrases.h"
#include "core/wording/script_text.h"
#include "core/wording/stall_text.h"
#include "ui/controls.h"
#include "ui/render/zoom_strip.h"
#include "ui/views/option_controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include <cmath>

namespace benchscope {

/// All that the view shows, worked out away from the window's thread.
struct TimelineState {
    std::shared_ptr<const Runs> runs;
    Figure figure;
    std::optional<double> stallTps;
    std::vector<Episode> stalls;
    /// The points that have a timeline, and their runs.
    QStringList points;
    std::vector<std::vector<qint64>> pointRuns;
    QStringList scripts;
};

namespace {

void listPoints(TimelineState& shown, const Runs& runs) {
    constexpr std::size_t mostPoints = 300;
    for (const Series& group : repeatGroups(runs)) {
        if (group.runs.front()->timeline && shown.pointRuns.size() < mostPoints) {
            shown.points << legendLabel(group);
            shown.pointRuns.push_back(idsOf(group.runs));
        }
    }
}

/// Of the run that has the most, among those whose logs tell them apart.
QStringList scriptsOf(const Runs& runs) {
    QStringList names;
    for (const Run& run : runs) {
        if (!run.latency) {
            continue;
        }
        for (auto script = static_cast<std::size_t>(names.size()); script < run.perScript.size(); ++script) {
            names << scriptLabel(script + 1, run.perScript[script]);
        }
    }
    return names;
}

/// The threshold of the runs in sight, if they have just one. The repeats that are out of sight have a part in it.
std::optional<double> sharedStallTps(const Runs& inSight, const StallThresholds& thresholds) {
    const auto tps = inSight.empty() ? std::nullopt : thresholds.of(inSight.front());
    const bool isShared = std::ranges::all_of(inSight, [&](const Run& run) { return thresholds.of(run) == tps; });
    return isShared ? tps : std::nullopt;
}

TimelineState loadTimeline(const Snapshot& snapshot, const ChartOptions& options) {
    Runs wanted;
    for (const qint64 id : snapshot.selected) {
        if (const Run* run = snapshot.find(id); run->timeline) {
            wanted.push_back(*run);
            wanted.back().excluded = false;
        }
    }

    const Runs checked = snapshot.shown();
    auto runs = withTimelineDetail(wanted.empty() ? checked : snapshot.partsOf(wanted));
    if (!runs) {
        return {std::make_shared<const Runs>(), messageFigure(runs.error().sentence())};
    }

    Figure figure;
    figure.push_back(timelinePanel(*runs, options));
    figure.front().title.clear();
    // The distributions are of just the runs whose seconds are in sight.
    Runs inSight;
    for (const Series& group : timelineFocus(*runs, options).groups) {
        inSight.push_back(*group.runs.front());
    }

    TimelineState shown{std::make_shared<const Runs>(std::move(inSight)), std::move(figure)};
    shown.stallTps = sharedStallTps(*shown.runs, StallThresholds(*runs, options.stallTps));
    shown.stalls = stallsInSight(refsOf(*shown.runs), StallThresholds(*shown.runs, shown.stallTps));
    listPoints(shown, checked);
    shown.scripts = scriptsOf(*snapshot.runs);
    return shown;
}

} // namespace

TimelineView::TimelineView(StudyDocument& study)
    : View(study), m_points(narrowCombo("timelineRuns", 16)), m_scripts(narrowCombo("timelineScript", 10)),
      m_allLanes(named(new QCheckBox(Tr::tr("All lanes")), "allLanes")),
      m_clock(named(new QCheckBox(Tr::tr("Clock")), "clock")),
      m_previous(named(plainButton(Tr::tr("Previous stall (P)")), "previousStall")),
      m_next(named(plainButton(Tr::tr("Next stall (N)")), "nextStall")), m_story(named(plainLabel(), "story")),
      m_cutToRange(named(plainButton(Tr::tr("Answers for this range")), "cutToRange")),
      m_timeline(named(new FigureView, "timeline")), m_strip(new ZoomStrip(m_timeline)),
      m_histograms(named(new FigureView, "histograms")), m_percentiles(named(new FigureView, "percentiles")) {
    m_timeline->setSelectsRange(true);
    auto* distributions = new QTabWidget;
    m_percentiles->setMaximumHeight(560);
    distributions->setDocumentMode(true);
    distributions->addTab(scrolling(m_histograms), Tr::tr("Histogram"));
    distributions->addTab(scrolling(m_percentiles), Tr::tr("Percentiles"));
    distributions->setMinimumWidth(300);

    auto* lanes = new QWidget;
    QVBoxLayout* stack = tightColumn(lanes);
    stack->addWidget(scrolling(m_timeline), 1);
    stack->addWidget(m_strip);

    auto* splitter = named(new QSplitter, "timelineSplitter");
    splitter->addWidget(lanes);
    splitter->addWidget(distributions);
    splitter->setSizes({880, 380});

    QVBoxLayout* layout = tightColumn(this);
    layout->addLayout(makeControls());
    layout->addLayout(makeStoryRow());
    layout->addWidget(splitter, 1);

    connect(&study, &StudyDocument::selectionChanged, this, &TimelineView::invalidate);
    connect(m_timeline, &FigureView::rangeSelected, this,
            [this](std::optional<Range> seconds) { selectRange(seconds); });
    connect(m_histograms, &FigureView::pointChosen, this, &TimelineView::markBin);
}

QLayout* TimelineView::makeControls() {
    m_allLanes->setToolTip(Tr::tr("Adds the latency heat map, each script, WAL, CPU, disk and all monitoring."));
    m_clock->setToolTip(Tr::tr("The time of day, for a single run whose clock is known."));
    connect(m_clock, &QCheckBox::toggled, this, &TimelineView::invalidate);
    connect(m_allLanes, &QCheckBox::toggled, this, &TimelineView::invalidate);
    connect(m_points, &QComboBox::activated, this, [this](int item) {
        const auto point = static_cast<std::size_t>(item - 1);
        study().select(point < m_pointRuns.size() ? m_pointRuns[point] : std::vector<qint64>());
    });

    m_scripts->setAccessibleName(Tr::tr("Script"));
    connect(m_scripts, &QComboBox::activated, this, [this](int item) {
        Cut cut = study().snapshot().cut;
        cut.script = item > 0 ? std::optional(item) : std::nullopt;
        study().setCut(cut);
    });

    for (const auto& [button, key, step] : {std::tuple{m_previous, Qt::Key_P, -1}, {m_next, Qt::Key_N, 1}}) {
        connect(button, &QPushButton::clicked, this, [this, by = step] { stepThroughStalls(by); });
        connect(new QShortcut(key, this), &QShortcut::activated, button, &QPushButton::click);
    }
    return controlRow({{Tr::tr("Runs:"), m_points},
                       {{}, m_scripts},
                       {{}, m_previous},
                       {{}, m_next},
                       {Tr::tr("Stall tps:"), stallBox(study())},
                       {{}, m_allLanes},
                       {{}, m_clock}});
}

QLayout* TimelineView::makeStoryRow() {
    m_story->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(m_cutToRange, &QPushButton::clicked, this, [this] {
        study().setCut({m_rangeOptions.seconds->from, m_rangeOptions.seconds->to, study().snapshot().cut.script});
        emit answersWanted();
    });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 4);
    row->setSpacing(8);
    row->addWidget(m_story, 1);
    row->addWidget(m_cutToRange, 0, Qt::AlignTop);
    m_cutToRange->hide();
    return row;
}

void TimelineView::listScripts(const QStringList& names) {
    m_scripts->clear();
    m_scripts->addItem(Tr::tr("all scripts"));
    m_scripts->addItems(names);
    m_scripts->setCurrentIndex(study().snapshot().cut.script.value_or(0));
    m_scripts->setHidden(names.isEmpty());
}

ChartOptions TimelineView::chosenOptions() const {
    ChartOptions options = study().snapshot().options;
    options.allLanes = m_allLanes->isChecked();
    options.drawsAll = options.allLanes;
    options.showsClock = m_clock->isChecked();
    return options;
}

FigureView* TimelineView::figureView() {
    auto* focused = qobject_cast<FigureView*>(focusWidget());
    return focused && focused->isVisible() ? focused : m_timeline;
}

FigureJob TimelineView::figureJob() {
    if (figureView() == m_timeline) {
        return [snapshot = study().snapshot(), options = chosenOptions()](const Task&) {
            return loadTimeline(snapshot, options).figure;
        };
    }
    return [panelOf = figureView() == m_histograms ? histogramPanel : percentilePanel, runs = m_runs,
            options = m_rangeOptions](const Task&) { return Figure{panelOf(*runs, options)}; };
}

LatestTask TimelineView::refresh(const Snapshot& snapshot) {
    return startTask([snapshot, options = chosenOptions()](const Task&) { return loadTimeline(snapshot, options); },
                     [this](TimelineState shown) { display(std::move(shown)); });
}

void TimelineView::display(TimelineState shown) {
    // Another script or another lane is looked at in the same seconds.
    const auto secondsOf = [](const Run& run) { return std::tuple(run.id, cutOf(run).fromS, cutOf(run).toS); };
    const bool isSameTime = std::ranges::equal(*shown.runs, *m_runs, {}, secondsOf, secondsOf);
    if (!isSameTime) {
        m_timeline->resetZoom();
    }

    m_runs = shown.runs;
    m_stallTps = shown.stallTps;
    m_stalls = std::move(shown.stalls);
    m_stall.reset();
    m_previous->setEnabled(!m_stalls.empty());
    m_next->setEnabled(!m_stalls.empty());

    m_pointRuns = std::move(shown.pointRuns);
    listChoices(shown.points);
    listScripts(shown.scripts);

    m_timeline->setFigure(std::move(shown.figure));
    m_strip->redraw();
    m_clock->setEnabled(m_runs->size() == 1 && m_runs->front().timeline->startEpoch);
    selectRange(isSameTime ? m_rangeOptions.seconds : std::nullopt);
}

void TimelineView::listChoices(const QStringList& points) {
    const std::vector<qint64>& selected = study().snapshot().selected;
    const auto point = std::ranges::find(m_pointRuns, selected);
    m_points->clear();
    m_points->addItem(Tr::tr("all checked runs"));
    m_points->addItems(points);
    if (point != m_pointRuns.end()) {
        m_points->setCurrentIndex(static_cast<int>(point - m_pointRuns.begin()) + 1);
    } else if (!selected.empty()) {
        m_points->addItem(Tr::tr("the selected runs"));
        m_points->setCurrentIndex(m_points->count() - 1);
    }
}

void TimelineView::stepThroughStalls(int step) {
    const std::size_t count = m_stalls.size();
    const std::size_t onwards = step > 0 ? 1 : count - 1;
    const std::size_t first = step > 0 ? 0 : count - 1;
    m_stall = m_stall ? (*m_stall + onwards) % count : first;
    const Episode& stall = m_stalls[*m_stall];

    // Enough of the run stays in sight to show the usual level.
    const Range whole = *m_timeline->figure().front().charts.front().x.range;
    const double span =
        std::min(std::max(10 * stall.lengthS, 60 * stall.run->timeline->intervalS), whole.to - whole.from);
    const double start = std::max(whole.from, std::min(stall.startS + (stall.lengthS - span) / 2, whole.to - span));
    m_timeline->showRange({}, {start, start + span});
    selectRange(Range{stall.startS, stall.startS + stall.lengthS}, stall.run,
                fill(Tr::tr("Stall %1 of %2"), *m_stall + 1, count));
}

QString TimelineView::storyOf(std::optional<Range> seconds, const Run* run, const QString& title) const {
    if (!seconds || m_runs->empty()) {
        const QString stalls =
            m_stalls.empty() ? QString() : Tr::tr("%n stall(s).", nullptr, static_cast<int>(m_stalls.size()));
        return joinedSentences(
            {stalls,
             Tr::tr("Drag to pick a range, Ctrl+wheel to zoom, Shift+drag to pan; click a bar to mark its seconds.")});
    }

    const Run& told = run ? *run : m_runs->front();
    QStringList subject{title, fill(Tr::tr("%1 to %2"), momentText(seconds->from), momentText(seconds->to)),
                        m_runs->size() > 1 ? displayName(told) : QString()};
    subject.removeAll(QString());
    return about(listText(subject), describeSeconds(told, seconds->from, seconds->to));
}

void TimelineView::selectRange(std::optional<Range> seconds, const Run* run, const QString& title) {
    ChartOptions options = study().snapshot().options;
    options.stallTps = m_stallTps;
    std::vector<Band> marks;
    if (seconds) {
        options.seconds =
            Range{std::round(seconds->from), std::max(std::round(seconds->to), std::round(seconds->from) + 1)};
        marks.push_back({*options.seconds, Band::Kind::Highlight});
    }

    m_timeline->mark(0, marks);
    m_story->setText(storyOf(options.seconds, run, title));
    m_cutToRange->setVisible(seconds.has_value());
    m_rangeOptions = options;
    m_rangeWork = startTask(
        [runs = m_runs, options](const Task&) {
            return std::pair(histogramPanel(*runs, options), percentilePanel(*runs, options));
        },
        [this](std::pair<Panel, Panel> panels) {
            // In a high window, a lone chart would be stretched out of shape.
            m_histograms->setMaximumHeight(200 + 220 * static_cast<int>(panels.first.charts.size()));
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
