#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QPalette>

namespace benchscope {

/// The colours and letters of charts.
struct Theme {
    QColor background;
    QColor text;
    QColor faintText;
    QColor grid;
    QColor checkpoint;
    QColor highlight;
    QColor stall;
    QColor caveatBackground;
    QColor caveatText;
    /// For `greyColour`.
    QColor grey;
    QList<QColor> colours;
    /// Sized in pixels, so that a chart looks the same at every resolution.
    QFont font;

    [[nodiscard]] static Theme light();
    [[nodiscard]] static Theme dark();
    /// With letters of the size that the window has.
    [[nodiscard]] static Theme matching(const QPalette& palette);

    [[nodiscard]] bool isDark() const { return background.lightness() < 128; }
    [[nodiscard]] QColor colour(int place) const { return place < 0 ? grey : colours[place % colours.size()]; }
    /// That colour, with contrast enough for letters.
    [[nodiscard]] QColor ink(int place) const;
    /// From the fewest (0) to the most (1) in a heat map.
    [[nodiscard]] QColor heat(double strength) const;
    [[nodiscard]] QFont smallFont() const;
    [[nodiscard]] QFont boldFont(int extraPixels = 0) const;
};

[[nodiscard]] QColor withAlpha(QColor colour, float alpha);

/// `from` at a share of 0, and `to` at 1.
[[nodiscard]] QColor blended(const QColor& from, const QColor& to, double share);

} // namespace benchscope
