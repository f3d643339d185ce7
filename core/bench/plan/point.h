#pragma once

#include "core/bench/experiment/experiment.h"
#include "core/data/params.h"

namespace benchscope::bench {

/// One value for each axis of a sweep, with the defaults filled in.
struct Point {
    TextMap values;
    int minVersion = 0;
    /// A plain table that stands beside the partitioned one of `scale` partitions.
    bool baseline = false;

    [[nodiscard]] QString text(const QString& key) const;
    [[nodiscard]] std::optional<int> whole(const QString& key) const;
    [[nodiscard]] bool isPrepared() const { return text(param::queryMode) == "prepared"; }
    /// Each transaction has a connection of its own.
    [[nodiscard]] bool reconnects() const { return text(param::reconnect) == "true"; }

    /// By their bare names.
    [[nodiscard]] TextMap settings() const;
    /// What set-up SQL and scripts can refer to: all but the settings, by bare names, and `keys`.
    [[nodiscard]] TextMap variables() const;
};

inline constexpr std::size_t maxRuns = 100'000;

/// Every point once. Those of one inner list share their size and load, and are the variants to interleave.
[[nodiscard]] Result<std::vector<std::vector<Point>>> pointGroups(const Experiment& experiment);

} // namespace benchscope::bench
