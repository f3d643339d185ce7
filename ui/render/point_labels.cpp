#include "ui/render/point_labels.h"

#include "core/data/text.h"

namespace benchscope {
namespace {

bool isInRatioRow(const ChartPoint& point) {
    return point.ratio && !point.bracketTo();
}

bool hasRatioRow(const ChartSeries& series) {
    return std::ranges::any_of(series.points, isInRatioRow);
}

bool touchesText(const FigureLayout& layout, const QRectF& box) {
    return std::ranges::any_of(layout.texts, [&](const PlacedText& text) { return text.box.intersects(box); });
}

/// Above the point and its dots, then to their sides, then under them.
std::vector<QRectF> noteChoices(const Plot& plot, const ChartPoint& point, QSizeF size) {
    const QPointF centre = plot.pixel(point.x, point.y);
    Range dots{centre.y(), centre.y()};
    for (const double repeat : point.repeats) {
        if (const QPointF dot = plot.pixel(point.x, repeat); plot.shows(dot)) {
            dots = {std::min(dots.from, dot.y()), std::max(dots.to, dot.y())};
        }
    }

    constexpr double gap = 5;
    const QRectF room = plot.area.adjusted(0, -size.height(), gap, 0);
    const double centred = std::max(room.left(), std::min(centre.x() - size.width() / 2, room.right() - size.width()));
    std::vector<QRectF> choices;
    for (const double top : {std::max(room.top(), dots.from - gap - size.height()), dots.to + gap}) {
        for (const double left : {centred, centre.x() - gap - size.width(), centre.x() + gap}) {
            if (const QRectF box({left, top}, size); room.contains(box)) {
                choices.push_back(box);
            }
        }
    }
    return choices;
}

void placeNote(const Plot& plot, const ChartPoint& point, const TextStyle& style, FigureLayout& out) {
    PlacedText note = snugText(point.note, style, plot.area.width(), 1);
    std::vector<QRectF> choices = noteChoices(plot, point, note.box.size());
    std::erase_if(choices, [&](const QRectF& box) { return touchesText(out, box.adjusted(-4, 0, 4, 0)); });
    if (!choices.empty()) {
        note.box = std::ranges::min(choices, {}, [&](const QRectF& box) { return plot.marksUnder(box); });
        out.texts.push_back(std::move(note));
    }
}

/// The longest says most, and chooses its place first.
void placeNotes(const Plot& plot, const ChartSeries& series, const Theme& theme, FigureLayout& out) {
    std::multimap<qsizetype, const ChartPoint*, std::greater<>> noted;
    for (const ChartPoint& point : series.points) {
        if (!point.note.isEmpty() && plot.shows(plot.pixel(point.x, point.y))) {
            noted.emplace(point.note.size(), &point);
        }
    }
    for (const ChartPoint* point : std::views::values(noted)) {
        placeNote(plot, *point, {theme.smallFont(), theme.ink(series.colour)}, out);
    }
}

/// The highest and the lowest, which a headline names, and then the others from the right.
std::vector<const ChartPoint*> ratiosByImportance(const Plot& plot, const ChartSeries& series) {
    std::vector<const ChartPoint*> points;
    for (const ChartPoint& point : std::views::reverse(series.points)) {
        if (isInRatioRow(point) && plot.shows({plot.pixelX(point.x), plot.area.bottom()})) {
            points.push_back(&point);
        }
    }

    if (!points.empty()) {
        const auto [lowest, highest] =
            std::ranges::minmax(points, {}, [](const ChartPoint* point) { return point->ratio->value; });
        std::ranges::stable_partition(points, [ends = std::pair(lowest, highest)](const ChartPoint* point) {
            return point == ends.first || point == ends.second;
        });
    }
    return points;
}

/// A ratio that would touch another is left out.
void placeRatioRow(const Plot& plot, const ChartSeries& series, double top, const Theme& theme, FigureLayout& out) {
    const TextStyle style{theme.boldFont(-1), theme.ink(series.colour)};
    double rowEnd = plot.area.right();
    for (const ChartPoint* point : ratiosByImportance(plot, series)) {
        PlacedText ratio = snugText(point->ratio->text, style, plot.cell.width(), 1);
        const double centred = plot.pixelX(point->x) - ratio.box.width() / 2;
        ratio.box.moveTopLeft(
            {std::max(plot.cell.left(), std::min(centred, plot.cell.right() - ratio.box.width())), top});
        if (!touchesText(out, ratio.box.adjusted(-4, 0, 4, 0))) {
            rowEnd = std::max(rowEnd, ratio.box.right());
            out.texts.push_back(std::move(ratio));
        }
    }

    PlacedText name = snugText(Tr::tr("ratio"), {theme.smallFont(), theme.faintText}, plot.cell.width(), 1);
    name.box.moveTopLeft({rowEnd + 6, top});
    if (name.box.right() <= plot.cell.right()) {
        out.texts.push_back(std::move(name));
    }
}

} // namespace

bool hasPointNotes(const ChartSpec& chart) {
    return std::ranges::any_of(chart.series, [](const ChartSeries& series) {
        return std::ranges::any_of(series.points, [](const ChartPoint& point) { return !point.note.isEmpty(); });
    });
}

std::size_t ratioRowCount(const ChartSpec& chart) {
    return static_cast<std::size_t>(std::ranges::count_if(chart.series, hasRatioRow));
}

void placePointLabels(const Plot& plot, const Theme& theme, FigureLayout& out) {
    const double pitch = TextStyle{theme.smallFont()}.lineHeight() + 2;
    double rowTop = plot.area.bottom() + 7 + pitch;
    for (const ChartSeries* series : plot.series) {
        placeNotes(plot, *series, theme, out);
        if (hasRatioRow(*series)) {
            placeRatioRow(plot, *series, rowTop, theme, out);
            rowTop += pitch;
        }
    }
}

} // namespace benchscope
