#include "ui/render/plot_flame.h"

#include <QFontMetricsF>

#include <cmath>

namespace benchscope {
namespace {

double flameRowHeight(const Theme& theme) {
    return std::ceil(QFontMetricsF(theme.smallFont()).height()) + 1;
}

/// All are light enough for dark letters, in either theme.
QColor flameColour(const Flame& flame, const FlameBox& box, const QString& name) {
    const QColor plain(0xd9, 0xdc, 0xe1);
    if (flame.isSearching() && flame.isFound(box)) {
        return {0xc9, 0x8b, 0xf0};
    }
    if (box.otherCost) {
        const double change = flame.changeOf(box);
        const QColor full = change > 0 ? QColor(0xf5, 0x9a, 0x84) : QColor(0x80, 0xb8, 0xee);
        return change >= 1 ? QColor(0xee, 0x6a, 0x50) : blended(plain, full, std::abs(change));
    }
    if (!box.function || isUnnamed(name)) {
        return plain;
    }

    // A function has the same shade wherever it stands.
    constexpr std::size_t shades = 16;
    const double shade = static_cast<double>(qHash(name, 0) % shades) / (shades - 1);
    return name.endsWith(kernelSuffix) ? blended({0xa9, 0xd6, 0xc0}, {0xc8, 0xe3, 0xa8}, shade)
                                       : blended({0xf6, 0xa8, 0x70}, {0xf8, 0xdc, 0x82}, shade);
}

} // namespace

double flameHeight(const Flame& flame, const Theme& theme) {
    constexpr int fewestRows = 5;
    constexpr int mostRows = 22;
    const std::vector<FlameBox> wide = flame.boxes({0, flame.total()}, flame.total() / 30, mostRows);
    return std::max(wide.back().row + 1, fewestRows) * flameRowHeight(theme);
}

std::vector<PlacedFlameBox> placedFlameBoxes(const Plot& plot, const Theme& theme) {
    constexpr double narrowestPixels = 2;
    const double height = flameRowHeight(theme);
    const Range x = plot.x.range;
    const double leastWidth = (x.to - x.from) * narrowestPixels / plot.area.width();

    std::vector<PlacedFlameBox> placed;
    for (const FlameBox& box : plot.chart->flame->boxes(x, leastWidth, static_cast<int>(plot.area.height() / height))) {
        const double left = std::round(plot.pixelX(std::max(box.x.from, x.from)));
        const double right = std::round(plot.pixelX(std::min(box.x.to, x.to)));
        placed.push_back({box, {left, plot.area.bottom() - (box.row + 1) * height, right - left, height}});
    }
    return placed;
}

std::optional<FlameBox> flameBoxAt(const Plot& plot, QPointF pixel, const Theme& theme) {
    const auto placed = plot.chart->flame ? placedFlameBoxes(plot, theme) : std::vector<PlacedFlameBox>();
    const auto found =
        std::ranges::find_if(placed, [&](const PlacedFlameBox& one) { return one.pixels.contains(pixel); });
    return found == placed.end() ? std::nullopt : std::optional(found->box);
}

void paintFlame(QPainter& painter, const Plot& plot, const Theme& theme) {
    constexpr double inset = 3;
    const Flame& flame = *plot.chart->flame;
    const QFontMetricsF metrics(theme.smallFont());
    const double narrowestName = 4 * metrics.averageCharWidth() + 2 * inset;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(theme.smallFont());
    painter.setPen(QColor(0x1b, 0x1f, 0x27));
    for (const auto& [box, pixels] : placedFlameBoxes(plot, theme)) {
        const QString name = flame.nameOf(box);
        painter.fillRect(pixels.adjusted(0, 1, pixels.width() > 2 ? -1 : 0, 0), flameColour(flame, box, name));
        if (pixels.width() >= narrowestName) {
            const QString shown = metrics.elidedText(name, Qt::ElideRight, pixels.width() - 2 * inset);
            painter.drawText(QPointF(pixels.left() + inset, pixels.top() + 1 + metrics.ascent()), shown);
        }
    }
    painter.restore();
}

} // namespace benchscope
