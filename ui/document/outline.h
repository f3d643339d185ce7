#pragma once

#include "core/data/run.h"

namespace benchscope {

/// A run, or a group of runs. Its texts are plain.
struct OutlineEntry {
    QString title;
    QString details;
    /// Null for a group.
    const Run* run = nullptr;
    std::vector<OutlineEntry> children;
};

using Outline = std::vector<OutlineEntry>;

/// The runs by experiment, then by variant. It points into `runs`.
[[nodiscard]] Outline outlineOf(const Runs& runs);

} // namespace benchscope
