#include "ui/render/figure_layout.h"

#include "core/data/text.h"
#include "core/report/wrap.h"
#include "ui/render/plot_axes.h"

#include <QFontMetricsF>

#include <cmath>

namespace benchscope {
namespace {

using Role = PlacedText::Role;

constexpr double margin = 12;
constexpr double panelGap = 22;
constexpr double chartGap = 8;
constexpr double narrowestChart = 170;

/// Qt would also break a line inside a number, after the point of "19.5%".
QString brokenAtSpaces(const QString& text, const QFont& font, double width) {
    const QFontMetricsF metrics(font);
    QStringList lines;
    for (const QString& paragraph : text.split(u'\n')) {
        lines << QString();
        for (const QString& word : paragraph.split(u' ')) {
            const QString longer = lines.last().isEmpty() ? word : lines.last() + u' ' + word;
            // Japanese has few spaces, and is left to Qt.
            const bool isJapanese = std::ranges::any_of(longer, isWide);
            if (lines.last().isEmpty() || isJapanese || metrics.horizontalAdvance(longer) <= width - 1) {
                lines.last() = longer;
            } else {
                lines << word;
            }
        }
    }
    return lines.join(u'\n');
}

/// The left edge and the width of each panel: several charts need more than one does, and a blank one less.
std::vector<QRectF> panelBoxes(const Figure& figure, QSizeF size) {
    const auto weightOf = [](const Panel& panel) {
        if (isBlankPanel(panel)) {
            return 0.45;
        }
        return panel.charts.size() > 1 ? 1.5 : 1.0;
    };

    double total = 0;
    for (const Panel& panel : figure) {
        total += weightOf(panel);
    }

    const double room = size.width() - 2 * margin - panelGap * (static_cast<double>(figure.size()) - 1);
    std::vector<QRectF> boxes;
    for (const Panel& panel : figure) {
        boxes.emplace_back(boxes.empty() ? margin : boxes.back().right() + panelGap, margin / 2,
                           std::floor(room * weightOf(panel) / total), size.height() - margin);
    }
    return boxes;
}

/// Lays out one panel, from the top down for its title and from the bottom up for notes and legend.
class PanelLayout {
public:
    PanelLayout(const Panel& panel, const QRectF& box, const Theme& theme, FigureLayout& out)
        : m_panel(panel), m_theme(theme), m_out(out), m_free(box), m_line(QFontMetricsF(theme.font).height()) {
        if (!panel.title.isEmpty()) {
            m_free.setTop(placeAtTop(Role::PanelTitle, panel.title, m_free) + 4);
        }
        m_free.setBottom(placeAtBottom(Role::Note, notes(), m_free));
        placeLegend();
        const std::size_t count = panel.charts.size();
        const auto fitting = static_cast<std::size_t>(m_free.width() / narrowestChart);
        m_columns = panel.flow == Qt::Vertical ? 1 : std::min(count, std::clamp<std::size_t>(fitting, 2, 4));
        m_rows = count == 0 ? 0 : (count + m_columns - 1) / m_columns;
        m_columns = count == 0 ? 1 : (count + m_rows - 1) / m_rows;
    }

    [[nodiscard]] std::size_t rows() const { return m_rows; }

    /// What is left for each plot after all texts.
    [[nodiscard]] double plotHeight() const {
        double texts = 0;
        for (std::size_t row = 0; row < m_rows; ++row) {
            texts += aboveRow(row) + belowRow(row);
        }
        return (m_free.height() - texts) / static_cast<double>(std::max<std::size_t>(m_rows, 1));
    }

