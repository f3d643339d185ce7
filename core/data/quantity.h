#pragma once

#include <QString>

#include <optional>

// Quantities as PostgreSQL's settings spell them, in any letter case. Each needs its unit.
namespace benchscope {

/// "16MB", in powers of 1024.
[[nodiscard]] std::optional<double> bytesIn(const QString& text);
/// "200ms", "5min".
[[nodiscard]] std::optional<double> secondsIn(const QString& text);

} // namespace benchscope
