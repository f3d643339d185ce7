#include "ui/window/preferences.h"

#include "core/data/text.h"
#include "core/wording/languages.h"
#include "core/wording/phrases.h"
#include "ui/document/study_document.h"
#include "ui/render/theme.h"
#include "ui/window/window_style.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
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

void applyTheme() {
    // Only the system's brightness is followed, so that the window and its charts have the same colours.
    static const bool isSystemDark = QApplication::palette().window().color().lightness() < 128;
    const bool isDark = theme().isEmpty() ? isSystemDark : theme() == "dark";
    const QPalette palette = isDark ? paletteOf(Theme::dark(), 0x2e333a) : paletteOf(Theme::light(), 0xf1f3f5);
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
    QApplication::setStyle(makeWindowStyle());
    applyTheme();
    useLanguage(language());
}

QStringList recentStudies() {
    QStringList paths = QSettings().value("recentStudies").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

QString recentTitle(const QString& path) {
    if (!StudyDocument::isUnnamedStudy(path)) {
        return path;
    }
    return withContext(StudyDocument::titleOf(path), QFileInfo(path).lastModified().toString("MM-dd HH:mm:ss"));
}

void noteRecentStudy(const QString& path) {
    QStringList paths = QStringList{path} + recentStudies();
    paths.removeDuplicates();
    QSettings().setValue("recentStudies", paths.mid(0, mostRecent));
}

} // namespace benchscope::preferences
