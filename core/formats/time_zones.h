#pragma once

#include <QTimeZone>

#include <vector>

namespace benchscope {

/// How many seconds a clock in this zone may be ahead of UTC: "+03" has one meaning, CST several, an unknown name none.
[[nodiscard]] std::vector<int> utcOffsetsOf(const QString& zone);

/// The same as zones. It also takes what a user may write: "Asia/Tokyo", "UTC+9", "+9", "local".
[[nodiscard]] std::vector<QTimeZone> timeZonesCalled(const QString& name);

/// One for each offset that is widely in use.
[[nodiscard]] std::vector<QTimeZone> commonTimeZones();

/// How far the zone's clock is ahead of UTC when it shows `wallClock`, in seconds since 1970.
[[nodiscard]] int utcOffsetAt(const QTimeZone& zone, double wallClock);

} // namespace benchscope
