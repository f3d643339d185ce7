#include "ui/window/preferences.h"

#include "core/wording/languages.h"
#include "ui/render/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace benchscope::preferences {
namespace {

constexpr qsizetype mostRecent = 10;

QPalette paletteOf(const Theme& theme, const QColor& window) {
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::AlternateBase,
                     QColor((theme.background.rgb() & 0xfefefe) / 2 + (window.rgb() & 0xfefefe) / 2));
    palette.setColor(QPalette::ToolTipBase, theme.background);
    palette.setColor(QPalette::Highlight, 0x2a74b5);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.colour(0));
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(theme.faintText, 0.75F));
    }
    return palette;
}

/// Fusion outlines a check box or radio button with a darker shade of the window's colour, which cannot be seen on a
/// dark one.
class OutlinedChecks : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool round = element == PE_IndicatorRadioButton;
        if ((round || element == PE_IndicatorCheckBox) && option->palette.window().color().lightness() < 128) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush(Qt::NoBrush);
            painter->setRenderHint(QPainter::Antialiasing, round);
            round ? painter->drawEllipse(option->rect.adjusted(1, 1, -1, -1))
                  : painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

void applyTheme() {
    static const QPalette system = QApplication::palette();
    const QPalette palette = theme() == "dark"    ? paletteOf(Theme::dark(), 0x2e333a)
                             : theme() == "light" ? paletteOf(Theme::light(), 0xefefef)
                                                  : system;
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

QString theme() {
    return QSettings().value("theme").toString();
}

void setTheme(const QString& theme) {
    QSettings().setValue("theme", theme);
    applyTheme();
}

QString language() {
    return QSettings().value("language").toString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

void apply() {
    QApplication::setStyle(new OutlinedChecks);
    applyTheme();
    useLanguage(language());
}

QStringList recentStudies() {
    QStringList paths = QSettings().value("recentStudies").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteRecentStudy(const QString& path) {
    QStringList paths = QStringList{path} + recentStudies();
    paths.removeDuplicates();
    QSettings().setValue("recentStudies", paths.mid(0, mostRecent));
}

} // namespace benchscope::preferences
