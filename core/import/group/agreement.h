#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// How well a log fits pgbench's output, the best first.
enum class Agreement {
    /// Every transaction is there.
    Exact,
    /// What is missing is explained: by sampling, or an unfinished last interval.
    Explained,
    /// It could be a part of the run, such as one thread's.
    Part,
    None
};

/// In the intervals whose rate is known.
[[nodiscard]] double transactionsIn(const Timeline& timeline);

[[nodiscard]] Agreement agreementOf(const Log& log, const Run& run, std::optional<double> samplingRate);

/// Decides between outputs that agree equally well: 0 where latency and length are the same.
[[nodiscard]] double distanceBetween(const Log& log, const Run& run);

[[nodiscard]] Warning disagreement(const Log& log, const Run& run, bool joined);

} // namespace benchscope::reading
