#include "core/charts/timeline_panel.h"

#include "core/analysis/incidents.h"
#include "core/charts/heat_map.h"
#include "core/charts/histogram_panel.h"
#include "core/charts/sources.h"
#include "core/charts/waits_panel.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"
#include "core/wording/script_text.h"

#include <cmath>
#include <limits>

namespace benchscope {
namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t mostRuns = 12;
/// Among more lines, one point cannot be told from another.
constexpr std::size_t mostRunsOfSeveralPoints = 6;
constexpr std::size_t mostWaits = 6;
/// The checkpoints of more runs would cover each other.
constexpr std::size_t mostBandedRuns = 4;

struct Line {
    const Run* run;
    QString label;
    SeriesStyle style;
};

std::vector<Line> linesOf(const Focus& focus, const ChartOptions& options) {
    std::vector<Line> lines;
    for (const SeriesStyle style : options.styles.of(focus.groups)) {
        const Series& group = focus.groups[lines.size()];
        lines.push_back({group.runs.front(), legendLabel(group), style});
    }
    return lines;
}

bool hasLog(const Run& run) {
    return run.detail && !run.detail->latency.empty();
}

std::vector<double> valuesOf(const Track& track, double factor = 1) {
    std::vector<double> values;
    values.reserve(track.size());
    for (const auto& value : track) {
        values.push_back(value.value_or(gap) * factor);
    }
    return values;
}

/// Each value stands in the middle of its interval.
Samples samplesOf(const Timeline& timeline, std::vector<double> values) {
    return {timeline.offsetS + timeline.intervalS / 2, timeline.intervalS, SampleValues(std::move(values))};
}

ChartSeries traceOf(const Line& line, const Track& track, double factor = 1) {
    const Timeline& timeline = *line.run->timeline;
    std::vector<double> values = valuesOf(track, factor);
    // A partial interval would look like a stall, and its few transactions like a spike.
    if (timeline.partialFirst && !values.empty()) {
        values.front() = gap;
    }
    if (timeline.partialLast && values.size() == timeline.tps.size()) {
        values.back() = gap;
    }

    return {.label = line.label,
            .origin = line.run->origin,
            .mark = Mark::Trace,
            .colour = line.style.colour,
            .marker = line.style.marker,
            .samples = samplesOf(timeline, std::move(values))};
}

ChartSpec tpsChart(const std::vector<Line>& lines) {
    ChartSpec chart{.title = Tr::tr("throughput"), .y = {.title = "tps"}};
    for (const Line& line : lines) {
        chart.series.push_back(traceOf(line, line.run->timeline->tps));
    }
    return chart;
}

Track percentileTrack(const std::vector<LatencyHistogram>& seconds, double percent) {
    Track track;
    for (const LatencyHistogram& histogram : seconds) {
        track.push_back(histogram.percentileMs(percent));
    }
    return track;
}

ChartSpec latencyChart(const std::vector<Line>& lines) {
    ChartSpec chart{.y = {.title = "ms", .scale = Scale::Log}};
    const bool allLogged = std::ranges::all_of(lines, [](const Line& line) { return hasLog(*line.run); });
    chart.title = allLogged ? Tr::tr("latency: p99, and p50 lighter") : Tr::tr("average latency");
    for (const Line& line : lines) {
        if (allLogged) {
            for (const int percent : {99, 50}) {
                ChartSeries& series =
                    chart.series.emplace_back(traceOf(line, percentileTrack(line.run->detail->latency, percent)));
                series.baseline = percent == 50;
                series.end.value = fill("p%1", percent);
            }
        } else if (!line.run->timeline->latencyAvgMs.empty()) {
            chart.series.push_back(traceOf(line, line.run->timeline->latencyAvgMs));
        }
    }
    return chart;
}

ChartSpec heatChart(const Line& line, bool named) {
    return {.title = named ? fill(Tr::tr("latency heat map: %1"), line.label) : Tr::tr("latency heat map"),
            .y = {.title = "ms", .scale = Scale::Log},
            .heatMap = latencyHeatMap(*line.run->timeline, line.run->detail->latency),
            .origin = line.run->origin};
}

/// The most common states, with the rest as one.
ChartSpec waitsChart(const Line& line, bool named) {
    ChartSpec chart{.title = named ? fill(Tr::tr("waits: %1"), line.label) : Tr::tr("waits"),
                    .y = {.title = Tr::tr("backends")}};
    if (!line.run->detail) {
        return chart;
    }

    std::multimap<double, ChartSeries, std::greater<>> byWeight;
    for (const auto& [state, track] : line.run->detail->waits) {
        double weight = 0;
        for (const auto& backends : track) {
            weight += backends.value_or(0);
        }
        byWeight.emplace(weight, ChartSeries{.label = state,
                                             .origin = line.run->origin,
                                             .mark = Mark::Stacked,
                                             .samples = samplesOf(*line.run->timeline, valuesOf(track))});
    }

    for (auto& [weight, series] : byWeight) {
        if (chart.series.size() < mostWaits) {
            chart.series.push_back(std::move(series));
            continue;
        }
        ChartSeries& rest = chart.series.back();
        rest.label = Tr::tr("other waits");
        std::vector<double> sums(rest.samples.y.begin(), rest.samples.y.end());
        for (std::size_t index = 0; index < std::min(sums.size(), series.samples.y.size()); ++index) {
            sums[index] += series.samples.y[index];
        }
        rest.samples.y = SampleValues(std::move(sums));
    }

    QStringList states;
    std::ranges::transform(chart.series, std::back_inserter(states), &ChartSeries::label);
    const std::vector<SeriesStyle> styles = waitStyles(states);
    for (std::size_t layer = 0; layer < styles.size(); ++layer) {
        chart.series[layer].colour = styles[layer].colour;
        chart.series[layer].marker = styles[layer].marker;
    }
    return chart;
}

/// The tps and the p99 of each script.
std::vector<ChartSpec> scriptCharts(const Line& line) {
    const Run& run = *line.run;
    if (!run.detail || run.detail->scriptLatency.size() != run.perScript.size() || !run.transactions) {
        return {};
    }

    ChartSpec rates{.title = Tr::tr("throughput by script"), .y = {.title = "tps"}};
    ChartSpec tails{.title = Tr::tr("p99 by script"), .y = {.title = "ms", .scale = Scale::Log}};
    for (std::size_t script = 0; script < run.perScript.size(); ++script) {
        const std::vector<LatencyHistogram>& seconds = run.detail->scriptLatency[script];
        // Its share of the timeline's rate is right for a sampled log too.
        Track tps = run.timeline->tps;
        for (std::size_t second = 0; second < std::min(seconds.size(), tps.size()); ++second) {
            const auto all = static_cast<double>(run.detail->latency[second].moments().count);
            const auto own = static_cast<double>(seconds[second].moments().count);
            if (tps[second] && all > 0) {
                tps[second] = *tps[second] * own / all;
            }
        }

        const Line own{&run,
                       scriptLabel(script + 1, run.perScript[script]),
                       {.colour = line.style.colour + 1 + static_cast<int>(script)}};
        rates.series.push_back(traceOf(own, tps));
        tails.series.push_back(traceOf(own, percentileTrack(seconds, 99)));
    }
    return {std::move(rates), std::move(tails)};
}

ChartSpec laneChart(const std::vector<Line>& lines, const QString& name) {
    const std::map<QString, std::tuple<QString, QString, double>> sampled{
        {resource::walBytesPerS, {"WAL", "MB/s", 1e-6}},
        {resource::cpuPercent, {"CPU", "%", 1}},
        {resource::diskBusyPercent, {Tr::tr("disk busy"), "%", 1}},
        {resource::autovacuumWorkers, {Tr::tr("autovacuum workers"), {}, 1}}};
    const auto known = sampled.find(name);
    const auto [title, unit, factor] = known == sampled.end() ? std::tuple(name, QString(), 1.0) : known->second;

    ChartSpec chart{.title = title, .y = {.title = unit}};
    for (const Line& line : lines) {
        if (line.run->detail && line.run->detail->lanes.contains(name)) {
            chart.series.push_back(traceOf(line, line.run->detail->lanes.at(name), factor));
        }
    }
    return chart;
}

std::optional<int> diskNumber(const QString& lane, const QString& lanePattern) {
    const int number = lane.section(u'_', 0, 0).mid(lanePattern.indexOf(u'%')).toInt();
    return lane == fill(lanePattern, number) ? std::optional(number) : std::nullopt;
}

/// One of the lanes that each disk has, for all disks. The first, which has the WAL, stands out.
ChartSpec diskChart(const std::vector<Line>& lines, const QString& lanePattern, const QString& title, const Axis& y) {
    ChartSpec chart{.title = title, .y = y};
    for (const Line& line : lines) {
        const auto detail = detailOrEmpty(*line.run);
        for (const auto& [name, track] : detail->lanes) {
            if (const auto disk = diskNumber(name, lanePattern)) {
                ChartSeries& series = chart.series.emplace_back(traceOf(line, track));
                series.baseline = disk > 1;
                series.end.value = fill(Tr::tr("disk %1"), *disk);
            }
        }
    }

    if (std::ranges::any_of(chart.series, &ChartSeries::baseline)) {
        chart.title = fill(Tr::tr("%1: disk 1, and the others lighter"), title);
    }
    return chart;
}

bool isFlat(const Track& track) {
    const auto first = std::ranges::find_if(track, [](const auto& value) { return value.has_value(); });
    return std::all_of(first, track.end(), [&](const auto& value) { return !value || value == *first; });
}

/// Those that moved with the first run's stalls come first. One that never changes in any run is left out.
QStringList lanesOf(const std::vector<Line>& lines, std::optional<double> stallTps) {
    QStringList names = lanesByMovement(*lines.front().run, stallTps);
    QSet<QString> changing;
    for (const Line& line : lines) {
        const auto detail = detailOrEmpty(*line.run);
        for (const auto& [name, track] : detail->lanes) {
            names << name;
            if (!changing.contains(name) && !isFlat(track)) {
                changing << name;
            }
        }
    }

    names.removeDuplicates();
    names.removeIf([&](const QString& name) {
        return !changing.contains(name) || diskNumber(name, resource::diskQueue) ||
               diskNumber(name, resource::diskWriteKb);
    });
    return names;
}

void addLanes(Panel& panel, const std::vector<Line>& lines, const ChartOptions& options) {
    constexpr qsizetype fewLanes = 3;
    if (options.allLanes || lines.front().run->origin == Origin::Emulated) {
        panel.charts.push_back(
            diskChart(lines, resource::diskQueue, Tr::tr("disk queue"), {.title = Tr::tr("requests")}));
        panel.charts.push_back(
            diskChart(lines, resource::diskWriteKb, Tr::tr("size of a write"), {.title = "kB", .scale = Scale::Log}));
    }

    QStringList names = lanesOf(lines, options.stallTps);
    if (!options.allLanes) {
        // Whoever brings their own monitoring wants to see it. Its names are those with a source.
        names = names.filter(".");
    }

    const QStringList drawn = options.drawsAll ? names : names.mid(0, fewLanes);
    for (const QString& name : drawn) {
        panel.charts.push_back(laneChart(lines, name));
    }
    if (drawn.size() < names.size()) {
        panel.notes << fill(Tr::tr("%1 of %2 lanes; those that moved come first."), drawn.size(), names.size());
    }
}

/// `owner` names the run in the legend, where the chart has others too.
std::vector<Band> bandsOf(const Line& line, const QString& owner = {}) {
    const Timeline& timeline = *line.run->timeline;
    std::vector<Band> bands;
    if (timeline.warmupIntervals > 0) {
        bands.push_back(
            {{timeline.offsetS, timeline.secondsAt(timeline.warmupIntervals)}, Band::Kind::Neutral, Tr::tr("warm-up")});
    }

    const QString label = withContext(Tr::tr("checkpoint"), owner);
    for (const Spell& spell : spellsOf(*line.run, Logged::Checkpoint)) {
        bands.push_back({{spell.fromS, spell.toS}, Band::Kind::Checkpoint, label});
    }

    const auto addStrip = [&](Logged kind, const QString& name, const QString& wait, int strip) {
        const int colour = waitStyles({wait}).front().colour;
        for (const Spell& spell : spellsOf(*line.run, kind)) {
            bands.push_back({{spell.fromS, spell.toS}, Band::Kind::Neutral, name, colour, strip});
        }
    };
    addStrip(Logged::LockWait, Tr::tr("logged lock wait"), "Lock:relation", 0);
    addStrip(Logged::Vacuum, Tr::tr("autovacuum"), "CPU", 1);
    return bands;
}

/// The first run's warm-up, lock waits and vacuums, and a strip of checkpoints for each run if they are few.
std::vector<Band> sharedBands(const std::vector<Line>& lines) {
    if (lines.size() == 1) {
        return bandsOf(lines.front());
    }
    if (lines.size() > mostBandedRuns) {
        return bandsOf(lines.front(), lines.front().label);
    }

    std::vector<Band> bands;
    for (int strip = 0; const Line& line : lines) {
        for (Band band : bandsOf(line)) {
            if (band.kind == Band::Kind::Checkpoint) {
                band.label = Tr::tr("checkpoint, in its run's colour");
                band.colour = line.style.colour;
                band.strip = strip;
                band.shade = line.style.marker;
                bands.push_back(band);
            } else if (strip == 0) {
                if (band.strip) {
                    *band.strip += static_cast<int>(lines.size());
                }
                bands.push_back(band);
            }
        }
        ++strip;
    }
    return bands;
}

void shadeStalls(ChartSpec& chart, const std::vector<Episode>& stalls) {
    // Stalls that are too many to step through would also be too many to tell apart.
    constexpr std::size_t mostShaded = 300;
    if (stalls.size() > mostShaded) {
        return;
    }

    for (const Episode& stall : stalls) {
        chart.bands.push_back({{stall.startS, stall.startS + stall.lengthS}, Band::Kind::Stall, Tr::tr("stall")});
    }
}

/// Drops the charts that have no data, and puts the others on one time axis.
void linkInTime(Panel& panel, const std::vector<Line>& lines) {
    Range time{std::numeric_limits<double>::max(), 0};
    for (const Line& line : lines) {
        const Timeline& timeline = *line.run->timeline;
        time = {std::min(time.from, timeline.offsetS), std::max(time.to, timeline.secondsAt(timeline.tps.size()))};
    }
    std::erase_if(panel.charts, isBlankChart);
    for (ChartSpec& chart : panel.charts) {
        chart.x = {.title = Tr::tr("time since the start of the run (s)"),
                   .range = time,
                   .key = "seconds",
                   .kind = Axis::Kind::Seconds};
    }
}

double lowestTps(const Run* run) {
    const std::vector<double> rates = run->timeline->steadyTps();
    return rates.empty() ? HUGE_VAL : std::ranges::min(rates);
}

} // namespace

