#include "ui/render/figure_layout.h"

#include "core/data/text.h"
#include "ui/render/chart_grid.h"
#include "ui/render/plot_axes.h"

#include <cmath>

namespace benchscope {
namespace {

constexpr double panelPadding = 12;
constexpr double panelGap = 8;

/// Texts one under another, from (0, 0) until they are given their place.
class TextColumn {
public:
    explicit TextColumn(double width) : m_width(width) {}

    [[nodiscard]] double height() const { return m_height; }

    void add(const QString& text, const TextStyle& style, double gapBelow) {
        if (!text.isEmpty()) {
            put(wrappedText(text, style, m_width), {0, m_height});
            m_height = m_parts.texts.back().box.bottom() + gapBelow;
        }
    }

    void addOnColour(const QString& text, const TextStyle& style, const QColor& colour, double gapBelow) {
        if (text.isEmpty()) {
            return;
        }

        constexpr QPointF inset(7, 4);
        put(wrappedText(text, style, m_width - 2 * inset.x()), inset + QPointF(0, m_height));
        const QRectF box(0, m_height, m_width, m_parts.texts.back().box.height() + 2 * inset.y());
        m_parts.shapes.push_back({.brush = colour});
        m_parts.shapes.back().path.addRoundedRect(box, 4, 4);
        m_height = box.bottom() + gapBelow;
    }

    void addRule(const QColor& colour, double gap) {
        const double y = std::round(m_height + gap / 2) + 0.5;
        m_parts.shapes.push_back(polylineShape({{0, y}, {m_width, y}}, colour));
        m_height += 1.5 * gap;
    }

    /// Side by side, in as many rows as they need.
    void addFigures(const std::vector<KeyFigure>& figures, const TextStyle& large, const TextStyle& small) {
        QPointF next(0, m_height);
        for (const KeyFigure& figure : figures) {
            const PlacedText value = snugText(figure.value, large, m_width, 1);
            const PlacedText name = snugText(figure.name, small, m_width, 1);
            const double width = std::max(value.box.width(), name.box.width());
            if (next.x() + width > m_width) {
                next = {0, m_height};
            }

            put(value, next);
            put(name, next + QPointF(0, value.box.height()));
            next.rx() += width + large.lineHeight();
            m_height = m_parts.texts.back().box.bottom() + 10;
        }
    }

    void addLegend(std::vector<LegendEntry> entries) {
        for (LegendEntry& entry : entries) {
            entry.box.translate(0, m_height);
        }
        if (!entries.empty()) {
            m_height = entries.back().box.bottom() + 4;
        }
        m_parts.legend = std::move(entries);
    }

    void place(QPointF topLeft, FigureLayout& out) const {
        for (PlacedText text : m_parts.texts) {
            text.box.translate(topLeft);
            out.texts.push_back(std::move(text));
        }
        for (PlacedShape shape : m_parts.shapes) {
            shape.path.translate(topLeft);
            out.shapes.push_back(std::move(shape));
        }
        for (LegendEntry entry : m_parts.legend) {
            entry.box.translate(topLeft);
            out.legend.push_back(std::move(entry));
        }
    }

private:
    void put(PlacedText text, QPointF topLeft) {
        text.box.moveTopLeft(topLeft);
        m_parts.texts.push_back(std::move(text));
    }

    double m_width;
    double m_height = 0;
    FigureLayout m_parts;
};

QString notesOf(const Panel& panel) {
    QStringList notes = panel.notes;
    std::size_t lost = 0;
    for (const ChartSpec& chart : panel.charts) {
        lost += pointsOffLogAxes(chart);
    }
    if (lost > 0) {
        notes << fill(Tr::tr("Points at or under 0, which a log axis cannot show: %1."), lost);
    }
    return notes.join(u' ');
}

/// In pixels, over the usual letters.
int headlineGrowth(double panelWidth) {
    if (panelWidth > 620) {
        return 6;
    }
    return panelWidth > 420 ? 4 : 2;
}

/// A panel's parts, measured for its width. The narrowest panel of the figure decides the size of the letters.
struct PanelParts {
    PanelParts(const Panel& panel, double width, double narrowest, const Theme& theme, const FigureState& state)
        : head(width), grid(panel, width, theme), legend(width), foot(width) {
        const TextStyle faint{theme.smallFont(), theme.faintText};
        head.add(panel.topic, faint, 3);
        head.add(panel.title, {theme.boldFont(panel.topic.isEmpty() ? 2 : headlineGrowth(narrowest)), theme.text}, 3);
        head.add(panel.subtitle, faint, 8);
        head.addFigures(panel.figures, {theme.boldFont(15), theme.text}, faint);

        if (!grid.hasOwnKeys()) {
            QSet<QString> named;
            legend.addLegend(legendOf(panel.charts, named, state, width, theme));
        }

        if (!panel.why.isEmpty() || !panel.caveat.isEmpty()) {
            foot.addRule(theme.grid, 6);
        }
        const double whyTop = foot.height();
        foot.add(panel.why, {narrowest > 420 ? theme.font : theme.smallFont(), theme.text}, 6);
        whyBox = {0, whyTop, width, foot.height() - whyTop};
        foot.addOnColour(panel.caveat, {theme.smallFont(), theme.caveatText}, theme.caveatBackground, 6);
        foot.add(notesOf(panel), faint, 0);
    }

