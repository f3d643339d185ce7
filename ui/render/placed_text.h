#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPainterPath>
#include <QPen>
#include <QStringList>

namespace benchscope {

struct TextStyle {
    QFont font;
    QColor colour;
    Qt::Alignment alignment = Qt::AlignLeft;

    [[nodiscard]] double lineHeight() const;
    /// On one line.
    [[nodiscard]] double widthOf(const QString& text) const;
};

/// A text with its place, already wrapped or shortened to fit.
struct PlacedText {
    QRectF box;
    QString text;
    TextStyle style;
    /// It reads upwards.
    bool turned = false;
    /// The labels of the series that a click on it hides.
    QStringList series;

    void paint(QPainter& painter) const;
};

/// A frame, a rule, a leader or a marker.
struct PlacedShape {
    QPainterPath path;
    QPen pen = QPen(Qt::NoPen);
    QBrush brush;

    void paint(QPainter& painter) const;
};

/// At (0, 0), in a box `width` wide and as high as its lines. What `mostLines` cannot hold loses its middle.
[[nodiscard]] PlacedText wrappedText(const QString& text, const TextStyle& style, double width, int mostLines = 12);

/// The same in a box no wider than its longest line.
[[nodiscard]] PlacedText snugText(const QString& text, const TextStyle& style, double width, int mostLines);

[[nodiscard]] PlacedShape polylineShape(const QPolygonF& corners, const QColor& colour);

} // namespace benchscope