Focus timelineFocus(std::span<const Run> runs, const ChartOptions& options) {
    Focus focus = focusOn(refsOf(runs), [](const Run& run) { return run.timeline && !run.timeline->tps.empty(); });
    std::size_t total = 0;
    for (const Series& group : focus.groups) {
        total += group.runs.size();
    }

    const bool allRepeats =
        total <= (focus.groups.size() == 1 || options.drawsAll ? mostRuns : mostRunsOfSeveralPoints);
    if (!allRepeats && total > focus.groups.size()) {
        focus.notes << Tr::tr("Of repeats, the one with the lowest rate at any moment is shown.");
    }

    std::vector<Series> single;
    for (const Series& group : focus.groups) {
        for (const Run* run : allRepeats ? group.runs : RunRefs{std::ranges::min(group.runs, {}, lowestTps)}) {
            const QString label =
                group.runs.size() > 1 ? fill(Tr::tr("%1, run %2"), group.label, run->id) : group.label;
            single.push_back({group.params, group.origin, label, {run}});
        }
    }
    focus.groups = std::move(single);
    return focus;
}

std::vector<Episode> stallsInSight(const RunRefs& inSight, const StallThresholds& thresholds) {
    std::vector<Episode> episodes;
    for (const Run* run : inSight) {
        const auto stalls = findStalls(*run, thresholds.of(*run));
        if (stalls && stalls->all.stalled < stalls->all.intervals) {
            std::ranges::copy(stalls->episodes, std::back_inserter(episodes));
        }
    }
    std::ranges::stable_sort(episodes, {}, &Episode::startS);
    return episodes;
}

