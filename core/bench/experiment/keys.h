#pragma once

#include "core/bench/experiment/document.h"

namespace benchscope::bench {

/// With fewer pairs, an interval that holds at every look has no bounds.
inline constexpr int firstRepeats = 4;

/// An experiment while its entries are applied, each in place of earlier ones with its key.
struct Draft {
    Experiment experiment;
    Sweep sweep;
    /// A warm-up given as a part of the duration, which a later entry may still change.
    std::optional<double> warmupPercent;
    /// Of the last entry that describes the disk.
    std::optional<Place> diskPlace;
    /// They are read together, once all are known.
    std::vector<Entry> ofBuilds;
    /// Of the last entry that gives the repeats.
    std::optional<Place> repeatsPlace;
    bool repeatsAutomatically = false;
    int maxRepeats = 20;
    /// Of the last entry that asks for a search of the rate.
    std::optional<Place> searchPlace;
};

/// Reads one key outside `[[scripts]]`, `[[queries]]` and `[[also]]`.
[[nodiscard]] Result<void> applyEntry(Draft& draft, const Entry& entry);

/// Where `name` belongs if it is a key of the experiment, which TOML has put into the table above it; else empty.
[[nodiscard]] QString cureForStrayKey(const QString& name);

} // namespace benchscope::bench
