#pragma once

#include "ui/controls.h"

#include <QLabel>

namespace benchscope {

/// A bold label above `control`, which it names and leads to.
[[nodiscard]] inline QLabel* sectionTitle(const QString& text, QWidget* control) {
    QLabel* title = labelFor(text, control);
    embolden(title);
    return title;
}

} // namespace benchscope
