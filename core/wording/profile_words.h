#pragma once

#include "core/analysis/cost_gaps.h"

namespace benchscope {

/// A cost in a profile's unit, or a counter's: "410 µs", "8.46 ms", "12%", "1300 bytes", "3.5".
[[nodiscard]] QString costText(double cost, const QString& unit);

/// "5066 samples".
[[nodiscard]] QString samplesText(double samples);

/// For an axis: "µs a transaction", "share of the samples (%)".
[[nodiscard]] QString costTitle(const QString& unit);

/// "lock_all takes 400 µs a transaction with old, against 0 µs with new": the costlier side comes first.
[[nodiscard]] QString gapSentence(const Gap& gap, const QString& baseline, const QString& candidate);

/// What the reader has to know of these profiles: a stripped server, broken stacks, costs that are only shares.
[[nodiscard]] QStringList profileNotes(std::span<const PointProfile> profiles);

/// What to do where there is no profile.
[[nodiscard]] QString noProfileSentence();

} // namespace benchscope
