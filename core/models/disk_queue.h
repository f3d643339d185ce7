#pragma once

#include "core/models/writeback_setup.h"

namespace benchscope {

/// Work for a disk, timed from the start of a checkpoint.
struct DiskJob {
    double arrivalS = 0;
    double durationS = 0;
};

/// What one disk does while the same checkpoint repeats.
struct DiskActivity {
    /// For each second, the share of it that the disk is busy.
    std::vector<double> busy;
    /// For each checkpoint, how long after its start the disk finishes its work.
    std::vector<double> finishedAfterS;
};

/// Serves `jobs`, which are in order of arrival, one at a time. Unfinished work carries over.
[[nodiscard]] DiskActivity serveCheckpoints(std::span<const DiskJob> jobs, double intervalS, int checkpoints);

/// Commits wait while the WAL's disk is busy.
[[nodiscard]] std::vector<double> commitRates(std::span<const double> walDiskBusy, const WritebackConstants& constants,
                                              quint64 seed);

} // namespace benchscope