Panel timelinePanel(std::span<const Run> runs, const ChartOptions& options) {
    const Focus focus = timelineFocus(runs, options);
    Panel panel{.title = Tr::tr("Timeline"), .flow = Qt::Vertical, .notes = focus.notes};
    std::vector<Line> lines = linesOf(focus, options);
    if (lines.empty()) {
        panel.charts = {{.emptyText = Tr::tr("No run has a timeline. pgbench gives one with -P 1 or -l.")}};
        return panel;
    }

    panel.charts.push_back(tpsChart(lines));

    // The lanes that have room for only one run show the one with the longest stall.
    const StallThresholds thresholds(runs, options.stallTps);
    const std::vector<Episode> stalls = stallsInSight(runsOfSeries(focus.groups), thresholds);
    if (!stalls.empty()) {
        const Run* stalled = std::ranges::max_element(stalls, {}, &Episode::lengthS)->run;
        std::ranges::stable_partition(lines, [&](const Line& line) { return line.run == stalled; });
    }

    const Line& first = lines.front();
    const bool several = lines.size() > 1;
    panel.charts.push_back(waitsChart(first, several));
    panel.charts.push_back(latencyChart(lines));
    addLanes(panel, lines, options);
    if (options.allLanes && hasLog(*first.run)) {
        panel.charts.push_back(heatChart(first, several));
        if (!several) {
            std::ranges::move(scriptCharts(first), std::back_inserter(panel.charts));
        }
    }

    linkInTime(panel, lines);
    const Timeline& timeline = *first.run->timeline;
    const bool hasClock = options.showsClock && !several && timeline.startEpoch;
    const std::vector<Band> ofFirst = bandsOf(first);
    const std::vector<Band> shared = sharedBands(lines);
    for (ChartSpec& chart : panel.charts) {
        const bool ofFirstRun = chart.heatMap || chart.series.front().mark == Mark::Stacked;
        chart.bands = ofFirstRun ? ofFirst : shared;
        chart.x.epoch = hasClock ? std::optional(*timeline.startEpoch - timeline.offsetS) : std::nullopt;
    }

    shadeStalls(panel.charts.front(), stalls);
    return panel;
}

