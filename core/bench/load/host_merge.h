#pragma once

#include "core/data/run.h"

#include <chrono>

namespace benchscope::bench {

/// A line of a load host's per-transaction log, with its time on our clock and its client numbered among all hosts'.
[[nodiscard]] QByteArray onOurClock(const QByteArray& logLine, std::chrono::microseconds clockOffset, int firstClient);

/// The statement latencies of several hosts' runs of the same scripts, weighted by their transactions.
[[nodiscard]] std::vector<Statement> pooledStatements(std::span<const Run> hosts);

} // namespace benchscope::bench
