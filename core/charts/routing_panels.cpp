#include "core/charts/routing_panels.h"

#include "core/charts/sources.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

constexpr std::size_t mostBars = 256;
/// Chance alone leaves the fullest of a few hash partitions about this far over the mean.
constexpr double evenEnough = 1.15;

struct RoutedTable {
    QString name;
    PartitionLayout layout;
    Spread spread;
    std::optional<Pruning> pruning;

    [[nodiscard]] double imbalance() const { return spread.imbalance().value_or(0); }
};

std::vector<Band> scannedBands(const Spread& spread, const Pruning& pruning) {
    std::vector<Band> bands;
    for (const Leaf& leaf : pruning.scanned) {
        const auto place = static_cast<double>(std::lower_bound(spread.leaves.begin(), spread.leaves.end(), leaf) -
                                               spread.leaves.begin());
        if (bands.empty() || bands.back().range.to < place - 0.5) {
            bands.push_back({{.from = place - 0.5}, Band::Kind::Highlight, Tr::tr("scanned")});
        }
        bands.back().range.to = place + 0.5;
    }
    return bands;
}

QString equalRanges(const RoutingQuestion& question) {
    const auto boundAt = [&](qint64 place) { return place * question.keys / question.partitions; };
    QStringList ranges;
    for (qint64 place = 0; place < question.partitions; ++place) {
        ranges << fill("%1..%2", boundAt(place), boundAt(place + 1));
    }
    return ranges.join(u';');
}

PartitionLayout listsDealtInTurn(const RoutingQuestion& question) {
    ListBounds lists;
    for (int key = 0; key < question.keys; ++key) {
        lists.children.emplace_hint(lists.children.end(), key, key % question.partitions);
    }
    return {
        .top = {.bounds = std::move(lists), .children = static_cast<std::size_t>(question.partitions), .columns = 1}};
}

Result<std::vector<RoutedTable>> emptyTables(const RoutingQuestion& question) {
    if (question.keys < question.partitions) {
        return badInput(Tr::tr("There must be at least as many keys as partitions."));
    }

    PartitionLayout hash = TRY(parseLayout("hash", QString::number(question.partitions)));
    PartitionLayout range = TRY(parseLayout("range", equalRanges(question)));
    std::vector<RoutedTable> tables;
    tables.push_back({"hash", std::move(hash)});
    tables.push_back({"range", std::move(range)});
    tables.push_back({"list", listsDealtInTurn(question)});

    if (!question.ownBounds.isEmpty()) {
        PartitionLayout own = TRY(parseLayout(question.ownStrategy, question.ownBounds));
        tables.push_back({Tr::tr("your bounds"), std::move(own)});
    }
    return tables;
}

/// The condition holds for the first key column, and says nothing of any other.
Result<Pruning> pruningOf(const PartitionLayout& layout, const RoutingQuestion& question) {
    Condition condition = TRY(parseCondition(question.where));
    condition.resize(layout.columns());
    return prune(layout, condition, question.statement);
}

/// `tables` begins with the three that have equal counts.
QString routingHeadline(std::span<const RoutedTable> tables, int partitions) {
    const QString size = sizeText(param::partitions, partitions);
    std::vector<const RoutedTable*> ranked{tables.data(), &tables[1], &tables[2]};
    std::ranges::stable_sort(ranked, std::greater(), &RoutedTable::imbalance);
    if (ranked[0]->imbalance() < evenEnough) {
        return fill(Tr::tr("Hash, range and list all spread these rows evenly over %1"), size);
    }

    const auto times = [&](std::size_t rank) { return roundedNumber(ranked[rank]->imbalance(), 2); };
    return fill(Tr::tr("The fullest of %1 gets %2× its share of rows by %3, %4× by %5 and %6× by %7"), size, times(0),
                ranked[0]->name, times(1), ranked[1]->name, times(2), ranked[2]->name);
}

ChartSpec tableChart(const RoutedTable& table, int colour) {
    ChartSpec chart = spreadChart(table.layout, table.spread, table.pruning);
    chart.title = table.name;
    chart.series.front().colour = colour;
    chart.captions = {summary(table.spread)};
    if (table.pruning) {
        chart.captions << summary(*table.pruning, table.spread.leaves.size());
    }
    return chart;
}

} // namespace

Result<Panel> routingCard(const RoutingQuestion& question, const Task& task) {
    Panel panel{.topic = Tr::tr("Hash, range or list?"),
                .subtitle = Tr::tr("modelled, with no server: every key is routed as a server routes it"),
                .why = Tr::tr("Hash scatters the keys. Range keeps neighbours together: busy keys crowd one partition, "
                              "but a query for a stretch of keys reads few. These lists take the keys in turn.")};
    addToSubtitle(panel, Tr::tr("dotted line: an even share"));
    if (question.skew > 0) {
        addToSubtitle(panel, Tr::tr("the lowest keys have the most rows"));
    }

    std::vector<RoutedTable> tables = TRY(emptyTables(question));
    for (int colour = 0; RoutedTable & table : tables) {
        if (task.stop.stop_requested()) {
            return cancelled();
        }
        table.spread = spreadKeys(table.layout, {.first = 0, .last = question.keys - 1, .skew = question.skew});
        if (!question.where.isEmpty()) {
            table.pruning = TRY(pruningOf(table.layout, question));
        }
        panel.charts.push_back(tableChart(table, colour++));
    }

    panel.title = routingHeadline(tables, question.partitions);
    return panel;
}

ChartSpec spreadChart(const PartitionLayout& layout, const Spread& spread, const std::optional<Pruning>& pruning) {
    const std::size_t count = spread.leaves.size();
    const bool few = count <= mostBars;
    ChartSeries shares{.origin = Origin::Modelled,
                       .mark = few ? Mark::Bars : Mark::Trace,
                       .barWidth = 0.8,
                       .samples = {.overTime = false}};
    ChartSpec chart{.x = {.title = Tr::tr("partition"), .range = Range{-0.5, static_cast<double>(count) - 0.5}},
                    .y = {.title = Tr::tr("share of rows (%)"), .key = "share"}};
    if (few) {
        for (std::size_t i = 0; i < count; ++i) {
            const QString name = layout.nameOf(spread.leaves[i]);
            shares.points.push_back(
                {.x = static_cast<double>(i),
                 .y = 100 * spread.shares[i],
                 .tooltip = fill(Tr::tr("Partition %1: %2 of the rows"), name, percentText(spread.shares[i], 3))});
            chart.x.ticks.push_back({static_cast<double>(i), name});
        }
    } else {
        std::vector<double> percents;
        std::ranges::transform(spread.shares, std::back_inserter(percents), [](double share) { return 100 * share; });
        shares.samples.y = SampleValues(std::move(percents));
    }

    if (pruning) {
        chart.bands = scannedBands(spread, *pruning);
    }

    chart.series = {std::move(shares)};
    chart.rules = {{Qt::Horizontal, 100 * (1 - spread.refusedShare) / static_cast<double>(count)}};
    return chart;
}

} // namespace benchscope