    [[nodiscard]] double heightFor(double plotHeight) const {
        return head.height() + grid.heightFor(plotHeight) + legend.height() + foot.height() + 2 * panelPadding;
    }

    TextColumn head;
    ChartGrid grid;
    TextColumn legend;
    TextColumn foot;
    /// Within the foot.
    QRectF whyBox;
};

bool standsInColumn(const Figure& figure, double width) {
    const bool hasCards = std::ranges::any_of(figure, [](const Panel& panel) { return !panel.topic.isEmpty(); });
    return hasCards && width < 560 + 130 * static_cast<double>(figure.size());
}

/// Several panels have frames, and a gap around each.
double gapOf(const Figure& figure) {
    return figure.size() > 1 ? panelGap : 0;
}

/// Charts side by side need more width than one does, and a blank panel less.
std::vector<double> panelWidths(const Figure& figure, double width) {
    if (standsInColumn(figure, width)) {
        return std::vector(figure.size(), width - 2 * gapOf(figure));
    }

    const auto weightOf = [](const Panel& panel) {
        if (isBlankPanel(panel)) {
            return 0.45;
        }
        if (!panel.charts.empty() && (panel.charts.front().flame || !panel.charts.front().boxes.empty())) {
            return 2.0;
        }
        return panel.charts.size() > 1 && panel.flow == Qt::Horizontal ? 1.35 : 1.0;
    };
    double total = 0;
    for (const Panel& panel : figure) {
        total += weightOf(panel);
    }

    const double room = width - gapOf(figure) * static_cast<double>(figure.size() + 1);
    std::vector<double> widths;
    for (const Panel& panel : figure) {
        widths.push_back(std::floor(room * weightOf(panel) / total));
    }
    return widths;
}

std::vector<PanelParts> partsOf(const Figure& figure, double width, const Theme& theme, const FigureState& state) {
    std::vector<PanelParts> parts;
    const std::vector<double> widths = panelWidths(figure, width);
    for (const double panelWidth : widths) {
        parts.emplace_back(figure[parts.size()], std::max(panelWidth - 2 * panelPadding, 40.0),
                           std::ranges::min(widths), theme, state);
    }
    return parts;
}

/// Panels in a column each get the height that they need, and an equal share of the rest.
std::vector<QRectF> panelBoxes(const Figure& figure, const std::vector<PanelParts>& parts, QSizeF size) {
    constexpr double lowPlotHeight = 140;
    const double gap = gapOf(figure);
    double spare = size.height() - gap;
    for (const PanelParts& panel : parts) {
        spare -= panel.heightFor(lowPlotHeight) + gap;
    }

    const bool inColumn = standsInColumn(figure, size.width());
    std::vector<QRectF> boxes;
    QPointF corner(gap, gap);
    for (const double width : panelWidths(figure, size.width())) {
        const double share = parts[boxes.size()].heightFor(lowPlotHeight) + spare / static_cast<double>(parts.size());
        boxes.emplace_back(corner, QSizeF(width, inColumn ? std::floor(share) : size.height() - 2 * gap));
        corner += inColumn ? QPointF(0, boxes.back().height() + gap) : QPointF(width + gap, 0);
    }
    return boxes;
}

} // namespace

FigureLayout layOut(const Figure& figure, QSizeF size, const Theme& theme, const FigureState& state) {
    const std::vector<PanelParts> parts = partsOf(figure, size.width(), theme, state);
    FigureLayout layout;
    for (std::size_t place = 0; const QRectF& box : panelBoxes(figure, parts, size)) {
        if (figure.size() > 1) {
            layout.shapes.push_back({.pen = QPen(theme.grid, 1)});
            layout.shapes.back().path.addRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }

        const PanelParts& panel = parts[place];
        QRectF free = box.adjusted(panelPadding, panelPadding, -panelPadding, -panelPadding);
        panel.head.place(free.topLeft(), layout);
        free.adjust(0, panel.head.height(), 0, -panel.foot.height());
        panel.foot.place(free.bottomLeft(), layout);
        if (const auto& evidence = figure[place].evidence) {
            layout.links.emplace_back(panel.whyBox.translated(free.bottomLeft()), &*evidence);
        }
        free.adjust(0, 0, 0, -panel.legend.height());
        panel.legend.place(free.bottomLeft(), layout);
        panel.grid.place(free, place, state, layout);
        ++place;
    }
    return layout;
}

int heightFor(const Figure& figure, int width, int plotHeight, const Theme& theme) {
    const bool inColumn = standsInColumn(figure, width);
    double height = 0;
    for (const PanelParts& panel : partsOf(figure, width, theme, {})) {
        const double needed = panel.heightFor(plotHeight) + gapOf(figure);
        height = inColumn ? height + needed : std::max(height, needed);
    }
    return static_cast<int>(std::ceil(height + gapOf(figure)));
}

} // namespace benchscope
