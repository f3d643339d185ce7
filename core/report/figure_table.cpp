#include "core/report/figure_table.h"

#include "core/charts/axis_scale.h"

#include <QSet>

#include <cmath>

namespace benchscope {
namespace {

void addSeries(Table& table, const QString& title, const ChartSpec& chart, const ChartSeries& series) {
    const auto add = [&](double x, double y, std::optional<Range> spread) {
        if (!std::isnan(y)) {
            table.rows.push_back({title, series.label, originKey(series.origin), chart.x.title, x, chart.y.title,
                                  series.mark == Mark::Box ? Cell() : Cell(y), spread ? Cell(spread->from) : Cell(),
                                  spread ? Cell(spread->to) : Cell(), Cell()});
        }
    };
    for (const ChartPoint& point : series.points) {
        add(point.x, point.y, point.spread);
    }
    for (std::size_t place = 0; place < series.samples.y.size(); ++place) {
        add(series.samples.xAt(place), series.samples.y[place], {});
    }
}

void addCells(Table& table, const QString& title, const ChartSpec& chart, const HeatMap& map) {
    const AxisScale across{chart.x.scale, map.x};
    const AxisScale up{chart.y.scale, map.y};
    auto count = map.counts.begin();
    for (int column = 0; column < map.columns; ++column) {
        for (int row = 0; row < map.rows; ++row, ++count) {
            const auto edge = [&](double offset) { return up.valueAt((row + offset) / map.rows); };
            if (*count > 0) {
                table.rows.push_back({title, Cell(), originKey(Origin::Measured), chart.x.title,
                                      across.valueAt((column + 0.5) / map.columns), chart.y.title, edge(0.5), edge(0),
                                      edge(1), double{*count}});
            }
        }
    }
}

} // namespace

Table figureTable(const Figure& figure) {
    Table table{
        .headings = {"chart", "series", "origin", "x_axis", "x", "y_axis", "y", "y_low", "y_high", "cell_count"}};
    for (const Panel& panel : figure) {
        for (const ChartSpec& chart : panel.charts) {
            const QString& title = chart.title.isEmpty() ? panel.title : chart.title;
            for (const ChartSeries& series : chart.series) {
                addSeries(table, title, chart, series);
            }
            if (chart.heatMap) {
                addCells(table, title, chart, *chart.heatMap);
            }
        }
    }
    table.dropEmptyColumns();
    return table;
}

Runs plottedRuns(const Figure& figure, std::span<const Run> runs) {
    QSet<qint64> ids;
    for (const Panel& panel : figure) {
        for (const ChartSpec& chart : panel.charts) {
            for (const ChartSeries& series : chart.series) {
                for (const ChartPoint& point : series.points) {
                    ids += QSet(point.runIds.begin(), point.runIds.end());
                }
            }
        }
    }
    Runs plotted;
    std::ranges::copy_if(runs, std::back_inserter(plotted), [&](const Run& run) { return ids.contains(run.id); });
    return plotted;
}

} // namespace benchscope
