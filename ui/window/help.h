#pragma once

#include <QWidget>

namespace benchscope {

/// The built-in manual, in a window of its own.
void showManual(QWidget* parent);

void showAbout(QWidget* parent);

} // namespace benchscope
