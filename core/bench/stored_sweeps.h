#pragma once

#include "core/bench/experiment/experiment.h"

namespace benchscope::bench {

/// An experiment that a study holds, and how far it has got.
struct StoredSweep {
    /// The parameter `experiment` of its runs, unless they were relabelled.
    QString name;
    ExperimentSource source;
    /// The key that adds repeats, and its value.
    QString repeatsKey;
    int repeats = 1;
    bool needsExistingServer = false;
    /// Those that were never made, and those that failed.
    int runsLeft = 0;
};

/// The study's experiments that can be run again. They may be a stranger's, so nothing that they name is run or read:
/// each build is taken to be what the finished runs say.
[[nodiscard]] Result<std::vector<StoredSweep>> storedSweeps(const QString& studyPath);

} // namespace benchscope::bench
