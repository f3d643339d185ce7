#include "ui/render/chart_grid.h"

#include "ui/render/diagram.h"
#include "ui/render/end_labels.h"
#include "ui/render/plot_axes.h"
#include "ui/render/plot_flame.h"
#include "ui/render/point_labels.h"

#include <cmath>
#include <numeric>

namespace benchscope {
namespace {

constexpr double chartGap = 10;
constexpr double narrowestChart = 225;

double bottomOf(const std::vector<PlacedText>& texts) {
    double bottom = 0;
    for (const PlacedText& text : texts) {
        bottom = std::max(bottom, text.box.bottom());
    }
    return bottom;
}

} // namespace

ChartGrid::ChartGrid(const Panel& panel, double width, const Theme& theme)
    : m_panel(panel), m_theme(theme), m_width(width), m_small{theme.smallFont(), theme.faintText, Qt::AlignHCenter} {
    const std::size_t count = panel.charts.size();
    if (count == 0) {
        return;
    }

    const auto fitting = std::clamp<std::size_t>(static_cast<std::size_t>(width / narrowestChart), 2, 4);
    if (panel.flow == Qt::Horizontal) {
        m_columns = std::min(panel.columns > 0 ? panel.columns : count, fitting);
    }
    m_rows = (count + m_columns - 1) / m_columns;
    m_columns = (count + m_rows - 1) / m_rows;
    if (panel.flow == Qt::Vertical && count > 1 && panel.charts.front().x.kind == Axis::Kind::Seconds) {
        makeKeys();
    }
}

/// A key stands after its lane's title if it fits there, and else under it.
void ChartGrid::makeKeys() {
    // Headings start where the plots do, to the right of the y axes.
    const double width = m_width - 4 * m_small.lineHeight();
    QSet<QString> named;
    for (const ChartSpec& chart : m_panel.charts) {
        std::vector<LegendEntry>& key = m_keys.emplace_back(legendOf({&chart, 1}, named, {}, width, m_theme));
        if (key.empty()) {
            continue;
        }

        const QRectF title = headingOf(chart, m_width).back().box;
        const QRectF box = keyBoxOf(m_keys.size() - 1);
        const QPointF beside(title.right() + chartGap, 0);
        const bool fits = key.back().box.top() == 0 && beside.x() + box.width() <= width;
        for (LegendEntry& entry : key) {
            entry.box.translate(fits ? beside : title.bottomLeft());
        }
    }
}

QRectF ChartGrid::keyBoxOf(std::size_t row) const {
    if (!hasOwnKeys()) {
        return {};
    }

    QRectF box;
    for (const LegendEntry& entry : m_keys[row]) {
        box |= entry.box;
    }
    return box;
}

bool ChartGrid::isTall() const {
    return m_panel.flow == Qt::Vertical && m_rows > 4 && m_panel.charts.front().y.kind != Axis::Kind::Hidden;
}

double ChartGrid::heightFor(double plotHeight) const {
    return textHeight() + static_cast<double>(m_rows) * wantedHeight(plotHeight);
}

void ChartGrid::place(const QRectF& box, std::size_t panelPlace, const FigureState& state, FigureLayout& out) const {
    std::vector<Plot> plots;
    for (const ChartSpec& chart : m_panel.charts) {
        plots.push_back(makePlot(chart, {panelPlace, plots.size()}, state));
    }
    shareYRanges(plots, state);
    setHeights(plots, box);
    setWidths(plots, box);

    for (Plot& plot : plots) {
        if (isBlankChart(*plot.chart)) {
            const TextStyle style{m_theme.font, m_theme.faintText, Qt::AlignHCenter};
            out.texts.push_back(wrappedText(plot.chart->emptyText, style, plot.cell.width()));
            out.texts.back().box.moveCenter(plot.cell.center());
        } else if (!plot.chart->boxes.empty()) {
            addTexts(plot, box, out);
            placeDiagram(plot.chart->boxes, plot.area, wantedHeight(0), m_theme, out);
        } else {
            addTexts(plot, box, out);
            out.plots.push_back(std::move(plot));
        }
    }
}

std::span<const ChartSpec> ChartGrid::chartsOf(std::size_t row) const {
    const auto rest = std::span(m_panel.charts).subspan(row * m_columns);
    return rest.first(std::min(m_columns, rest.size()));
}

double ChartGrid::cellWidth() const {
    return (m_width + chartGap) / static_cast<double>(m_columns) - chartGap;
}

double ChartGrid::widestEndLabel() const {
    return std::clamp(0.3 * cellWidth(), 5.5 * m_small.lineHeight(), 12 * m_small.lineHeight());
}

double ChartGrid::widestRowName() const {
    return 0.45 * cellWidth();
}

bool ChartGrid::titlesX(std::size_t row) const {
    const QString& key = m_panel.charts.front().x.key;
    const bool sharesX =
        std::ranges::all_of(m_panel.charts, [&](const ChartSpec& chart) { return chart.x.key == key; });
    return row + 1 == m_rows || (m_panel.flow == Qt::Horizontal && (key.isEmpty() || !sharesX));
}

bool ChartGrid::labelsX(std::size_t row) const {
    return m_panel.flow == Qt::Horizontal || titlesX(row) || (isTall() && row == 0);
}

/// The title, and the remark at the other end of its line, or under it unless all of the panel's fit there.
std::vector<PlacedText> ChartGrid::headingOf(const ChartSpec& chart, double width) const {
    const bool coloured = !chart.remark.isEmpty() && !chart.series.empty();
    const QColor colour = coloured ? m_theme.ink(chart.series.front().colour) : m_theme.text;
    const PlacedText title = snugText(chart.title, {m_theme.boldFont(-1), colour}, width, 3);
    if (chart.remark.isEmpty()) {
        return {title};
    }

    PlacedText remark = snugText(chart.remark, {m_theme.smallFont(), m_theme.text}, width, 2);
    const auto fitsOneLine = [&](const ChartSpec& any) {
        return title.style.widthOf(any.title) + chartGap + remark.style.widthOf(any.remark) <= width;
    };
    if (std::ranges::all_of(m_panel.charts, fitsOneLine)) {
        remark.box.moveRight(width);
    } else {
        remark.box.moveTop(title.box.bottom());
    }
    return {title, remark};
}

PlacedText ChartGrid::captionOf(const ChartSpec& chart) const {
    return wrappedText(chart.captions.join(u'\n'), {m_small.font, m_theme.text, Qt::AlignHCenter}, cellWidth());
}

double ChartGrid::aboveRow(std::size_t row) const {
    double headings = keyBoxOf(row).bottom();
    bool hasNotes = false;
    for (const ChartSpec& chart : chartsOf(row)) {
        headings = std::max(headings, bottomOf(headingOf(chart, cellWidth())));
        hasNotes = hasNotes || hasPointNotes(chart);
    }
    return headings + (hasNotes ? m_small.lineHeight() : 4);
}

double ChartGrid::xAxisHeight(std::size_t row) const {
    if (!m_panel.charts.front().boxes.empty()) {
        return 0;
    }

    std::size_t ratioRows = 0;
    for (const ChartSpec& chart : chartsOf(row)) {
        ratioRows = std::max(ratioRows, ratioRowCount(chart));
    }
    const std::size_t lines = (labelsX(row) ? 1 : 0) + ratioRows + (titlesX(row) ? 1 : 0);
    return 7 + static_cast<double>(lines) * (m_small.lineHeight() + 2);
}

double ChartGrid::belowRow(std::size_t row) const {
    double captions = 0;
    for (const ChartSpec& chart : chartsOf(row)) {
        captions = std::max(captions, captionOf(chart).box.height());
    }
    return xAxisHeight(row) + captions + (labelsX(row) || m_panel.charts.front().y.kind == Axis::Kind::Hidden ? 5 : 0);
}

double ChartGrid::textHeight() const {
    double height = 0;
    for (std::size_t row = 0; row < m_rows; ++row) {
        height += aboveRow(row) + belowRow(row);
    }
    return height;
}

/// Of each plot, as all are equally high.
double ChartGrid::wantedHeight(double plotHeight) const {
    const auto rows = static_cast<double>(m_rows);
    double height = 0;
    for (const ChartSpec& chart : m_panel.charts) {
        if (chart.flame) {
            height = std::max(height, flameHeight(*chart.flame, m_theme));
        } else if (!chart.boxes.empty()) {
            height = std::max(height, diagramHeight(chart.boxes, m_theme));
        } else if (chart.y.kind == Axis::Kind::Hidden) {
            height = std::max(height, plotHeight / std::clamp(rows + 1, 2.0, 6.0));
        } else if (chart.y.kind == Axis::Kind::Names) {
            const auto names = static_cast<double>(chart.y.ticks.size());
            const bool wraps = std::ranges::any_of(
                chart.y.ticks, [&](const Tick& tick) { return m_small.widthOf(tick.label) > widestRowName(); });
            const double pitch =
                std::max(plotHeight / std::max(names, 5.0), (wraps ? 2.3 : 1.3) * m_small.lineHeight());
            height = std::max(height, names * pitch);
        } else {
            height =
                std::max({height, plotHeight / std::min(rows, 2.3), endLabelsHeight(chart, widestEndLabel(), m_theme)});
        }
    }
    return height;
}

/// The turned title or the names of rows, with their boxes from x = 0.
std::vector<PlacedText> ChartGrid::yLabelsOf(const Plot& plot) const {
    const Axis& axis = plot.chart->y;
    if (!plot.labelsY) {
        return {};
    }
    if (axis.kind != Axis::Kind::Names) {
        PlacedText title = wrappedText(shownTitle(axis, plot.y), m_small, plot.area.height() + m_small.lineHeight(), 2);
        title.turned = true;
        title.box = {0, plot.area.top() - m_small.lineHeight() / 2, title.box.height(), title.box.width()};
        return {title};
    }

    const double pitch = plot.area.height() / static_cast<double>(axis.ticks.size());
    const int lines = std::clamp(static_cast<int>(pitch / m_small.lineHeight()), 1, 3);
    std::vector<PlacedText> names;
    for (const Tick& tick : axis.ticks) {
        names.push_back(snugText(tick.label, {m_small.font, m_theme.text, Qt::AlignRight}, widestRowName(), lines));
        names.back().box.moveTop(plot.pixelY(tick.value) - names.back().box.height() / 2);
    }
    return names;
}

double ChartGrid::leftMargin(const Plot& plot) const {
    double texts = 0;
    for (const PlacedText& text : yLabelsOf(plot)) {
        texts = std::max(texts, text.box.width());
    }

    double ticks = 0;
    if (plot.labelsY) {
        for (const Tick& tick : plot.yTicks) {
            ticks = std::max(ticks, m_small.widthOf(tick.label) + 4);
        }
    }
    return texts + ticks + (texts + ticks > 0 ? 8 : 4);
}

void ChartGrid::setHeights(std::vector<Plot>& plots, const QRectF& box) const {
    const double height = std::floor(std::max((box.height() - textHeight()) / static_cast<double>(m_rows), 20.0));
    double top = box.top();
    for (std::size_t row = 0; row < m_rows; ++row) {
        const double above = aboveRow(row);
        const double rowHeight = above + height + belowRow(row);
        const std::span<Plot> ofRow = std::span(plots).subspan(row * m_columns, chartsOf(row).size());
        for (Plot& plot : ofRow) {
            const Axis& y = plot.chart->y;
            plot.cell = {0, top, 0, rowHeight};
            plot.area = {0, std::round(top + above), 0, height};
            plot.labelsX = labelsX(row);
            plot.labelsY = plot.chart->boxes.empty() &&
                           (&plot == &ofRow.front() || y.key.isEmpty() || y.key != ofRow.front().chart->y.key);
            plot.yTicks = fittingTicks(y, plot.y, Qt::Vertical, height, m_theme);
        }
        top += rowHeight;
    }
}

/// All plots are equally wide, and each column has the margins that its own labels need.
void ChartGrid::setWidths(std::vector<Plot>& plots, const QRectF& box) const {
    std::vector<double> lefts(m_columns);
    std::vector<double> rights(m_columns, 10);
    for (const Plot& plot : plots) {
        const std::size_t column = plot.place.chart % m_columns;
        lefts[column] = std::max(lefts[column], leftMargin(plot));
        rights[column] = std::max(rights[column], endLabelsWidth(*plot.chart, widestEndLabel(), m_theme));
    }

    const double margins = std::reduce(lefts.begin(), lefts.end()) + std::reduce(rights.begin(), rights.end());
    const double width = std::floor(std::max(cellWidth() - margins / static_cast<double>(m_columns), 20.0));
    double left = box.left();
    for (Plot& plot : plots) {
        const std::size_t column = plot.place.chart % m_columns;
        if (column == 0) {
            left = box.left();
        }
        plot.cell = {left, plot.cell.top(), lefts[column] + width + rights[column], plot.cell.height()};
        plot.area = {std::round(left + lefts[column]), plot.area.top(), width, plot.area.height()};
        plot.xTicks = fittingTicks(plot.chart->x, plot.x, Qt::Horizontal, width, m_theme);
        left = plot.cell.right() + chartGap;
    }
}

void ChartGrid::addTexts(const Plot& plot, const QRectF& box, FigureLayout& out) const {
    const auto add = [&](PlacedText text, QPointF shift) {
        text.box.translate(shift);
        if (!text.text.isEmpty()) {
            out.texts.push_back(std::move(text));
        }
    };

    const std::size_t row = plot.place.chart / m_columns;
    const std::vector<PlacedText> heading = headingOf(*plot.chart, std::min(cellWidth(), plot.cell.width()));
    const double headingWidth =
        std::max({heading.front().box.right(), heading.back().box.right(), keyBoxOf(row).right()});
    const double headingLeft = std::max(plot.cell.left(), std::min(plot.area.left(), plot.cell.right() - headingWidth));
    for (const PlacedText& text : heading) {
        add(text, {headingLeft, plot.cell.top()});
    }
    if (hasOwnKeys()) {
        for (const LegendEntry& entry : m_keys[row]) {
            out.legend.emplace_back(entry).box.translate(headingLeft, plot.cell.top());
        }
    }

    for (const PlacedText& text : yLabelsOf(plot)) {
        add(text, {text.turned ? plot.cell.left() : plot.area.left() - 8 - text.box.width(), 0});
    }

    const double axisBottom = plot.area.bottom() + xAxisHeight(row);
    if (titlesX(row)) {
        const PlacedText title = snugText(shownTitle(plot.chart->x, plot.x), m_small, plot.cell.width(), 1);
        const double centred = plot.area.center().x() - title.box.width() / 2;
        const double left = std::max(plot.cell.left(), std::min(centred, plot.cell.right() - title.box.width()));
        add(title, {left, axisBottom - title.box.height()});
    }
    const auto column = static_cast<double>(plot.place.chart % m_columns);
    add(captionOf(*plot.chart), {box.left() + column * (cellWidth() + chartGap), axisBottom});

    placeEndLabels(plot, widestEndLabel(), m_theme, out);
    placePointLabels(plot, m_theme, out);
}

} // namespace benchscope
