#pragma once

#include "core/import/evidence/recording.h"

#include <set>

namespace benchscope::reading {

/// In Unix time. Nothing for a run with no clock.
[[nodiscard]] std::optional<std::pair<double, double>> spanOf(const Run& run);

/// The runs that have a clock, and so can be given recordings.
class TimedRuns {
public:
    /// `path` is the file that the run was read from. A run with no clock is passed over.
    void add(Run& run, const QString& path);
    [[nodiscard]] bool isEmpty() const { return m_byStart.empty(); }

    /// Brings the recording into Unix time. Fails, with the reason, if it overlaps no run or its zone is in doubt.
    [[nodiscard]] Result<void> place(Recording& recording) const;
    /// Those that a placed recording has something for.
    [[nodiscard]] std::set<Run*> overlappedBy(const Recording& recording) const;

    /// Gives each of `runs` the events and lanes of those placed recordings that overlap it. Their details must be
    /// loaded. To do it again changes nothing.
    void attach(std::vector<const Recording*> recordings, const std::set<Run*>& runs) const;

private:
    struct Timed {
        Run* run = nullptr;
        double endEpoch = 0;
    };

    [[nodiscard]] double overlapS(std::pair<double, double> span) const;
    [[nodiscard]] QString nearestText(std::pair<double, double> span) const;
    void forEachIn(std::pair<double, double> span, const std::function<void(double, const Timed&)>& visit) const;

    std::multimap<double, Timed> m_byStart;
    std::map<const Run*, QString> m_folders;
    double m_longestS = 0;
};

/// Gives a recording the zone that the user named, unless it has a clear one of its own.
void supplyZone(Recording& recording, const QString& given);

/// Takes out of a run what a placed recording gave it.
void detach(const Recording& recording, Run& run);

} // namespace benchscope::reading
