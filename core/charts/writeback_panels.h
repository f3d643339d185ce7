#pragma once

#include "core/answers/answer.h"
#include "core/charts/chart_options.h"
#include "core/models/disk_experiment.h"

namespace benchscope {

/// For each result, the share of its pages that go out in requests of each size.
[[nodiscard]] Panel flushSizesPanel(std::span<const WritebackResult> results);

/// The histograms of the simulated runs beside those of `measured`, on the same bins. Each result has a run.
[[nodiscard]] Panel simulatedTpsPanel(std::span<const WritebackResult> results, const Runs& measured,
                                      const ChartOptions& options);

/// The first checkpoints of the simulated runs.
[[nodiscard]] Panel simulatedTimelinePanel(std::span<const WritebackResult> results,
                                           const WritebackConstants& constants, const ChartOptions& options);

/// For each case, a bar for its mean and a hatched one for the model's.
[[nodiscard]] Panel modelBesideRuns(const Calibration& calibration, const Runs& measured);

/// A bar for each arrangement of the answer's dispute, and a hatched one for what the model adds. It has no title.
[[nodiscard]] Panel disputePanel(const Answer& answer, const ChartOptions& options);

/// What separate contexts gain against the number of tablespaces, with its range.
[[nodiscard]] ChartSpec contextGainChart(std::span<const ContextComparison> comparisons);

/// Calibrates on the runs, and shows both contexts for the case with the most tablespaces, beside the runs.
[[nodiscard]] Figure writebackFigure(std::span<const Run> runs, const ChartOptions& options);

/// Calibrates on the runs, and shows the experiment with a disk for each tablespace.
[[nodiscard]] Figure diskExperimentFigure(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope
