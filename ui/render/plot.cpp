#include "ui/render/plot.h"

#include <QLineF>

#include <cmath>

namespace benchscope {
namespace {

bool isFinite(QPointF point) {
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

/// Liang and Barsky's clipping: the fractions of the segment between which it is inside.
std::optional<Range> partInside(const QLineF& segment, const QRectF& area) {
    Range part{0, 1};
    const auto limit = [&](double start, double step, double low, double high) {
        if (step == 0) {
            return start >= low && start <= high;
        }
        const double atLow = (low - start) / step;
        const double atHigh = (high - start) / step;
        part = {std::max(part.from, std::min(atLow, atHigh)), std::min(part.to, std::max(atLow, atHigh))};
        return part.from <= part.to;
    };

    const bool inside = limit(segment.x1(), segment.dx(), area.left(), area.right()) &&
                        limit(segment.y1(), segment.dy(), area.top(), area.bottom());
    return inside ? std::optional(part) : std::nullopt;
}

} // namespace

bool Plot::shows(QPointF pixel) const {
    return isFinite(pixel) && area.adjusted(-0.5, -0.5, 0.5, 0.5).contains(pixel);
}

int Plot::marksUnder(const QRectF& box) const {
    constexpr double markerReach = 4;
    const QRectF near = box.adjusted(-markerReach, -markerReach, markerReach, markerReach);
    int count = 0;
    for (const ChartSeries* one : series) {
        const bool hasMarkers = one->mark == Mark::LinePoints || one->mark == Mark::Points;
        const bool hasLine = one->mark == Mark::LinePoints || one->mark == Mark::Curve;
        std::optional<QPointF> before;
        for (const ChartPoint& point : one->points) {
            const QPointF centre = pixel(point.x, point.y);
            if (!isFinite(centre)) {
                before.reset();
                continue;
            }

            count += hasMarkers && near.contains(centre) ? 2 : 0;
            count += hasLine && before && partInside({*before, centre}, box) ? 1 : 0;
            count += point.bracketTo() && partInside({centre, pixel(point.x, *point.bracketTo())}, box) ? 2 : 0;
            for (const double repeat : point.repeats) {
                count += hasMarkers && box.contains(pixel(point.x, repeat)) ? 1 : 0;
            }
            before = centre;
        }
    }
    return count;
}

QList<QPolygonF> Plot::cut(const QPolygonF& pixels) const {
    const QRectF bounds = area.adjusted(-0.01, -0.01, 0.01, 0.01);
    QList<QPolygonF> stretches;
    bool continues = false;
    for (qsizetype index = 0; index < pixels.size(); ++index) {
        const bool afterGap = index == 0 || !isFinite(pixels[index - 1]);
        const QLineF segment(pixels[afterGap ? index : index - 1], pixels[index]);
        const auto part = partInside(segment, bounds);
        if (!part || !isFinite(pixels[index])) {
            continues = false;
            continue;
        }

        if (!continues) {
            stretches.emplace_back() << segment.pointAt(part->from);
        }
        if (!afterGap) {
            stretches.last() << segment.pointAt(part->to);
        }
        continues = part->to == 1;
    }
    return stretches;
}

} // namespace benchscope