    void placeCharts(std::size_t panelPlace, const FigureState& state) {
        const double height = std::floor(std::max(plotHeight(), 20.0));
        std::vector<Plot> plots;
        double top = m_free.top();
        for (std::size_t row = 0; row < m_rows; ++row) {
            const double rowHeight = aboveRow(row) + height + belowRow(row);
            for (std::size_t column = 0; const ChartSpec& chart : chartsOf(row)) {
                const QRectF cell(m_free.left() + static_cast<double>(column) * (cellWidth() + chartGap), top,
                                  cellWidth(), rowHeight);
                const ChartPlace place{panelPlace, row * m_columns + column++};
                if (isBlankChart(chart)) {
                    m_out.texts.push_back({Role::Empty, cell, chart.emptyText});
                    continue;
                }
                Plot& plot = plots.emplace_back(makePlot(chart, place, state));
                plot.cell = cell;
                plot.area = {cell.left(), std::round(top + aboveRow(row)), cell.width(), height};
                plot.labelsX = labelsX(row);
                plot.yTicks = fittingTicks(chart.y, plot.y, Qt::Vertical, height, m_theme);
            }
            top += rowHeight;
        }

        double left = 0;
        for (const Plot& plot : plots) {
            left = std::max(left, leftOf(plot));
        }

        for (Plot& plot : plots) {
            finish(plot, left);
            m_out.plots.push_back(std::move(plot));
        }
    }

private:
    [[nodiscard]] QString notes() const {
        QStringList all = m_panel.notes;
        std::size_t lost = 0;
        for (const ChartSpec& chart : m_panel.charts) {
            lost += pointsOffLogAxes(chart);
        }
        if (lost > 0) {
            all << fill(Tr::tr("Points at or under 0, which a log axis cannot show: %1."), lost);
        }
        return brokenAtSpaces(all.join(u' '), m_theme.smallFont(), m_free.width());
    }

    [[nodiscard]] double heightOf(Role role, const QString& text, double width) const {
        const PlacedText probe{role};
        return text.isEmpty()
                   ? 0
                   : QFontMetricsF(probe.font(m_theme)).boundingRect({0, 0, width, 1e4}, probe.flags(), text).height();
    }

    double placeAtTop(Role role, const QString& text, QRectF box) {
        box.setHeight(heightOf(role, text, box.width()));
        m_out.texts.push_back({role, box, text});
        return box.bottom();
    }

    double placeAtBottom(Role role, const QString& text, QRectF box) {
        box.setTop(box.bottom() - heightOf(role, text, box.width()));
        m_out.texts.push_back({role, box, text});
        return box.top() - 4;
    }

    void placeLegend() {
        std::vector<LegendEntry> entries = legendOf(m_panel, m_free.width(), m_theme);
        const double height = entries.empty() ? 0 : entries.back().box.bottom();
        for (LegendEntry& entry : entries) {
            entry.box.translate(m_free.left(), isTall() ? m_free.top() : m_free.bottom() - height);
            m_out.legend.push_back(entry);
        }
        isTall() ? m_free.setTop(m_free.top() + height + 4) : m_free.setBottom(m_free.bottom() - height);
    }

    [[nodiscard]] std::span<const ChartSpec> chartsOf(std::size_t row) const {
        const auto rest = std::span(m_panel.charts).subspan(row * m_columns);
        return rest.first(std::min(m_columns, rest.size()));
    }
    [[nodiscard]] double cellWidth() const {
        return (m_free.width() + chartGap) / static_cast<double>(m_columns) - chartGap;
    }
    /// A stack whose foot may be scrolled out of sight has its legend on top, and x labels under its first chart too.
    [[nodiscard]] bool isTall() const { return m_panel.flow == Qt::Vertical && m_panel.charts.size() > 4; }
    [[nodiscard]] bool titlesX(std::size_t row) const { return m_panel.flow == Qt::Horizontal || row + 1 == m_rows; }
    [[nodiscard]] bool labelsX(std::size_t row) const { return titlesX(row) || (isTall() && row == 0); }
    [[nodiscard]] double xAxisHeight(std::size_t row) const {
        return 6 + (labelsX(row) ? m_line : 0) + (titlesX(row) ? m_line + 4 : 0);
    }

    [[nodiscard]] double aboveRow(std::size_t row) const {
        double height = 4;
        for (const ChartSpec& chart : chartsOf(row)) {
            height = std::max(height, heightOf(Role::ChartTitle, titleOf(chart), cellWidth()) + 3);
        }
        return height;
    }

    [[nodiscard]] double belowRow(std::size_t row) const {
        double captions = 0;
        for (const ChartSpec& chart : chartsOf(row)) {
            captions = std::max(captions, heightOf(Role::Caption, captionOf(chart), cellWidth()));
        }
        return xAxisHeight(row) + captions + (titlesX(row) ? 6 : 0);
    }

    /// One that does not fit is broken after its first comma, so that a number stays with its noun.
    [[nodiscard]] QString titleOf(const ChartSpec& chart) const {
        const qsizetype comma = chart.title.indexOf(", ");
        const bool fits = QFontMetricsF(m_theme.boldFont()).horizontalAdvance(chart.title) <= cellWidth();
        return fits || comma < 0 ? chart.title : QString(chart.title).replace(comma + 1, 1, u'\n');
    }

