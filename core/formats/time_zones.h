#pragma once

#include <QString>

#include <vector>

namespace benchscope {

/// How many seconds a clock in this zone may be ahead of UTC: "+03" has one meaning, CST several, an unknown name none.
[[nodiscard]] std::vector<int> utcOffsetsOf(const QString& zone);

} // namespace benchscope
