#pragma once

#include "ui/render/legend.h"
#include "ui/render/placed_text.h"

namespace benchscope {

/// Where everything of a figure goes. It points into the figure.
struct FigureLayout {
    std::vector<Plot> plots;
    std::vector<PlacedShape> shapes;
    std::vector<PlacedText> texts;
    std::vector<LegendEntry> legend;
    /// The whys that have evidence, each with its box.
    std::vector<std::pair<QRectF, const FlameChoice*>> links;
};

/// Panels stand side by side; cards that would be too narrow for that stand one under another.
[[nodiscard]] FigureLayout layOut(const Figure& figure, QSizeF size, const Theme& theme, const FigureState& state);

/// The height at which a lone plot is `plotHeight` high, and stacked ones stay readable.
[[nodiscard]] int heightFor(const Figure& figure, int width, int plotHeight, const Theme& theme);

} // namespace benchscope
