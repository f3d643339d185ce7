#pragma once

#include "core/data/run.h"

namespace benchscope {

/// The values that a parameter takes in the usable runs: numbers rising, anything else in order of appearance.
[[nodiscard]] QStringList valuesOf(std::span<const Run> runs, const QString& key);

/// The parameters of the usable runs that take more than one value, the variant first.
[[nodiscard]] QStringList varyingParams(std::span<const Run> runs);

/// The value that sounds like the old state, such as "master" or "unpatched".
[[nodiscard]] std::optional<QString> namedBaseline(const QStringList& values);
/// That, or else the first. `values` is not empty.
[[nodiscard]] QString defaultBaseline(const QStringList& values);

/// Fails, naming what there is, unless a usable run has the parameter and one has the metric.
[[nodiscard]] Result<void> checkChoice(std::span<const Run> runs, const QString& key, const QString& metric);

} // namespace benchscope