Panel stallTimelinePanel(const Run& run, std::optional<double> stallTps, const ChartOptions& options) {
    const std::vector<Series> alone{{.params = run.params, .origin = run.origin, .runs = {&run}}};
    const std::vector<Line> lines{{&run, {}, options.styles.of(alone).front()}};
    ChartSpec chart = tpsChart(lines);
    chart.title.clear();
    chart.y.title = metricTitle("tps");
    chart.bands = bandsOf(lines.front());

    const auto stalled =
        stallTps ? secondsWithin(*run.timeline, {0, std::nextafter(*stallTps, HUGE_VAL)}) : std::vector<Range>();
    for (const Range stretch : stalled) {
        chart.bands.push_back({stretch, Band::Kind::Stall, stalledText(*stallTps)});
    }
    if (!stalled.empty()) {
        chart.rules.push_back({Qt::Horizontal, *stallTps});
    }

    Panel panel{
        .charts = {std::move(chart)}, .flow = Qt::Vertical, .notes = sourceNotes(alone), .subtitle = subtitleOf(alone)};
    linkInTime(panel, lines);
    return panel;
}

Panel heatMapPanel(std::span<const Run> runs, const ChartOptions& options) {
    const Focus focus = timelineFocus(runs, options);
    Panel panel{.title = Tr::tr("Latency over time"), .flow = Qt::Vertical, .notes = focus.notes};
    const std::vector<Line> lines = linesOf(focus, options);
    for (const Line& line : lines) {
        if (hasLog(*line.run)) {
            panel.charts.push_back(heatChart(line, true));
            panel.charts.back().bands = bandsOf(line);
        }
    }

    linkInTime(panel, lines);
    if (panel.charts.empty()) {
        panel.charts = {{.emptyText = Tr::tr("No run has a per-transaction log. pgbench writes one with -l.")}};
    }
    return panel;
}

std::vector<Range> secondsWithin(const Timeline& timeline, Range tps) {
    std::vector<Range> stretches;
    for (std::size_t interval = timeline.steadyBegin(); interval < timeline.steadyEnd(); ++interval) {
        if (const auto& rate = timeline.tps[interval]; rate && *rate >= tps.from && *rate < tps.to) {
            if (stretches.empty() || stretches.back().to != timeline.secondsAt(interval)) {
                stretches.push_back({timeline.secondsAt(interval), 0});
            }
            stretches.back().to = timeline.secondsAt(interval + 1);
        }
    }
    return stretches;
}

} // namespace benchscope