    /// A summary line that does not fit is broken before its bracket, not inside it.
    [[nodiscard]] QString captionOf(const ChartSpec& chart) const {
        QStringList lines = chart.captions;
        for (QString& line : lines) {
            if (QFontMetricsF(m_theme.smallFont()).horizontalAdvance(line) > cellWidth()) {
                line.replace(" [", "\n[");
            }
        }
        return brokenAtSpaces(lines.join(u'\n'), m_theme.smallFont(), cellWidth());
    }

    [[nodiscard]] double turnedTitleWidth(const Plot& plot) const {
        return heightOf(Role::TurnedAxisTitle, plot.chart->y.title, plot.area.height() + m_line);
    }

    [[nodiscard]] double leftOf(const Plot& plot) const {
        double labels = 0;
        for (const Tick& tick : plot.yTicks) {
            labels = std::max(labels, QFontMetricsF(m_theme.smallFont()).horizontalAdvance(tick.label));
        }
        return turnedTitleWidth(plot) + labels + 12;
    }

    void finish(Plot& plot, double left) {
        plot.area.setLeft(std::round(plot.cell.left() + left));
        plot.area.setRight(std::max(std::round(plot.cell.right() - 8), plot.area.left() + 20));
        plot.xTicks = fittingTicks(plot.chart->x, plot.x, Qt::Horizontal, plot.area.width(), m_theme);
        const QRectF& area = plot.area;
        const double titleWidth = QFontMetricsF(m_theme.boldFont()).horizontalAdvance(plot.chart->title);
        QRectF titleBox = plot.cell;
        titleBox.setLeft(std::clamp(plot.cell.right() - titleWidth - 2, plot.cell.left(), area.left()));
        placeAtTop(Role::ChartTitle, titleOf(*plot.chart), titleBox);
        m_out.texts.push_back(
            {Role::TurnedAxisTitle,
             {plot.cell.left(), area.top() - m_line / 2, turnedTitleWidth(plot), area.height() + m_line},
             plot.chart->y.title});
        const std::size_t row = plot.place.chart / m_columns;
        if (titlesX(row)) {
            m_out.texts.push_back({Role::AxisTitle,
                                   {area.left(), area.bottom() + m_line + 8, area.width(), m_line},
                                   plot.chart->x.title});
        }
        placeAtTop(Role::Caption, captionOf(*plot.chart),
                   {plot.cell.left(), area.bottom() + xAxisHeight(row), plot.cell.width(), 0});
    }

    const Panel& m_panel;
    const Theme& m_theme;
    FigureLayout& m_out;
    QRectF m_free;
    double m_line;
    std::size_t m_columns = 1;
    std::size_t m_rows = 1;
};

} // namespace

QFont PlacedText::font(const Theme& theme) const {
    switch (role) {
    case Role::PanelTitle:
        return theme.boldFont(2);
    case Role::ChartTitle:
        return theme.boldFont();
    case Role::Empty:
        return theme.font;
    default:
        return theme.smallFont();
    }
}

int PlacedText::flags() const {
    const bool centred = role != Role::PanelTitle && role != Role::ChartTitle && role != Role::Note;
    return Qt::TextWordWrap | Qt::TextDontClip | (centred ? Qt::AlignCenter : Qt::AlignLeft);
}

FigureLayout layOut(const Figure& figure, QSizeF size, const Theme& theme, const FigureState& state) {
    FigureLayout layout;
    for (std::size_t place = 0; const QRectF& box : panelBoxes(figure, size)) {
        PanelLayout(figure[place], box, theme, layout).placeCharts(place, state);
        ++place;
    }
    return layout;
}

int heightFor(const Figure& figure, int width, int plotHeight, const Theme& theme) {
    double height = plotHeight;
    FigureLayout unused;
    for (std::size_t place = 0; const QRectF& box : panelBoxes(figure, QSizeF(width, 0))) {
        const PanelLayout panel(figure[place++], box, theme, unused);
        const auto rows = static_cast<double>(std::max<std::size_t>(panel.rows(), 1));
        height = std::max(height, rows * (plotHeight / std::min(rows, 2.3) - panel.plotHeight()));
    }
    return static_cast<int>(std::ceil(height));
}

} // namespace benchscope
