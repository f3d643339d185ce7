#include "ui/render/end_labels.h"

#include "core/data/grouping.h"
#include "ui/render/series_look.h"

#include <cmath>

namespace benchscope {
namespace {

constexpr std::size_t mostEndLabels = 6;
/// Between the plot and its labels, for a leader or a bracket.
constexpr double leaderWidth = 10;
constexpr double markerWidth = 11;

using SeriesRefs = std::vector<const ChartSeries*>;

struct Tag {
    SeriesRefs series;
    /// The point whose bracket it belongs to, if it is a ratio.
    const ChartPoint* bracket = nullptr;
    /// From (0, 0), one under the other.
    PlacedText name;
    PlacedText value;
    /// Room for its line's marker, where the colour alone does not say which line it is.
    double indent = 0;
    /// Where its middle belongs, and where its top goes.
    double anchor = 0;
    double top = 0;

    [[nodiscard]] double height() const { return name.box.height() + value.box.height() + 2; }
};

const QString& endNameOf(const ChartSeries& series) {
    return series.end.name.isEmpty() ? series.label : series.end.name;
}

std::vector<SeriesRefs> sharingLabels(const SeriesRefs& series) {
    return groupedBy(series, [](const ChartSeries* one) {
        const bool shares = one->colour == greyColour && !isRow(*one);
        return std::pair(endNameOf(*one), shares ? nullptr : one);
    });
}

SeriesRefs allSeriesOf(const ChartSpec& chart) {
    SeriesRefs all;
    for (const ChartSeries& series : chart.series) {
        all.push_back(&series);
    }
    return all;
}

/// A name that is too long for one line is broken at its commas, so that each value stays whole.
PlacedText endName(QString name, const TextStyle& style, double widest) {
    if (style.widthOf(name) > widest && name.count(", ") < 3) {
        name.replace(", ", ",\n");
    }
    return snugText(name, style, widest, 3);
}

std::vector<Tag> tagsOf(const ChartSpec& chart, SeriesRefs series, double widest, const Theme& theme) {
    std::vector<Tag> tags;
    for (const ChartSeries* one : series) {
        for (const ChartPoint& point : one->points) {
            if (point.bracketTo()) {
                tags.push_back(
                    {{one}, &point, snugText(point.ratio->text, {theme.boldFont(2), theme.text}, widest, 1)});
            }
        }
    }

    const bool atEnds = labelsLinesAtEnds(chart);
    std::erase_if(series, [&](const ChartSeries* one) { return !isRow(*one) && !(atEnds && isLine(*one)); });
    for (const SeriesRefs& sharing : sharingLabels(series)) {
        const ChartSeries& first = *sharing.front();
        const TextStyle plain{theme.smallFont(), theme.ink(first.colour)};
        const TextStyle name{first.baseline ? plain.font : theme.boldFont(-1), plain.colour};
        const auto isAlike = [&](const ChartSeries& other) {
            return isLine(other) && other.colour == first.colour && other.marker != first.marker;
        };
        tags.push_back({.series = sharing,
                        .name = isRow(first) ? snugText(endNameOf(first), name, 2 * widest, 1)
                                             : endName(endNameOf(first), name, widest),
                        .value = snugText(sharing.size() == 1 ? first.end.value : QString(), plain, widest, 2),
                        .indent = std::ranges::any_of(chart.series, isAlike) ? markerWidth : 0});
    }
    return tags;
}

/// Where the last points in sight lie, on average.
std::optional<QPointF> endOf(const Plot& plot, const SeriesRefs& series) {
    QPolygonF ends;
    for (const ChartSeries* one : series) {
        for (const ChartPoint& point : std::views::reverse(one->points)) {
            if (plot.shows(plot.pixel(point.x, point.y))) {
                ends << plot.pixel(point.x, point.y);
                break;
            }
        }
    }
    return ends.isEmpty() ? std::nullopt : std::optional(ends.boundingRect().center());
}

/// Pools adjacent violators: labels that would overlap move as one block, by as little as they can.
void spreadOut(std::vector<Tag>& tags, Range room) {
    struct Block {
        double topSum;
        double count;
        double height;
    };

    std::ranges::stable_sort(tags, {}, &Tag::anchor);
    const auto topOf = [&](const Block& block) {
        return std::max(room.from, std::min(block.topSum / block.count, room.to - block.height));
    };
    std::vector<Block> blocks;
    for (const Tag& tag : tags) {
        Block block{tag.anchor - tag.height() / 2, 1, tag.height()};
        while (!blocks.empty() && topOf(blocks.back()) + blocks.back().height > topOf(block)) {
            const Block& above = blocks.back();
            block = {above.topSum + block.topSum - block.count * above.height, above.count + block.count,
                     above.height + block.height};
            blocks.pop_back();
        }
        blocks.push_back(block);
    }

    for (auto tag = tags.begin(); const Block& block : blocks) {
        double top = topOf(block);
        for (int member = 0; member < block.count; ++member, ++tag) {
            tag->top = top;
            top += tag->height();
        }
    }
}

/// Nothing unless both of its ends are in sight.
std::optional<QLineF> bracketLine(const Plot& plot, const ChartPoint& point) {
    const QLineF line(plot.pixel(point.x, point.y), plot.pixel(point.x, *point.bracketTo()));
    return plot.shows(line.p1()) && plot.shows(line.p2()) ? std::optional(line) : std::nullopt;
}

bool hasPointAt(const Plot& plot, QPointF pixel) {
    const auto isThere = [&](const ChartPoint& point) {
        return QLineF(plot.pixel(point.x, point.y), pixel).length() < 2;
    };
    return std::ranges::any_of(plot.chart->series,
                               [&](const ChartSeries& series) { return std::ranges::any_of(series.points, isThere); });
}

void addBracket(const Plot& plot, const QLineF& line, const Theme& theme, FigureLayout& out) {
    constexpr double markerRoom = 7;
    if (line.length() < 3 * markerRoom) {
        return;
    }

    // A baseline at another size is out of line with the bracket, so its level is drawn across.
    if (!hasPointAt(plot, line.p2())) {
        const QPointF start(plot.area.left(), line.y2());
        out.shapes.push_back(polylineShape({start, line.p2() + QPointF(4, 0)}, withAlpha(theme.faintText, 0.5F)));
    }

    const QPointF inwards(0, std::copysign(1.0, line.dy()));
    const QPointF from = line.p1() + markerRoom * inwards;
    const QPointF to = line.p2() - markerRoom * inwards;
    const QPointF wing(3, 0);
    out.shapes.push_back(polylineShape({from, to}, theme.faintText));
    out.shapes.push_back(polylineShape({from + 5 * inwards - wing, from, from + 5 * inwards + wing}, theme.faintText));
    out.shapes.push_back(polylineShape({to - 5 * inwards - wing, to, to - 5 * inwards + wing}, theme.faintText));
}

void addTag(Tag tag, const Plot& plot, const Theme& theme, FigureLayout& out) {
    const double left = plot.area.right() + leaderWidth;
    const double middle = tag.top + tag.name.style.lineHeight() / 2;
    const bool displaced = tag.anchor < tag.top - 2 || tag.anchor > tag.top + tag.height() + 2;
    if (tag.bracket) {
        addBracket(plot, *bracketLine(plot, *tag.bracket), theme, out);
    } else if (displaced) {
        const QColor colour = withAlpha(tag.name.style.colour, 0.5F);
        out.shapes.push_back(polylineShape({{plot.area.right() + 1, tag.anchor}, {left - 2, middle}}, colour));
    }

    if (tag.indent > 0) {
        const QPointF centre(left + 4, tag.top + 1 + tag.name.style.lineHeight() / 2);
        out.shapes.push_back(SeriesLook(*tag.series.front(), theme, false).markerAt(centre));
    }

    tag.name.box.moveTopLeft({left + tag.indent, tag.top + 1});
    tag.value.box.moveTopLeft(tag.name.box.bottomLeft());
    for (PlacedText* text : {&tag.name, &tag.value}) {
        if (!tag.bracket) {
            for (const ChartSeries* series : tag.series) {
                text->series << series->label;
            }
        }
        if (!text->text.isEmpty()) {
            out.texts.push_back(*text);
        }
    }
}

} // namespace

bool isRow(const ChartSeries& series) {
    return series.mark == Mark::Row || series.mark == Mark::RowBar;
}

bool isLine(const ChartSeries& series) {
    const bool hasEnd = series.mark == Mark::LinePoints || !series.end.name.isEmpty();
    return hasEnd && !isRow(series) && !series.points.empty() && !endNameOf(series).isEmpty();
}

bool labelsLinesAtEnds(const ChartSpec& chart) {
    SeriesRefs lines = allSeriesOf(chart);
    std::erase_if(lines, [](const ChartSeries* series) { return !isLine(*series); });
    return sharingLabels(lines).size() <= mostEndLabels;
}

double endLabelsWidth(const ChartSpec& chart, double widest, const Theme& theme) {
    double width = 0;
    for (const Tag& tag : tagsOf(chart, allSeriesOf(chart), widest, theme)) {
        width = std::max(width, leaderWidth + tag.indent + std::max(tag.name.box.width(), tag.value.box.width()));
    }
    return width;
}

double endLabelsHeight(const ChartSpec& chart, double widest, const Theme& theme) {
    double height = 0;
    for (const Tag& tag : tagsOf(chart, allSeriesOf(chart), widest, theme)) {
        height += tag.height();
    }
    return height;
}

void placeEndLabels(const Plot& plot, double widest, const Theme& theme, FigureLayout& out) {
    std::vector<Tag> tags;
    for (Tag& tag : tagsOf(*plot.chart, plot.series, widest, theme)) {
        const auto bracket = tag.bracket ? bracketLine(plot, *tag.bracket) : std::nullopt;
        const auto end = tag.bracket ? std::nullopt : endOf(plot, tag.series);
        if (bracket || end) {
            tag.anchor = bracket ? bracket->center().y() : end->y();
            tags.push_back(std::move(tag));
        }
    }

    spreadOut(tags, {plot.area.top() - 4, plot.area.bottom() + 4});
    for (const Tag& tag : tags) {
        addTag(tag, plot, theme, out);
    }
}

} // namespace benchscope
