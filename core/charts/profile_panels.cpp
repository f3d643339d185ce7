#include "core/charts/profile_panels.h"

#include "core/analysis/cost_gaps.h"
#include "core/analysis/function_growth.h"
#include "core/charts/flame.h"
#include "core/charts/sources.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"
#include "core/wording/profile_words.h"

#include <set>

namespace benchscope {
namespace {

/// Null if no point has that run.
const Series* pointWith(std::span<const Series> points, qint64 runId) {
    const auto found = std::ranges::find_if(
        points, [&](const Series& point) { return std::ranges::count(point.runs, runId, &Run::id) > 0; });
    return found == points.end() ? nullptr : &*found;
}

qint64 firstProfiled(const RunRefs& runs) {
    return (*std::ranges::find_if(runs, [](const Run* run) { return run->profile.has_value(); }))->id;
}

/// Of the sides that the runs compare, those whose costs lie furthest apart, the costlier first.
std::optional<FlameChoice> widestSides(const Runs& runs, const QString& chosenBy) {
    std::map<double, FlameChoice> byDistance;
    for (const Design& design : designsOf(runs)) {
        const QString by = chosenBy.isEmpty() ? design.compared.value(0) : chosenBy;
        for (const SidePair& sides : sidePairs(design.runs, by).value_or(std::vector<SidePair>())) {
            const Match& match = sides.match;
            if (!hasProfile(match.baseline) || !hasProfile(match.candidate)) {
                continue;
            }

            const double gap = profiledCost(match.candidate).value_or(0) - profiledCost(match.baseline).value_or(0);
            FlameChoice choice{firstProfiled(match.candidate), firstProfiled(match.baseline)};
            if (gap < 0) {
                std::swap(choice.run, choice.against);
            }
            byDistance[std::abs(gap)] = choice;
        }
    }
    return byDistance.empty() ? std::nullopt : std::optional(byDistance.rbegin()->second);
}

FlameChoice completed(const FlameChoice& asked, std::span<const Series> points, const Runs& runs, const QString& by) {
    if (pointWith(points, asked.run)) {
        return asked;
    }

    const auto costliest =
        std::ranges::max_element(points, {}, [](const Series& point) { return profiledCost(point.runs); });
    FlameChoice choice = widestSides(runs, by).value_or(FlameChoice{costliest->runs.front()->id});
    choice.search = asked.search;
    return choice;
}

ChartSpec flameChart(const QString& title, const PointProfile& own, const PointProfile* other, const QString& search) {
    const auto flame = std::make_shared<const Flame>(own, other, search);
    ChartSpec chart{
        .title = title,
        .x = {.title = costTitle(own.unit), .range = Range{0, flame->total()}, .kind = Axis::Kind::Stretched},
        .y = {.range = Range{0, 1}, .kind = Axis::Kind::Hidden},
        .flame = flame};

    const QString samples = samplesText(own.samples());
    chart.remark = own.isPerTransaction() ? listText({costText(own.total(), own.unit), samples}) : samples;
    if (flame->isSearching()) {
        const double found = flame->foundCost();
        chart.remark = fill(Tr::tr("%1 in “%2”, of %3"), costText(found, own.unit), search, chart.remark);
    }
    return chart;
}

QString flameHeadline(std::span<const Series> shown, std::span<const PointProfile> profiles) {
    const PointProfile& own = profiles.front();
    if (profiles.size() > 1 && own.isPerTransaction()) {
        const std::vector<Gap> gaps = functionGaps(profiles.back(), own);
        if (gaps.empty()) {
            return fill(Tr::tr("No function clearly differs between %1 and %2"), shown.front().label,
                        shown.back().label);
        }
        return gapSentence(gaps.front(), shown.back().label, shown.front().label);
    }

    const FunctionCosts costs(own);
    const QStringList names = costs.names();
    if (names.isEmpty()) {
        return Tr::tr("No function of this profile has a name");
    }
    const QString top =
        *std::ranges::max_element(names, {}, [&](const QString& name) { return std::pair(costs.of(name).own, name); });
    return fill(Tr::tr("%1 takes the most time itself: %2 of all"), top, shareText(costs.of(top).own / costs.total()));
}

Panel flamesPanel(std::vector<Series> shown, std::span<const PointProfile> profiles, const QString& search) {
    const QString label = shown.front().label;
    labelSeries(shown);
    if (shown.size() == 1) {
        shown.front().label = label;
    }

    Panel panel{.title = flameHeadline(shown, profiles),
                .notes = profileNotes(profiles) + sourceNotes(shown),
                .columns = 1,
                .topic = Tr::tr("Where the time goes"),
                .subtitle = subtitleOf(shown)};
    for (std::size_t side = 0; side < shown.size(); ++side) {
        const PointProfile* other = shown.size() > 1 ? &profiles[1 - side] : nullptr;
        const QString title = mixesOrigins(shown) ? legendLabel(shown[side]) : shown[side].label;
        panel.charts.push_back(flameChart(title, profiles[side], other, search));
        panel.charts.back().origin = shown[side].origin;
    }

    if (shown.size() > 1) {
        panel.notes.prepend(Tr::tr("Red costs more than in the other graph, and is deepest where that has none; blue "
                                   "costs less; grey shows no clear gap."));
    }
    return panel;
}

Table functionTable(std::span<const PointProfile> profiles) {
    constexpr qsizetype mostRows = 5000;
    const FunctionCosts own(profiles.front());
    const FunctionCosts other(profiles.back());
    const bool compares = profiles.size() > 1;
    const QString& unit = profiles.front().unit;

    // The gaps lead, as `why` lists them; the others follow by what they take themselves.
    QStringList names;
    if (compares && profiles.front().isPerTransaction()) {
        std::ranges::transform(functionGaps(profiles.back(), profiles.front()), std::back_inserter(names), &Gap::name);
    }
    std::vector<std::pair<double, QString>> rest;
    for (const QString& name : own.names() + other.names()) {
        rest.emplace_back(-std::max(own.of(name).own, other.of(name).own), name);
    }
    std::ranges::sort(rest);
    std::ranges::copy(std::views::values(rest), std::back_inserter(names));
    names.removeDuplicates();

    Table table{.headings = {Tr::tr("function"), Tr::tr("with callees"), Tr::tr("itself")}};
    if (compares) {
        table.headings << Tr::tr("other side") << Tr::tr("gap");
    }
    const auto cellOf = [&](double cost) { return RoundedCell{cost, costText(cost, unit)}; };
    for (const QString& name : names.mid(0, mostRows)) {
        const FunctionCost cost = own.of(name);
        std::vector<Cell>& row =
            table.rows.emplace_back(std::vector<Cell>{name, cellOf(cost.total.mean), cellOf(cost.own)});
        if (compares) {
            const Tally otherCost = other.of(name).total;
            const double gap = cost.total.mean - otherCost.mean;
            const QString text = (gap > 0 ? "+" : "-") + costText(std::abs(gap), unit);
            row.emplace_back(cellOf(otherCost.mean));
            row.push_back(cost.total.distanceFrom(otherCost) >= clearDistance ? RoundedCell{gap, text} : Cell());
        }
    }
    return table;
}

ChartSeries growthLine(const ProfiledSweep& sweep, const QString& function, SeriesStyle style) {
    const QString& unit = sweep.profiles.front().unit;
    ChartSeries line{
        .label = sweep.series.label, .origin = sweep.series.origin, .colour = style.colour, .marker = style.marker};
    for (std::size_t place = 0; place < sweep.xs.size(); ++place) {
        if (const FunctionCost cost = sweep.costs[place].of(function); cost.samples() > 0) {
            line.points.push_back(
                {.x = sweep.xs[place],
                 .y = cost.total.mean,
                 .tooltip = listText({costText(cost.total.mean, unit), samplesText(cost.samples())})});
        }
    }

    constexpr double widestError = 0.25;
    if (const FunctionGrowth growth = growthOf(sweep, function); growth.standardError < widestError) {
        line.end.value = fill(Tr::tr("exponent %1"), QString::number(growth.exponent, 'f', 2));
    }
    return line;
}

Panel growthPanel(const Runs& runs, const Series& point, const ChartOptions& options) {
    const QString& function = options.flame.search;
    const auto hasPoint = [&](const Design& design) { return std::ranges::count(design.runs, point.runs.front()) > 0; };
    const std::vector<Design> designs = designsOf(runs);
    const Design& design = *std::ranges::find_if(designs, hasPoint);
    if (design.x.isEmpty()) {
        return {};
    }
    if (function.isEmpty()) {
        return blankPanel({}, Tr::tr("Choose a function to see its cost along the sweep."));
    }

    const auto sweeps = profiledSweeps(design.runs, design.x).value_or(std::vector<ProfiledSweep>());
    std::vector<Series> series;
    std::ranges::transform(sweeps, std::back_inserter(series), &ProfiledSweep::series);
    const std::vector<SeriesStyle> styles = options.styles.of(series);

    ChartSpec chart{.x = {.title = parameterTitle(design.x), .scale = Scale::Log}, .y = {.scale = Scale::Log}};
    std::set<double> sizes;
    for (auto style = styles.begin(); const ProfiledSweep& sweep : sweeps) {
        if (ChartSeries line = growthLine(sweep, function, *style++); !line.points.empty()) {
            chart.y.title = costTitle(sweep.profiles.front().unit);
            chart.series.push_back(std::move(line));
            sizes.insert(sweep.xs.begin(), sweep.xs.end());
        }
    }
    if (chart.series.empty()) {
        return blankPanel({}, Tr::tr("Choose a function to see its cost along the sweep."));
    }

    for (const double size : sizes) {
        chart.x.ticks.push_back({size, series.front().axis.levelAt(size)});
    }
    return {.title = fill(Tr::tr("%1, with its callees"), function),
            .charts = {std::move(chart)},
            .subtitle = subtitleOf(series)};
}

} // namespace

ProfileSheet profileSheet(std::span<const Run> runs, const ChartOptions& options) {
    const QString title = Tr::tr("Flame graph");
    if (!hasProfile(refsOf(runs))) {
        return {.flames = blankPanel(title, noProfileSentence())};
    }
    const Runs all = withProfiledAsRepeats(runs);
    const std::vector<Series> points = profiledPoints(all);
    if (points.empty()) {
        return {.flames = blankPanel(title, noProfileSentence())};
    }

    ProfileSheet sheet{.choice = completed(options.flame, points, all, options.colourBy)};
    for (const Series& point : points) {
        sheet.points.emplace_back(point.runs.front()->id,
                                  point.label.isEmpty() ? displayName(*point.runs.front()) : point.label);
    }

    const Series* own = pointWith(points, sheet.choice.run);
    const Series* other = pointWith(points, sheet.choice.against);
    std::vector shown{*own};
    std::vector<RunRefs> repeats{own->runs};
    sheet.choice.run = own->runs.front()->id;
    sheet.choice.against = 0;
    if (other != nullptr && other != own) {
        shown.push_back(*other);
        repeats.push_back(other->runs);
        sheet.choice.against = other->runs.front()->id;
    }

    const auto profiles = loadProfiles(repeats);
    if (!profiles) {
        sheet.flames = blankPanel(title, profiles.error().sentence());
        return sheet;
    }
    sheet.flames = flamesPanel(shown, *profiles, sheet.choice.search);
    sheet.growth = growthPanel(all, *own, options);
    sheet.functions = functionTable(*profiles);
    return sheet;
}

Figure flameFigure(std::span<const Run> runs, const ChartOptions& options) {
    ProfileSheet sheet = profileSheet(runs, options);
    Figure figure{std::move(sheet.flames)};
    if (!isBlankPanel(sheet.growth)) {
        figure.push_back(std::move(sheet.growth));
    }
    return figure;
}

} // namespace benchscope
