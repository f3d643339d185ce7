#pragma once

#include "core/formats/pgbench_output.h"

#include <chrono>

namespace benchscope::bench {

/// A line of a load host's per-transaction log, with its time on our clock and its client numbered among all hosts'.
[[nodiscard]] QByteArray onOurClock(const QByteArray& logLine, std::chrono::microseconds clockOffset, int firstClient);

/// The summary of all hosts together: counts and rates add up, and latencies are weighted by the transactions.
[[nodiscard]] Run pooledSummary(std::span<const PgbenchOutput> hosts);

} // namespace benchscope::bench
