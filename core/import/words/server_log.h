#pragma once

#include "core/data/run.h"

namespace benchscope::reading {

/// A checkpoint, an autovacuum or a wait for a lock. Its times are seconds since 1970 by the server's wall clock.
struct ServerEvent {
    std::variant<Checkpoint, Activity> what;
    /// From its start to its end or, if it has none, for as long as it can be taken to have gone on.
    /// Nothing if the log has no times.
    std::optional<std::pair<double, double>> span;
    /// As the log writes it.
    QString zone;

    /// With its times in Unix time, for a clock that is `offsetS` ahead of UTC.
    [[nodiscard]] ServerEvent inUnixTime(int offsetS) const;
};

/// Follows a server's log: stderr, csvlog or jsonlog. It goes by the shapes of messages, since `lc_messages` translates
/// their words.
class ServerLogReader {
public:
    enum class Finding { OtherText, ServerLine, Event };

    Finding read(const QString& line);
    [[nodiscard]] std::size_t eventCount() const { return m_events.size(); }
    [[nodiscard]] std::vector<ServerEvent> finish();

private:
    bool readCheckpointEnd(const QString& line);
    bool readCheckpointStart(const QString& line, qsizetype messageAt);
    bool readLockWait(const QString& line, qsizetype messageAt);
    bool readVacuumStart(const QString& line, qsizetype messageAt);
    void readVacuumEnd(const QString& line);
    void endCancelledWait(const QString& line);

    std::vector<ServerEvent> m_events;
    /// These index `m_events`: the checkpoint under way, and the last wait of each process.
    std::optional<std::size_t> m_checkpoint;
    std::map<qint64, std::size_t> m_waits;
    /// The report of a vacuum gives its duration in the last of several lines.
    std::optional<ServerEvent> m_vacuum;
    QString m_lastLine;
};

/// Adds those that the run lacks: a server can write the same lines to several destinations.
void addEvents(std::span<const ServerEvent> events, Run& run);

} // namespace benchscope::reading
