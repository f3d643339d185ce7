#pragma once

#include "core/import/words/server_log.h"

namespace benchscope::reading {

/// Figures that were sampled together.
struct SampleSeries {
    /// They rise. Each is the end of the time that its values describe.
    std::vector<double> times;
    /// By the name of the lane, a value for each time; NaN where it is not known.
    std::map<QString, std::vector<double>> lanes;
};

/// A server's log or the user's monitoring: what went on by some clock, during whichever runs it overlaps.
/// Its times are seconds since 1970 by that clock.
struct Recording {
    /// Samples that are more steps apart have a gap between them.
    static constexpr double mostStepsApart = 2.5;

    QString path;
    /// The same for copies of a file, also if one has grown since.
    QString identity;
    /// As the file or the user names it; empty if neither does.
    QString zone;
    /// A date such as 01/02/26 was read month first, and lies so much later if the day comes first.
    double dayFirstShiftS = 0;

    std::vector<ServerEvent> events;
    std::vector<SampleSeries> series;
    /// The usual time between two samples.
    double stepS = 0;
    /// For the runs that it joins.
    std::vector<Warning> warnings;

    [[nodiscard]] bool isInUnixTime() const { return zone == u"UTC" && dayFirstShiftS == 0; }
    /// From its first time to its last.
    [[nodiscard]] std::pair<double, double> span() const;

    /// All but the identity.
    [[nodiscard]] QByteArray toBytes() const;
    [[nodiscard]] static std::optional<Recording> fromBytes(const QString& identity, const QByteArray& bytes);
};

/// One for the events whose zone has a single meaning, and one for each other zone. Events with no time are in none.
[[nodiscard]] std::vector<Recording> recordingsOf(const QString& path, std::span<const ServerEvent> events);

/// A `Recording::identity` for a file that begins with `start`.
[[nodiscard]] QString identityOf(const QString& start);

} // namespace benchscope::reading
