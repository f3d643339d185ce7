#include "core/charts/lock_panels.h"

#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/models/basis.h"
#include "core/models/run_locks.h"
#include "core/wording/phrases.h"
#include "core/wording/query_text.h"

namespace benchscope {
namespace {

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

ChartSeries versionLine(const VersionGroup& group, const std::vector<qint64>& counts, int colour) {
    ChartSeries line{.label = group.name(), .origin = Origin::Modelled, .mark = Mark::Curve, .colour = colour};
    for (std::size_t i = 0; i < counts.size(); ++i) {
        line.points.push_back({.x = static_cast<double>(counts[i]), .y = static_cast<double>(group.locks[i])});
    }
    return line;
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
        chart.series.push_back(versionLine(group, counts, colour++));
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

    double highest = chart.rules.back().value;
    for (const ChartSeries& line : chart.series) {
        highest = std::max(highest, line.points.back().y);
    }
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

/// Two dashed lines on top of each other would look solid, like a measurement.
bool endTogether(const ChartSeries& one, const ChartSeries& other) {
    return std::abs(one.points.back().y / other.points.back().y - 1) < 0.1;
}

/// Versions that take clearly other numbers of locks are grey.
ChartSpec chosenVersionChart(const StatementCase& statement, int colour) {
    const qint64 slotCount = fastpathSlots(statement.version, statement.maxLocksPerTransaction);
    ChartSpec chart{
        .x = {.title = Tr::tr("partitions"), .scale = Scale::Log},
        .y = {.title = Tr::tr("relation locks"), .scale = Scale::Log},
        .rules = {{Qt::Horizontal, static_cast<double>(slotCount), fill(Tr::tr("fast path: %1 locks"), slotCount)}}};

    if (const auto exit = fastpathExit(statement); exit && *exit <= statement.partitions) {
        const auto count = static_cast<double>(*exit);
        chart.rules.push_back({Qt::Vertical, count, sizeText(param::partitions, count)});
    }

    const std::vector<qint64> counts = countsUpTo(std::max<qint64>(statement.partitions, 10));
    std::vector<VersionGroup> groups = versionGroups(statement, counts);
    const int version = std::min(statement.version, newestModelledVersion);
    std::ranges::stable_partition(
        groups, [&](const VersionGroup& group) { return group.first <= version && version <= group.last; });
    for (const VersionGroup& group : groups) {
        const bool isChosen = chart.series.empty();
        ChartSeries line = versionLine(group, counts, isChosen ? colour : greyColour);
        line.baseline = !isChosen;
        line.end = {QString(line.label).replace("PostgreSQL", "PG"), exactNumber(line.points.back().y)};
        if (std::ranges::none_of(chart.series, [&](const ChartSeries& drawn) { return endTogether(drawn, line); })) {
            chart.series.push_back(std::move(line));
        }
    }
    return chart;
}

ChartSeries probedLine(const Series& series, int colour) {
    ChartSeries line = sweepChart({&series, 1}, metric::relationLocks, {}).series.front();
    line.label = Tr::tr("measured, all statements");
    line.colour = colour;
    line.end.value = roundedNumber(line.points.back().y);
    return line;
}

/// A prepared statement tries a generic plan once, even if it then keeps custom ones.
QString genericTrialText(StatementCase statement, qint64 usualLocks) {
    if (statement.plan != PlanKind::Custom) {
        return {};
    }

    statement.plan = PlanKind::GenericBuild;
    const qint64 locks = countLocks(statement)->relation;
    return locks > usualLocks ? fill(Tr::tr("Its sixth execution may build a generic plan, and take %1 locks."), locks)
                              : QString();
}

} // namespace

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

    Figure figure;
    if (worst || !isContradicted) {
        figure.push_back(locksByVersionPanel(worst.value_or(StatementCase{.partitions = 1000})));
    }
    if (auto probed = probedLocksPanel(runs, options)) {
        figure.push_back(std::move(*probed));
    }
    return figure;
}

std::optional<qint64> fastpathExit(StatementCase statement) {
    const auto fits = [&statement](qint64 partitions) {
        statement.partitions = partitions;
        return countLocks(statement).value_or(LockCount()).shared() == 0;
    };
    const auto counts = std::views::iota(1, static_cast<int>(maxModelledPartitions) + 1);
    const auto first = std::ranges::partition_point(counts, fits);
    return first == counts.end() ? std::nullopt : std::optional<qint64>(*first);
}

Panel lockCard(const StatementCase& statement, const Series* probed, int colour) {
    const auto locks = countLocks(statement);
    if (!locks) {
        return blankPanel(Tr::tr("Lock model"), locks.error().sentence());
    }

    const QString size = sizeText(param::partitions, static_cast<double>(statement.partitions));
    Panel panel{.title = fill(Tr::tr("On PostgreSQL %1, one %2 takes %3 locks at %4"), statement.version,
                              statementKey(statement.statement).toUpper(), locks->relation, size),
                .charts = {chosenVersionChart(statement, colour)},
                .topic = Tr::tr("Lock model"),
                .subtitle = Tr::tr("dashed lines are modelled"),
                .why = Tr::tr("A connection keeps its first few locks to itself: the fast path. The rest go to a "
                              "shared table, where connections wait for each other."),
                .caveat = genericTrialText(statement, locks->relation)};
    addToSubtitle(panel, planName(statement.plan));
    addToSubtitle(panel, fill(Tr::tr("indexes: %1"), statement.indexes));

    if (probed && !seriesPoints(*probed, metric::relationLocks).empty()) {
        panel.charts.front().series.push_back(probedLine(*probed, colour));
        if (probeContradictsModel(largestRun(*probed))) {
            panel.caveat = Tr::tr("These runs took other locks than the model says. Trust the measured line.");
        }
    }
    return panel;
}

} // namespace benchscope
