#include "ui/render/theme.h"

#include <QFontInfo>
#include <QGuiApplication>

#include <algorithm>
#include <array>
#include <cmath>

namespace benchscope {
namespace {

QFont chartFont() {
    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    // Hinted letters change width with the scale, which would break the layout of vector files.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace

// The first colours are Okabe and Ito's, which people with colour blindness can tell apart; then Paul Tol's.
Theme Theme::light() {
    return {
        .background = 0xffffff,
        .text = 0x1d2329,
        .faintText = 0x59636e,
        .grid = 0xe4e7eb,
        .checkpoint = 0x9467bd,
        .highlight = 0xe6b400,
        .stall = 0xd7263d,
        .caveatBackground = 0xfdf3d4,
        .caveatText = 0x6b4e00,
        .grey = 0x8b949e,
        .colours = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x882255, 0x999933, 0x332288, 0x4d4d4d},
        .font = chartFont()};
}

Theme Theme::dark() {
    return {
        .background = 0x1e2227,
        .text = 0xe6e9ec,
        .faintText = 0xa3adb8,
        .grid = 0x363c44,
        .checkpoint = 0xb994dc,
        .highlight = 0xf0d042,
        .stall = 0xff6b7d,
        .caveatBackground = 0x3a331c,
        .caveatText = 0xf0d58a,
        .grey = 0x8b949e,
        .colours = {0x3d9fe0, 0xf07a28, 0x1fbf92, 0xdd8fba, 0xf0c042, 0xa5dcf7, 0xe0607e, 0xb5b54a, 0x9a8ce6, 0xc4c4c4},
        .font = chartFont()};
}

Theme Theme::matching(const QPalette& palette) {
    Theme theme = palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
    theme.font.setPixelSize(std::max(12, QFontInfo(QGuiApplication::font()).pixelSize() - 1));
    return theme;
}

QColor Theme::ink(int place) const {
    if (place < 0) {
        return faintText;
    }
    const QColor plain = colour(place);
    return !isDark() && qGray(plain.rgb()) > 125 ? plain.darker(135) : plain;
}

QColor Theme::heat(double strength) const {
    std::array<QColor, 4> ramp{0xcfe8c8, 0x52b3c1, 0x2261a8, 0x0b1a52};
    if (isDark()) {
        ramp = {0x2c3f70, 0x2780a0, 0x5fc98a, 0xf8ec60};
    }

    const double place = std::clamp(strength, 0.0, 1.0) * (ramp.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    return blended(ramp[below], ramp[below + 1], static_cast<float>(place) - static_cast<float>(below));
}

QFont Theme::smallFont() const {
    QFont small = font;
    small.setPixelSize(font.pixelSize() - 1);
    return small;
}

QFont Theme::boldFont(int extraPixels) const {
    QFont bold = font;
    bold.setBold(true);
    bold.setPixelSize(font.pixelSize() + extraPixels);
    return bold;
}

QColor withAlpha(QColor colour, float alpha) {
    colour.setAlphaF(colour.alphaF() * alpha);
    return colour;
}

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto part = [&](float a, float b) { return std::lerp(a, b, static_cast<float>(share)); };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

} // namespace benchscope
