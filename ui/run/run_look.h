#pragma once

#include <QColor>
#include <QString>

class QDialog;
class QLabel;
class QPalette;

// The small parts that the dialogs and the panel of runs share.
namespace benchscope {

[[nodiscard]] QColor mistakeColour(const QPalette& palette);

/// Wraps, takes no more width than it is given, and shows a user's text as it is.
[[nodiscard]] QLabel* sentenceLabel(const QString& name);
/// Shows a sentence, in the colour of mistakes if it is one.
void say(QLabel* label, const QString& sentence, bool isMistake = false);
[[nodiscard]] QLabel* headingLabel(const QString& text, double scale = 1);

/// Return in a field must not start a long sweep or open a file, so it presses only a button that has the focus.
void disarmReturn(QDialog* dialog);

} // namespace benchscope
