#pragma once

#include "core/analysis/run_facts.h"
#include "core/charts/chart_spec.h"
#include "core/design/series.h"

namespace benchscope {

[[nodiscard]] RunRefs runsOfSeries(std::span<const Series> series);

/// Says of the series' runs which were measured here, imported, published or modelled, and by whom.
[[nodiscard]] QStringList sourceNotes(std::span<const Series> series);

/// The workload that the series have in common, and their origin if none was measured.
[[nodiscard]] QString subtitleOf(std::span<const Series> series);

void addToSubtitle(Panel& panel, const QString& remark);

/// Says in the subtitle what the dots are, if there are any.
void explainDots(Panel& panel);

/// For a tooltip: the mean of some repeats with all its digits, and their range.
[[nodiscard]] QString meanText(std::span<const double> values, const QString& metric);

/// Whether each series has to say where it comes from.
[[nodiscard]] bool mixesOrigins(std::span<const Series> series);

/// The series' label, with its origin unless it was measured. Never empty.
[[nodiscard]] QString legendLabel(const Series& series);

} // namespace benchscope
