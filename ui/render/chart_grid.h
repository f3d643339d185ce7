#pragma once

#include "ui/render/figure_layout.h"

namespace benchscope {

/// Lays out the charts of a panel in rows and columns, with their titles, axes and labels. It points into the panel.
class ChartGrid {
public:
    ChartGrid(const Panel& panel, double width, const Theme& theme);

    /// Whether it is a stack of lanes, each with the key to what it adds.
    [[nodiscard]] bool hasOwnKeys() const { return !m_keys.empty(); }
    /// The height at which a lone plot is `plotHeight` high, and all labels have room.
    [[nodiscard]] double heightFor(double plotHeight) const;
    void place(const QRectF& box, std::size_t panelPlace, const FigureState& state, FigureLayout& out) const;

private:
    /// Whether it is a stack of so many charts that its end may be out of sight.
    [[nodiscard]] bool isTall() const;
    void makeKeys();
    [[nodiscard]] QRectF keyBoxOf(std::size_t row) const;
    [[nodiscard]] std::span<const ChartSpec> chartsOf(std::size_t row) const;
    [[nodiscard]] double cellWidth() const;
    [[nodiscard]] double widestEndLabel() const;
    [[nodiscard]] double widestRowName() const;
    [[nodiscard]] bool titlesX(std::size_t row) const;
    [[nodiscard]] bool labelsX(std::size_t row) const;
    [[nodiscard]] std::vector<PlacedText> headingOf(const ChartSpec& chart, double width) const;
    [[nodiscard]] PlacedText captionOf(const ChartSpec& chart) const;
    [[nodiscard]] double aboveRow(std::size_t row) const;
    [[nodiscard]] double xAxisHeight(std::size_t row) const;
    [[nodiscard]] double belowRow(std::size_t row) const;
    [[nodiscard]] double textHeight() const;
    [[nodiscard]] double wantedHeight(double plotHeight) const;
    [[nodiscard]] std::vector<PlacedText> yLabelsOf(const Plot& plot) const;
    [[nodiscard]] double leftMargin(const Plot& plot) const;

    void setHeights(std::vector<Plot>& plots, const QRectF& box) const;
    void setWidths(std::vector<Plot>& plots, const QRectF& box) const;
    void addTexts(const Plot& plot, const QRectF& box, FigureLayout& out) const;

    const Panel& m_panel;
    const Theme& m_theme;
    double m_width;
    TextStyle m_small;
    std::size_t m_columns = 1;
    std::size_t m_rows = 0;
    /// For each row, placed from the top left of its heading.
    std::vector<std::vector<LegendEntry>> m_keys;
};

} // namespace benchscope
