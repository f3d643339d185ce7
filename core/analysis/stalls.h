#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Two rates between which a run switches, with few intervals in between.
struct Modes {
    double lowTps = 0;
    double highTps = 0;
    double lowShare = 0;
};

/// Nothing if the rates gather round one level, or are too few to tell.
[[nodiscard]] std::optional<Modes> twoModes(std::vector<double> tps);

struct StallCount {
    std::size_t intervals = 0;
    std::size_t stalled = 0;

    [[nodiscard]] double share() const;
};

/// An unbroken stretch of stalled intervals. A gap in the timeline ends one.
struct Episode {
    const Run* run = nullptr;
    /// Seconds into its run.
    double startS = 0;
    double lengthS = 0;
    double lowestTps = 0;
    bool startsInCheckpoint = false;
};

/// Episodes that come back at even times.
struct Rhythm {
    double periodS = 0;
    /// The median of their lengths.
    double lengthS = 0;
    std::size_t episodes = 0;
};

/// The whole intervals past the warm-up whose rate is at or under a threshold.
struct Stalls {
    double stallTps = 0;
    StallCount all;
    /// In order of run and time.
    std::vector<Episode> episodes;
    /// Both are empty unless the timeline and a checkpoint have a clock.
    StallCount inCheckpoints;
    StallCount outsideCheckpoints;
    std::optional<Modes> modes;

    /// Of no length if there is no episode.
    [[nodiscard]] Episode longest() const;
    [[nodiscard]] std::optional<Rhythm> rhythm() const;
    /// Whether there are intervals both inside and outside checkpoints, and a stall in either.
    [[nodiscard]] bool comparesCheckpoints() const;
    /// How many times likelier a stall is inside a checkpoint; nothing if there was none outside.
    [[nodiscard]] std::optional<double> checkpointRatio() const;
};

/// Over all of `repeats` that have a timeline; nothing if none has a whole interval.
[[nodiscard]] std::optional<Stalls> findStalls(std::span<const Run* const> repeats, double stallTps);

/// Of one run. With no threshold given, it is half of the run's own median.
[[nodiscard]] std::optional<Stalls> findStalls(const Run& run, std::optional<double> stallTps);

} // namespace benchscope
