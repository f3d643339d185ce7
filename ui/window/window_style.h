#pragma once

#include <QStyle>

namespace benchscope {

/// Fusion with flat buttons, underlined tabs, and a ring around whatever the keyboard is on. A button with the
/// property `isChip` is a pill. The caller owns it.
[[nodiscard]] QStyle* makeWindowStyle();

} // namespace benchscope
