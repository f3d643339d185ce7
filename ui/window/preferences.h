#pragma once

#include <QStringList>

/// What the window remembers from one start to the next.
namespace benchscope::preferences {

/// "light", "dark", or empty for the system's.
[[nodiscard]] QString theme();
void setTheme(const QString& theme);

/// A language code, or empty for the system's.
[[nodiscard]] QString language();
void setLanguage(const QString& code);

/// Gives the application the remembered theme and language.
void apply();

/// Those that still exist, the latest first.
[[nodiscard]] QStringList recentStudies();
[[nodiscard]] QString recentTitle(const QString& path);
void noteRecentStudy(const QString& path);

} // namespace benchscope::preferences
