#include "ui/render/plot_marks.h"

#include "core/charts/thinning.h"
#include "ui/render/gui_thread.h"
#include "ui/render/plot_flame.h"
#include "ui/render/plot_frame.h"
#include "ui/render/plot_rule.h"
#include "ui/render/series_look.h"

#include <QPaintEngine>

#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

namespace benchscope {
namespace {

/// Between two x values, over the whole height, and a few pixels wide at least so that a short one is seen.
QRectF columnOf(const Plot& plot, Range range) {
    const double left = plot.x.scale == Scale::Log && range.from <= 0 ? plot.area.left() : plot.pixelX(range.from);
    const double width = plot.pixelX(range.to) - left;
    const double widening = range.from == range.to ? 6 : std::max(0.0, 2 - width / 2);
    return std::isnan(width)
               ? QRectF()
               : QRectF(left - widening, plot.area.top(), width + 2 * widening, plot.area.height()) & plot.area;
}

void paintBands(QPainter& painter, const Plot& plot, const Theme& theme) {
    // Bands that meet in a pixel are painted as one, or thousands of them would be slow and opaque.
    QRectF pending;
    for (std::size_t index = 0; index < plot.bands.size(); ++index) {
        const Band& band = plot.bands[index];
        if (band.strip) {
            constexpr double height = 3;
            const QRectF column = columnOf(plot, band.range);
            const QRectF strip(column.left(), column.top() + *band.strip * (height + 1), column.width(), height);
            painter.fillRect(strip, bandColour(band, theme));
            continue;
        }

        pending |= columnOf(plot, band.range);
        const Band* next = index + 1 < plot.bands.size() ? &plot.bands[index + 1] : nullptr;
        if (!next || next->strip || next->kind != band.kind || !pending.intersects(columnOf(plot, next->range))) {
            painter.fillRect(std::exchange(pending, {}), bandColour(band, theme));
        }
    }
}

/// A pixel shows the fullest of its cells, so that a lone slow transaction stays in sight.
void paintHeatMap(QPainter& painter, const Plot& plot, const HeatMap& map, const Theme& theme) {
    const auto width = static_cast<int>(plot.area.width());
    const auto height = static_cast<int>(plot.area.height());
    const AxisScale across{plot.x.scale, map.x};
    const AxisScale up{plot.y.scale, map.y};
    const double most = std::log1p(*std::ranges::max_element(map.counts));
    constexpr int shades = 64;
    std::array<QRgb, shades> colours{};
    for (int shade = 0; shade < shades; ++shade) {
        colours[static_cast<std::size_t>(shade)] = theme.heat(shade / (shades - 1.0)).rgba();
    }

    QImage cells(width, map.rows, QImage::Format_ARGB32_Premultiplied);
    cells.fill(Qt::transparent);
    for (int x = 0; x < width; ++x) {
        const auto columnAt = [&](int pixel) {
            return across.fractionOf(plot.xAt(plot.area.left() + pixel)) * map.columns;
        };
        const auto first = static_cast<int>(std::clamp<double>(std::floor(columnAt(x)), 0, map.columns));
        const auto end = static_cast<int>(std::clamp<double>(std::ceil(columnAt(x + 1)), 0, map.columns));
        for (int row = 0; row < map.rows; ++row) {
            float fullest = 0;
            for (int column = first; column < end; ++column) {
                fullest = std::max(fullest, *(map.counts.begin() + std::ptrdiff_t{column} * map.rows + row));
            }
            if (fullest > 0) {
                cells.setPixel(x, row, colours[static_cast<std::size_t>(std::log1p(fullest) / most * (shades - 1))]);
            }
        }
    }

    QImage picture(width, height, cells.format());
    picture.fill(Qt::transparent);
    for (int y = 0; y < height; ++y) {
        if (const double row = up.fractionOf(plot.yAt(plot.area.top() + y + 0.5)) * map.rows;
            row >= 0 && row < map.rows) {
            std::memcpy(picture.scanLine(y), cells.constScanLine(static_cast<int>(row)),
                        static_cast<std::size_t>(cells.bytesPerLine()));
        }
    }
    painter.drawImage(plot.area, picture);
}

void paintTrace(QPainter& painter, const Plot& plot, const Samples& samples, QPen pen) {
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const auto columns = static_cast<int>(plot.area.width() * (raster ? painter.deviceTransform().m11() : 1));
    QPolygonF pixels;
    for (const std::size_t index : thinnedPlaces(samples, plot.x.range, columns)) {
        pixels << plot.pixel(samples.xAt(index), samples.y[index]);
    }

    // Wide lines are slow to draw, and many of them hide each other.
    const bool dense = pixels.size() * std::max<qsizetype>(4, 2 * std::ssize(plot.series)) > columns;
    pen.setWidthF(dense ? 1 : 1.6);
    pen.setCosmetic(dense && raster);
    painter.save();
    if (raster) {
        // Only under a rectangular clip does Qt write a thin line's pixels itself; else it hands them to other threads.
        painter.setClipRect(plot.area.toAlignedRect().adjusted(-2, -2, 2, 2));
    }

    painter.setRenderHint(QPainter::Antialiasing, pixels.size() < columns);
    painter.setPen(pen);
    for (const QPolygonF& stretch : plot.cut(pixels)) {
        if (stretch.size() == 1) {
            painter.fillRect(QRectF(stretch.first() - QPointF(1, 1), QSizeF(2, 2)), pen.color());
        } else {
            painter.drawPolyline(stretch);
        }
    }
    painter.restore();
}

/// The series' values as (x, y), from its points or, at most one to a pixel, from its samples.
QPolygonF stackedValues(const Plot& plot, const ChartSeries& series) {
    QPolygonF values;
    for (const ChartPoint& point : series.points) {
        values << QPointF(point.x, point.y);
    }

    const Samples& samples = series.samples;
    const double perPixel = (plot.x.range.to - plot.x.range.from) / samples.stepX / plot.area.width();
    const auto group = static_cast<std::size_t>(std::max(1.0, perPixel));
    for (std::size_t from = 0; from < samples.y.size(); from += group) {
        const std::size_t to = std::min(from + group, samples.y.size());
        const Range x{samples.xAt(from) - samples.stepX / 2, samples.xAt(to) - samples.stepX / 2};
        if (x.to >= plot.x.range.from && x.from <= plot.x.range.to) {
            const double mean = std::reduce(&samples.y[from], &samples.y[to - 1] + 1) / static_cast<double>(to - from);
            values << QPointF(x.from, mean) << QPointF(x.to, mean);
        }
    }
    return values;
}

void paintStack(QPainter& painter, const Plot& plot, const Theme& theme, const QString& emphasised) {
    std::vector<double> floor;
    painter.save();
    painter.setPen(Qt::NoPen);
    for (const ChartSeries* series : plot.series) {
        if (series->mark != Mark::Stacked) {
            continue;
        }
        const QPolygonF values = stackedValues(plot, *series);
        floor.resize(static_cast<std::size_t>(values.size()));
        QPolygonF outline;
        for (auto level = floor.begin(); const QPointF value : values) {
            const auto pixelAt = [&](double height) {
                return QPointF(plot.pixelX(value.x()), height > 0 ? plot.pixelY(height) : plot.area.bottom());
            };
            outline.prepend(pixelAt(*level));
            *level += std::isnan(value.y()) ? 0 : value.y();
            outline.append(pixelAt(*level));
            ++level;
        }

        // Samples are steps, which stay steps when pressed into the area; slopes have to be cut.
        if (series->points.empty()) {
            for (QPointF& corner : outline) {
                corner = {std::clamp(corner.x(), plot.area.left(), plot.area.right()),
                          std::clamp(corner.y(), plot.area.top(), plot.area.bottom())};
            }
        } else {
            outline = outline.intersected(plot.area);
        }
        painter.setRenderHint(QPainter::Antialiasing, series->samples.y.empty());
        painter.setBrush(withAlpha(SeriesLook(*series, theme, isFaded(*series, emphasised)).colour(), 0.85F));
        painter.drawPolygon(outline);
    }
    painter.restore();
}

void paintBars(QPainter& painter, const Plot& plot, const ChartSeries& series, const SeriesLook& look) {
    const double base = plot.y.scale == Scale::Log ? plot.area.bottom() : plot.pixelY(0);
    for (const ChartPoint& point : series.points) {
        const QPointF top = plot.pixel(point.x - series.barWidth / 2, point.y);
        QRectF bar = QRectF(top, QPointF(plot.pixelX(point.x + series.barWidth / 2), base)).normalized();
        if (bar.width() > 4) {
            bar.adjust(0.4, 0, -0.4, 0);
        }
        // One stalled second in an hour must still be seen.
        if (point.y > 0) {
            bar.setTop(std::min(bar.top(), base - 1.5));
        }
        if (std::isfinite(bar.width() + top.y()) && bar.intersects(plot.area)) {
            look.paintBox(painter, bar & plot.area);
        }
    }
}

void paintLine(QPainter& painter, const Plot& plot, QPointF from, QPointF to) {
    for (const QPolygonF& stretch : plot.cut({from, to})) {
        painter.drawPolyline(stretch);
    }
}

void paintBoxPlot(QPainter& painter, const Plot& plot, const ChartSeries& series, const SeriesLook& look) {
    const auto at = [&](std::size_t index) { return plot.pixel(series.points.at(index).x, series.points.at(index).y); };
    const QPointF half(0, std::min(32.0, plot.area.height() / 3.5));
    look.paintBox(painter, QRectF(at(1) - half, at(3) + half) & plot.area);
    painter.setPen(QPen(look.colour(), 1.4));
    paintLine(painter, plot, at(0), at(1));
    paintLine(painter, plot, at(3), at(4));
    paintLine(painter, plot, at(0) - half / 2, at(0) + half / 2);
    paintLine(painter, plot, at(4) - half / 2, at(4) + half / 2);
    paintLine(painter, plot, at(2) - half, at(2) + half);
}

void paintPoints(QPainter& painter, const Plot& plot, const ChartSeries& series, const SeriesLook& look) {
    const QPointF cap(3.5, 0);
    for (const ChartPoint& point : series.points) {
        for (const double repeat : point.repeats) {
            if (const QPointF dot = plot.pixel(point.x, repeat); plot.shows(dot)) {
                look.paintDot(painter, dot, 2.2);
            }
        }
        if (point.spread && point.repeats.empty()) {
            const QPointF low = plot.pixel(point.x, point.spread->from);
            const QPointF high = plot.pixel(point.x, point.spread->to);
            painter.setPen(QPen(look.colour(), 1.1));
            paintLine(painter, plot, low, high);
            paintLine(painter, plot, low - cap, low + cap);
            paintLine(painter, plot, high - cap, high + cap);
        }
        if (const QPointF centre = plot.pixel(point.x, point.y); plot.shows(centre)) {
            look.paintMarker(painter, centre);
        }
    }
}

void paintRow(QPainter& painter, const Plot& plot, const ChartSeries& series, const SeriesLook& look) {
    for (const ChartPoint& point : series.points) {
        const QPointF mean = plot.pixel(point.x, point.y);
        const QPointF half(0, std::min(15.0, 0.36 * std::abs(plot.pixelY(point.y + 1) - mean.y())));
        if (series.mark == Mark::RowBar) {
            look.paintBox(painter, QRectF(QPointF(plot.area.left(), mean.y()) - half, mean + half) & plot.area);
            continue;
        }

        // Dots stand at three heights in turn, so that equal repeats can be counted.
        std::vector<double> repeats = point.repeats;
        std::ranges::sort(repeats);
        for (std::size_t index = 0; index < repeats.size(); ++index) {
            const double lane = repeats.size() > 2 ? static_cast<double>((index + 1) % 3) - 1 : 0;
            if (const QPointF dot = plot.pixel(repeats[index], point.y) + half * lane * 0.45; plot.shows(dot)) {
                look.paintDot(painter, dot, std::clamp(half.y() / 2, 3.0, 5.0));
            }
        }
        painter.setPen(QPen(look.colour(), 2.5, Qt::SolidLine, Qt::FlatCap));
        if (point.spread) {
            paintLine(painter, plot, plot.pixel(point.spread->from, point.y), plot.pixel(point.spread->to, point.y));
        }
        paintLine(painter, plot, mean - half, mean + half);
    }
}

} // namespace

void paintTraces(QPainter& painter, const Plot& plot, const Theme& theme) {
    paintBands(painter, plot, theme);
    for (const ChartSeries* series : plot.series) {
        paintTrace(painter, plot, series->samples, SeriesLook(*series, theme, false).linePen());
    }
}

void paintPlot(QPainter& painter, const Plot& plot, const Theme& theme, const QString& emphasised,
               const std::stop_token& stop) {
    paintBands(painter, plot, theme);
    onGuiThread(stop, [&] { paintFrameAndLines(painter, plot, theme, emphasised); });
    if (plot.chart->heatMap) {
        paintHeatMap(painter, plot, *plot.chart->heatMap, theme);
    }

    if (plot.chart->flame) {
        paintFlame(painter, plot, theme);
    }

    paintStack(painter, plot, theme, emphasised);
    for (const ChartSeries* series : plot.series) {
        const SeriesLook look(*series, theme, isFaded(*series, emphasised));
        switch (series->mark) {
        case Mark::LinePoints:
        case Mark::Points:
            paintPoints(painter, plot, *series, look);
            break;
        case Mark::Trace:
            paintTrace(painter, plot, series->samples, look.linePen());
            break;
        case Mark::Bars:
            paintBars(painter, plot, *series, look);
            break;
        case Mark::Box:
            paintBoxPlot(painter, plot, *series, look);
            break;
        case Mark::Row:
        case Mark::RowBar:
            paintRow(painter, plot, *series, look);
            break;
        case Mark::Curve:
        case Mark::Stacked:
            break;
        }
    }

    for (const Rule& rule : plot.chart->rules) {
        paintRule(painter, plot, rule, theme);
    }
}

} // namespace benchscope
