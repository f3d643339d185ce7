#include "ui/run/run_look.h"

#include "ui/controls.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace benchscope {

QColor mistakeColour(const QPalette& palette) {
    const bool isDark = palette.window().color().lightness() < 128;
    return isDark ? QColor(0xff9d8a) : QColor(0xb3261e);
}

QLabel* sentenceLabel(const QString& name) {
    QLabel* label = named(plainLabel(), name);
    label->setMinimumWidth(1);
    return label;
}

void say(QLabel* label, const QString& sentence, bool isMistake) {
    QPalette palette;
    if (isMistake) {
        palette.setColor(QPalette::WindowText, mistakeColour(QApplication::palette()));
    }
    label->setPalette(palette);
    label->setText(sentence);
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    embolden(label, scale);
    return label;
}

void disarmReturn(QDialog* dialog) {
    // A dialog without a default button would make its first one the default.
    auto* idle = new QPushButton(dialog);
    idle->setDefault(true);
    idle->hide();
}

} // namespace benchscope
