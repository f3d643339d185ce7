#include "ui/render/placed_text.h"

#include "core/report/wrap.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <cmath>

namespace benchscope {
namespace {

/// A line does not end between a number and its unit, nor inside a name such as "PG 11".
bool bindsWords(const QString& text, qsizetype place) {
    static const QRegularExpression bound(R"((?<=\d )(ms|µs|s|min|h|tps)\b|(?<=\p{Lu}\p{Lu} )\d)");
    return bound.match(text, place, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
        .hasMatch();
}

/// Where the longest first line that fits ends. Qt alone would also break inside a number, after the point of
/// "19.5%"; Japanese has few spaces, and is broken by Unicode's rules.
qsizetype lineEnd(const QString& text, const QFontMetricsF& metrics, double width) {
    const auto fits = [&](qsizetype end) { return metrics.horizontalAdvance(text.left(end).trimmed()) <= width; };
    if (fits(text.size())) {
        return text.size();
    }

    qsizetype end = 0;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype next = breaks.toNextBoundary(); next > 0 && fits(next); next = breaks.toNextBoundary()) {
        if ((text[next - 1] == u' ' && !bindsWords(text, next)) || isWide(text[next - 1]) || isWide(text[next])) {
            end = next;
        }
    }
    if (end > 0) {
        return end;
    }

    // A word that is wider than the line is broken after a sign in it, or else between any two letters.
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    qsizetype anywhere = letters.toNextBoundary();
    for (qsizetype next = anywhere; next > 0 && fits(next); next = letters.toNextBoundary()) {
        anywhere = next;
        if (QStringView(u"-_/=: ").contains(text[next - 1])) {
            end = next;
        }
    }
    return end > 0 ? end : anywhere;
}

QStringList brokenLines(const QString& text, const QFontMetricsF& metrics, double width, int mostLines) {
    QStringList lines;
    for (QString rest : text.split(u'\n')) {
        while (!rest.isEmpty() && lines.size() + 1 < mostLines) {
            const qsizetype end = lineEnd(rest, metrics, width);
            lines << rest.left(end).trimmed();
            rest.remove(0, end);
        }
        if (!rest.isEmpty()) {
            const bool fits = metrics.horizontalAdvance(rest) <= width;
            lines << (fits ? rest : metrics.elidedText(rest, Qt::ElideMiddle, width));
        }
    }
    return lines;
}

} // namespace

double TextStyle::lineHeight() const {
    return std::ceil(QFontMetricsF(font).height());
}

double TextStyle::widthOf(const QString& text) const {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

void PlacedText::paint(QPainter& painter) const {
    painter.save();
    painter.setFont(style.font);
    painter.setPen(style.colour);
    QRectF upright = box;
    if (turned) {
        painter.translate(box.bottomLeft());
        painter.rotate(-90);
        upright = {0, 0, box.height(), box.width()};
    }

    // Line by line, since Qt would space Japanese by its taller fallback font, and overflow the box.
    const QStringList lines = text.split(u'\n');
    const double pitch = style.lineHeight();
    QRectF row(upright.left(), upright.center().y() - pitch * static_cast<double>(lines.size()) / 2, upright.width(),
               pitch);
    for (const QString& line : lines) {
        painter.drawText(row, static_cast<int>(style.alignment | Qt::AlignVCenter) | Qt::TextDontClip, line);
        row.translate(0, pitch);
    }
    painter.restore();
}

void PlacedShape::paint(QPainter& painter) const {
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawPath(path);
}

PlacedText wrappedText(const QString& text, const TextStyle& style, double width, int mostLines) {
    const QStringList lines = brokenLines(text, QFontMetricsF(style.font), width, mostLines);
    return {{0, 0, width, style.lineHeight() * static_cast<double>(lines.size())}, lines.join(u'\n'), style};
}

PlacedText snugText(const QString& text, const TextStyle& style, double width, int mostLines) {
    PlacedText placed = wrappedText(text, style, width, mostLines);
    placed.box.setWidth(0);
    for (const QString& line : placed.text.split(u'\n')) {
        placed.box.setWidth(std::max(placed.box.width(), style.widthOf(line)));
    }
    return placed;
}

PlacedShape polylineShape(const QPolygonF& corners, const QColor& colour) {
    PlacedShape shape{.pen = QPen(colour, 1)};
    shape.path.addPolygon(corners);
    return shape;
}

} // namespace benchscope
