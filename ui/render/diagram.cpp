#include "ui/render/diagram.h"

namespace benchscope {
namespace {

constexpr double boxInset = 6;

double linePitch(const Theme& theme) {
    return std::ceil(TextStyle{theme.smallFont()}.lineHeight()) + 10;
}

PlacedShape boxShape(const QRectF& pixels, Box::Tone tone, const Theme& theme) {
    PlacedShape shape{.pen = QPen(theme.grid, 1)};
    if (tone == Box::Tone::Plain) {
        shape.brush = withAlpha(theme.grey, 0.14F);
    } else if (tone != Box::Tone::Faint) {
        const QColor colour = theme.colour(tone == Box::Tone::Lit ? 0 : 1);
        shape.pen = QPen(colour, 1.2);
        shape.brush = withAlpha(colour, 0.22F);
    }
    shape.path.addRoundedRect(pixels, 3, 3);
    return shape;
}

/// The name has the first right to the line.
void placeBoxTexts(const Box& box, const QRectF& pixels, double pitch, const Theme& theme, FigureLayout& out) {
    const double width = pixels.width() - 2 * boxInset;
    const TextStyle nameStyle{theme.smallFont(), box.tone == Box::Tone::Faint ? theme.faintText : theme.text};
    const TextStyle remarkStyle{theme.smallFont(), theme.faintText};
    PlacedText name = snugText(box.text, nameStyle, width, 1);
    name.box.moveTopLeft({pixels.left() + boxInset, pixels.top() + (pitch - 3 - name.box.height()) / 2});
    out.texts.push_back(name);

    const auto linesBelow = static_cast<int>((pixels.bottom() - name.box.bottom()) / remarkStyle.lineHeight());
    const double beside = width - name.box.width() - 2 * boxInset;
    if (linesBelow > 0) {
        out.texts.push_back(snugText(box.remark, remarkStyle, width, linesBelow));
        out.texts.back().box.moveTopLeft(name.box.bottomLeft());
    } else if (beside > 4 * remarkStyle.lineHeight()) {
        out.texts.push_back(snugText(box.remark, remarkStyle, beside, 1));
        out.texts.back().box.moveTopRight({pixels.right() - boxInset, name.box.top()});
    }
}

} // namespace

double diagramHeight(std::span<const Box> boxes, const Theme& theme) {
    double lines = 0;
    for (const Box& box : boxes) {
        lines = std::max(lines, box.rows.to);
    }
    return lines * linePitch(theme);
}

void placeDiagram(std::span<const Box> boxes, const QRectF& area, double wantedHeight, const Theme& theme,
                  FigureLayout& out) {
    const double pitch = linePitch(theme) * std::min(1.0, area.height() / wantedHeight);
    for (const Box& box : boxes) {
        const QRectF cell(QPointF(area.left() + box.x.from * area.width(), area.top() + box.rows.from * pitch),
                          QPointF(area.left() + box.x.to * area.width(), area.top() + box.rows.to * pitch));
        const QRectF pixels = cell.adjusted(0.5, 0.5, -2.5, -2.5);
        out.shapes.push_back(boxShape(pixels, box.tone, theme));
        placeBoxTexts(box, pixels, pitch, theme, out);
    }
}

} // namespace benchscope
