#include "core/report/figure_table.h"

#include "core/charts/axis_scale.h"
#include "core/charts/flame.h"
#include "core/data/text.h"
#include "core/report/table.h"

#include <QSet>

#include <cmath>

namespace benchscope {
namespace {

using Row = std::vector<Cell>;
using RowVisitor = std::function<void(Row)>;

void visitSeries(const RowVisitor& visit, const QString& title, const ChartSpec& chart, const ChartSeries& series) {
    const auto add = [&](double x, double y, std::optional<Range> spread) {
        if (!std::isnan(y)) {
            visit({title, series.label, originKey(series.origin), chart.x.title, x, chart.y.title,
                   series.mark == Mark::Box || chart.y.kind == Axis::Kind::Names ? Cell() : Cell(y),
                   spread ? Cell(spread->from) : Cell(), spread ? Cell(spread->to) : Cell(), Cell()});
        }
    };

    for (const ChartPoint& point : series.points) {
        add(point.x, point.y, point.spread);
    }

    for (std::size_t index = 0; index < series.samples.y.size(); ++index) {
        add(series.samples.xAt(index), series.samples.y[index], {});
    }
}

void visitCells(const RowVisitor& visit, const QString& title, const ChartSpec& chart, const HeatMap& map) {
    const AxisScale across{chart.x.scale, map.x};
    const AxisScale up{chart.y.scale, map.y};
    auto count = map.counts.begin();
    for (int column = 0; column < map.columns; ++column) {
        for (int row = 0; row < map.rows; ++row, ++count) {
            const auto edge = [&](double offset) { return up.valueAt((row + offset) / map.rows); };
            if (*count > 0) {
                visit({title, Cell(), originKey(chart.origin), chart.x.title,
                       across.valueAt((column + 0.5) / map.columns), chart.y.title, edge(0.5), edge(0), edge(1),
                       double{*count}});
            }
        }
    }
}

/// A function's cost with its callees is its x, and its own cost its y.
void visitFunctions(const RowVisitor& visit, const QString& title, const ChartSpec& chart) {
    const FunctionCosts costs(chart.flame->profile());
    QStringList names = costs.names();
    std::ranges::sort(names.begin(), names.end(), {},
                      [&](const QString& name) { return std::pair(-costs.of(name).total.mean, name); });
    for (const QString& name : names) {
        const FunctionCost cost = costs.of(name);
        visit({title, name, originKey(chart.origin), chart.x.title, cost.total.mean, Tr::tr("itself"), cost.own, Cell(),
               Cell(), std::round(cost.samples())});
    }
}

void forEachRow(const Figure& figure, const RowVisitor& visit) {
    for (const Panel& panel : figure) {
        const QString& panelTitle = panel.topic.isEmpty() ? panel.title : panel.topic;
        for (const ChartSpec& chart : panel.charts) {
            const QString& title = chart.title.isEmpty() ? panelTitle : chart.title;
            for (const ChartSeries& series : chart.series) {
                visitSeries(visit, title, chart, series);
            }
            for (const Box& box : chart.boxes) {
                visit({title, box.text, originKey(chart.origin), box.remark, Cell(), Cell(), Cell(), Cell(), Cell(),
                       Cell()});
            }
            if (chart.flame) {
                visitFunctions(visit, title, chart);
            }
            if (chart.heatMap) {
                visitCells(visit, title, chart, *chart.heatMap);
            }
        }
    }
}

} // namespace

QByteArray figureCsv(const Figure& figure) {
    // A day's timeline has millions of rows, which are made twice and never held.
    const QStringList headings{"chart",  "series", "origin", "x_axis", "x",
                               "y_axis", "y",      "y_low",  "y_high", "cell_count"};
    std::vector<bool> filled(static_cast<std::size_t>(headings.size()));
    forEachRow(figure, [&](const Row& row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            filled[column] = filled[column] || !cellText(row[column]).isEmpty();
        }
    });

    QByteArray csv;
    const auto write = [&](Row row) {
        Row kept;
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (filled[column]) {
                kept.push_back(std::move(row[column]));
            }
        }
        csv += csvLine(kept).toUtf8();
    };

    write({headings.begin(), headings.end()});
    forEachRow(figure, write);
    return csv;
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
