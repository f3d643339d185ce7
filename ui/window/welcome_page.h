#pragma once

#include <QAction>
#include <QWidget>

namespace benchscope {

/// What the window shows while the study is empty: a button for each offer, with a sentence about it.
[[nodiscard]] QWidget* makeWelcomePage(const std::vector<std::pair<QAction*, QString>>& offers);

} // namespace benchscope
