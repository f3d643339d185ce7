#include "core/charts/routing_panels.h"

#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/models/basis.h"
#include "core/models/run_locks.h"

namespace benchscope {
namespace {

constexpr std::size_t mostBars = 256;

/// From 1 to `most`, some fifty to each factor of ten.
std::vector<qint64> countsUpTo(qint64 most) {
    std::vector<qint64> counts;
    for (qint64 count = 1; count < most; count += count / 20 + 1) {
        counts.push_back(count);
    }
    counts.push_back(most);
    return counts;
}

struct VersionGroup {
    int first;
    int last;
    std::vector<qint64> locks;

    [[nodiscard]] QString name() const {
        return first == last ? fill("PostgreSQL %1", first) : fill("PostgreSQL %1–%2", first, last);
    }
};

std::vector<VersionGroup> versionGroups(StatementCase statement, const std::vector<qint64>& counts) {
    std::vector<VersionGroup> groups;
    for (statement.version = oldestModelledVersion; statement.version <= newestModelledVersion; ++statement.version) {
        std::vector<qint64> locks;
        for (const qint64 count : counts) {
            statement.partitions = count;
            locks.push_back(countLocks(statement)->relation);
        }
        if (groups.empty() || groups.back().locks != locks) {
            groups.push_back({statement.version, statement.version, locks});
        }
        groups.back().last = statement.version;
    }
    return groups;
}

std::vector<Band> scannedBands(const Spread& spread, const Pruning& pruning) {
    std::vector<Band> bands;
    for (const Leaf& leaf : pruning.scanned) {
        const auto place = static_cast<double>(std::lower_bound(spread.leaves.begin(), spread.leaves.end(), leaf) -
                                               spread.leaves.begin());
        if (bands.empty() || bands.back().range.to < place - 0.5) {
            bands.push_back({{.from = place - 0.5}, Band::Kind::Highlight, withBasis(Tr::tr("scanned"), Basis::Exact)});
        }
        bands.back().range.to = place + 0.5;
    }
    return bands;
}

ChartSeries predictedLine(const Series& series, const ChartSeries& probed) {
    ChartSeries line{.origin = Origin::Modelled, .mark = Mark::Curve, .colour = probed.colour};
    if (probeContradictsModel(largestRun(series))) {
        return line;
    }

    for (const SeriesPoint& point : seriesPoints(series, metric::relationLocks)) {
        if (const auto locks = predictedLocks(*point.runs.front())) {
            line.points.push_back(
                {.x = point.x,
                 .y = static_cast<double>(*locks),
                 .tooltip = fill(Tr::tr("%1\n%2 locks predicted, %3 measured"), probed.label, *locks, point.mean())});
        }
    }
    line.mark = line.points.size() == 1 ? Mark::Points : Mark::Curve;
    return line;
}

Panel locksByVersionPanel(const StatementCase& statement) {
    Panel panel{.title = withBasis(Tr::tr("Locks by server version"), Basis::Exact)};
    if (const auto covered = countLocks(statement); !covered) {
        panel.charts = {{.emptyText = covered.error().sentence()}};
        return panel;
    }
    const std::vector<qint64> counts = countsUpTo(std::max<qint64>(statement.partitions, 10));
    ChartSpec chart{.title = fill(Tr::tr("%1, %2, indexes: %3"), statementKey(statement.statement).toUpper(),
                                  planName(statement.plan), statement.indexes),
                    .x = {.title = Tr::tr("partitions"), .scale = Scale::Log},
                    .y = {.title = Tr::tr("relation locks"), .scale = Scale::Log}};
    for (int colour = 0; const VersionGroup& group : versionGroups(statement, counts)) {
        ChartSeries line{.label = group.name(), .origin = Origin::Modelled, .mark = Mark::Curve, .colour = colour++};
        for (std::size_t i = 0; i < counts.size(); ++i) {
            line.points.push_back({.x = static_cast<double>(counts[i]), .y = static_cast<double>(group.locks[i])});
        }
        chart.series.push_back(std::move(line));
    }
    qint64 earlierSlots = 0;
    for (int version = firstVersionWithSizedFastpath - 1; version <= newestModelledVersion; ++version) {
        const qint64 slotCount = fastpathSlots(version, statement.maxLocksPerTransaction);
        if (slotCount != earlierSlots) {
            const QString label =
                earlierSlots == 0 ? Tr::tr("fast path up to %1: %2") : Tr::tr("fast path from %1: %2");
            chart.rules.push_back({Qt::Horizontal, static_cast<double>(slotCount), fill(label, version, slotCount)});
        }
        earlierSlots = slotCount;
    }

    const double highest =
        std::max(chart.rules.back().value,
                 std::ranges::max(chart.series, {}, [](const ChartSeries& line) { return line.points.back().y; })
                     .points.back()
                     .y);
    chart.y.range = Range{1, 1.5 * highest};
    panel.charts = {std::move(chart)};
    panel.notes = {Tr::tr("Model output, checked against pg_locks. Locks past the fast path go to the shared table.")};
    return panel;
}

std::optional<Panel> probedLocksPanel(std::span<const Run> runs, const ChartOptions& options) {
    std::vector<Series> series = lockSeries(runs);
    std::erase_if(series, [](const Series& one) { return seriesPoints(one, metric::relationLocks).empty(); });
    if (series.empty()) {
        return {};
    }

    labelSeries(series);
    ChartSpec chart = sweepChart(series, metric::relationLocks, options);
    chart.y.title = Tr::tr("relation locks in one transaction");
    Panel panel{.title = Tr::tr("Locks, measured and predicted"), .notes = sourceNotes(series)};
    for (std::size_t i = 0; i < series.size(); ++i) {
        chart.series[i].mark = Mark::Points;
        if (ChartSeries line = predictedLine(series[i], chart.series[i]); !line.points.empty()) {
            chart.series.push_back(std::move(line));
        }
    }

    if (chart.series.size() > series.size()) {
        chart.series.back().label = withBasis(Tr::tr("lock model"), Basis::Predicted);
    } else {
        panel.title = Tr::tr("Locks, as measured");
    }
    panel.charts = {std::move(chart)};
    return panel;
}

} // namespace

QString planName(PlanKind plan) {
    return QStringList{Tr::tr("unprepared"), Tr::tr("custom plan"), Tr::tr("generic, built"), Tr::tr("generic, reused")}
        .at(static_cast<int>(plan));
}

Figure locksFigureFor(const StatementCase& statement, std::span<const Run> runs, const ChartOptions& options) {
    Figure figure{locksByVersionPanel(statement)};
    if (auto probed = probedLocksPanel(runs, options)) {
        figure.push_back(std::move(*probed));
    }
    return figure;
}

Figure locksFigure(std::span<const Run> runs, const ChartOptions& options) {
    const auto locksOf = [](const StatementCase& statement) {
        return countLocks(statement).value_or(LockCount()).relation;
    };
    std::optional<StatementCase> worst;
    bool isContradicted = false;
    for (const Series& series : lockSeries(runs)) {
        const Run& run = largestRun(series);
        if (probeContradictsModel(run)) {
            isContradicted = true;
            continue;
        }
        for (const RunStatement& statement : runStatements(run, modelledVersion(run).value_or(oldestModelledVersion))) {
            if (statement.model.partitions > 0 && (!worst || locksOf(statement.model) > locksOf(*worst))) {
                worst = statement.model;
            }
        }
    }

    Figure figure = locksFigureFor(worst.value_or(StatementCase{.partitions = 1000}), runs, options);
    if (isContradicted && !worst) {
        figure.erase(figure.begin());
    }
    return figure;
}

Panel spreadPanel(const PartitionLayout& layout, const Spread& spread, const std::optional<Pruning>& pruning) {
    const std::size_t count = spread.leaves.size();
    const bool few = count <= mostBars;
    ChartSeries shares{.origin = Origin::Modelled,
                       .mark = few ? Mark::Bars : Mark::Trace,
                       .barWidth = 0.8,
                       .samples = {.overTime = false}};
    ChartSpec chart{.x = {.title = Tr::tr("partition"), .range = Range{-0.5, static_cast<double>(count) - 0.5}},
                    .y = {.title = Tr::tr("share of rows (%)")},
                    .captions = {summary(spread)}};
    for (std::size_t i = 0; i < count; ++i) {
        if (!few) {
            shares.samples.y.push_back(100 * spread.shares[i]);
            continue;
        }
        const QString name = layout.nameOf(spread.leaves[i]);
        shares.points.push_back(
            {.x = static_cast<double>(i),
             .y = 100 * spread.shares[i],
             .tooltip = fill(Tr::tr("Partition %1: %2 of the rows"), name, percentText(spread.shares[i], 3))});
        chart.x.ticks.push_back({static_cast<double>(i), name});
    }

    if (pruning) {
        chart.bands = scannedBands(spread, *pruning);
        chart.captions << summary(*pruning, count);
    }

    chart.series = {std::move(shares)};
    chart.rules = {{Qt::Horizontal, 100 * (1 - spread.refusedShare) / static_cast<double>(count), Tr::tr("even")}};
    return {.title = withBasis(Tr::tr("Rows per partition"), spread.exact ? Basis::Exact : Basis::Predicted),
            .charts = {std::move(chart)},
            .notes = {spread.exact
                          ? Tr::tr("Model output: every key was routed as the server routes it.")
                          : Tr::tr("Model output: a sample of the keys was routed as the server routes them.")}};
}

} // namespace benchscope
