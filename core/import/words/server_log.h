#pragma once

#include "core/data/run.h"

namespace benchscope::reading {

/// A finished checkpoint, with its time as the server's log gives it.
struct LoggedCheckpoint {
    /// Its times are not set yet.
    Checkpoint figures;
    /// Seconds since 1970 by the server's wall clock.
    std::optional<double> wallClock;
    /// How far that clock may be ahead of UTC: an abbreviation such as CST has several meanings, an unknown one none.
    std::vector<int> offsetsS;
    QString zone;
};

struct ServerLog {
    QString path;
    std::vector<LoggedCheckpoint> checkpoints;
};

/// Whether a line comes from a server's log: stderr, csvlog or jsonlog.
[[nodiscard]] bool isServerLine(const QString& line);
[[nodiscard]] std::optional<LoggedCheckpoint> checkpointIn(const QString& line);

} // namespace benchscope::reading
