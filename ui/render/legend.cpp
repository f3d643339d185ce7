#include "ui/render/legend.h"

#include "core/data/text.h"
#include "ui/render/end_labels.h"
#include "ui/render/series_look.h"

#include <QSet>

namespace benchscope {
namespace {

constexpr double legendSampleWidth = 24;
constexpr double entryGap = 10;

std::vector<LegendEntry> entriesOf(std::span<const ChartSpec> charts, QSet<QString>& named, const FigureState& state) {
    std::vector<LegendEntry> entries;
    const auto add = [&](const QString& label, auto subject) {
        if (!label.isEmpty() && !named.contains(label)) {
            named << label;
            entries.push_back({label, subject});
        }
    };

    for (const ChartSpec& chart : charts) {
        const bool atEnds = labelsLinesAtEnds(chart);
        for (const ChartSeries& series : chart.series) {
            const bool isNamed = isRow(series) || (atEnds && isLine(series));
            if (!isNamed || state.hidden.contains(series.label)) {
                add(series.label, &series);
            }
        }
    }

    for (const ChartSpec& chart : charts) {
        for (const Band& band : chart.bands) {
            add(band.label, &band);
        }
        if (const auto& map = chart.heatMap) {
            add(fill(Tr::tr("1 to %1 %2"), std::ranges::max(map->counts), map->unit), &*map);
        }
    }
    return entries;
}

/// Each row takes as many as fit.
std::vector<LegendEntry> inRows(std::vector<LegendEntry> entries, double width) {
    QPointF next;
    for (LegendEntry& entry : entries) {
        if (next.x() + entry.box.width() > width) {
            next = {0, next.y() + entry.box.height()};
        }
        entry.box.moveTopLeft(next);
        next.rx() += entry.box.width() + entryGap;
    }
    return entries;
}

/// Row after row, each column as wide as its widest entry; nothing if they do not fit.
std::optional<std::vector<LegendEntry>> inColumns(std::vector<LegendEntry> entries, std::size_t columns, double width) {
    double left = 0;
    for (std::size_t column = 0; column < columns; ++column) {
        double widest = 0;
        for (std::size_t row = 0; row * columns + column < entries.size(); ++row) {
            QRectF& box = entries[row * columns + column].box;
            box.moveTopLeft({left, static_cast<double>(row) * box.height()});
            widest = std::max(widest, box.width());
        }
        left += widest + entryGap;
    }
    return left - entryGap <= width ? std::optional(std::move(entries)) : std::nullopt;
}

} // namespace

std::vector<LegendEntry> legendOf(std::span<const ChartSpec> charts, QSet<QString>& named, const FigureState& state,
                                  double width, const Theme& theme) {
    std::vector<LegendEntry> entries = entriesOf(charts, named, state);
    const QFontMetricsF metrics(theme.smallFont());
    for (LegendEntry& entry : entries) {
        entry.box.setSize({std::min(width, legendSampleWidth + metrics.horizontalAdvance(entry.label) + 6),
                           QFontMetricsF(theme.font).height()});
    }

    entries = inRows(std::move(entries), width);
    // Columns are easier to scan, and are taken where they need no further row.
    const auto rows = static_cast<std::size_t>(
        std::ranges::count_if(entries, [](const LegendEntry& entry) { return entry.box.left() == 0; }));
    return rows < 2 ? entries : inColumns(entries, (entries.size() + rows - 1) / rows, width).value_or(entries);
}

void paintLegendEntry(QPainter& painter, const LegendEntry& entry, const Theme& theme, bool hidden) {
    const QRectF sample(entry.box.topLeft(), QSizeF(legendSampleWidth - 2, entry.box.height()));
    if (const auto* series = std::get_if<const ChartSeries*>(&entry.subject)) {
        SeriesLook(**series, theme, hidden).paintLegendSample(painter, sample);
    } else if (const auto* band = std::get_if<const Band*>(&entry.subject)) {
        painter.fillRect(sample.adjusted(4, 2, -4, -2), bandColour(**band, theme));
    } else {
        constexpr int shades = 4;
        const double width = sample.width() / shades;
        for (int shade = 0; shade < shades; ++shade) {
            painter.fillRect(QRectF(sample.left() + shade * width, sample.top() + 3, width, sample.height() - 6),
                             theme.heat(shade / (shades - 1.0)));
        }
    }

    QFont font = theme.smallFont();
    font.setStrikeOut(hidden);
    painter.setFont(font);
    painter.setPen(hidden ? theme.faintText : theme.text);
    const QRectF box = entry.box.adjusted(legendSampleWidth + 2, 0, 0, 0);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(entry.label, Qt::ElideMiddle, box.width()));
}

} // namespace benchscope
