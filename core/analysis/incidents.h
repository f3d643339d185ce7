#pragma once

#include "core/analysis/spells.h"
#include "core/analysis/usual_level.h"

namespace benchscope {

/// A wait or a lane that left its usual level.
struct Moved {
    QString name;
    Departure departure;

    [[nodiscard]] bool rose() const { return departure.value > departure.usual; }
};

/// What coincides with some seconds of a run. None of it is proven to be a cause.
struct Suspects {
    /// Waits for locks, then checkpoints, then autovacuums.
    std::vector<Spell> spells;
    /// In each, what moved most comes first.
    std::vector<Moved> waits;
    std::vector<Moved> lanes;
    /// The place of the one script whose mean latency rose, where the others' did not.
    std::optional<std::pair<std::size_t, Departure>> slowedScript;
    /// Whether anything was recorded that could have moved.
    bool wasWatched = false;

    [[nodiscard]] bool isEmpty() const { return spells.empty() && waits.empty() && lanes.empty(); }
};

/// Some seconds in which a run was not as usual.
struct Incident {
    /// A dip is a clear fall of the rate that is no stall. A burst is the sharp rise of a lane, while neither happens.
    enum class Kind { Stall, Dip, Burst };

    Kind kind = Kind::Stall;
    const Run* run = nullptr;
    double fromS = 0;
    double toS = 0;
    /// The mean rate of those seconds, and the median of the run.
    double tps = 0;
    double usualTps = 0;
    /// Of two of a kind, the heavier matters more.
    double weight = 0;
    Suspects suspects;
};

/// Up to `most` stalls and dips, those that lose the most transactions, and the two greatest bursts; in order of time.
/// With no threshold given, it is half of the run's median.
[[nodiscard]] std::vector<Incident> findIncidents(const Run& run, std::optional<double> stallTps, std::size_t most);

/// For any intervals of a run with a timeline.
[[nodiscard]] Suspects suspectsIn(const Run& run, Stretch stretch);

/// The names of all the run's lanes, with those first that moved most during its stalls and dips, or had a burst.
[[nodiscard]] QStringList lanesByMovement(const Run& run, std::optional<double> stallTps);

} // namespace benchscope
