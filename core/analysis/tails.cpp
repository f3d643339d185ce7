#include "core/analysis/tails.h"

#include "core/analysis/run_facts.h"

namespace benchscope {
namespace {

/// A closed loop sends nothing while it waits, so a long pause costs it one slow transaction for each client. An
/// arrival at a random moment must wait for the rest of the transaction under way: this is the wait that 1% exceed.
double residualP99Ms(const LatencyHistogram& latency) {
    const double allowedUs = 0.01 * latency.moments().sumUs;
    const auto buckets = latency.buckets();
    double slowerCount = 0;
    double slowerSumUs = 0;
    double waitUs = 0;
    for (auto bucket = buckets.rbegin(); bucket != buckets.rend(); ++bucket) {
        const double latencyUs = latency_bucket::middleUs(bucket->index);
        if (latencyUs <= waitUs) {
            break;
        }
        slowerCount += static_cast<double>(bucket->count);
        slowerSumUs += static_cast<double>(bucket->count) * latencyUs;
        waitUs = (slowerSumUs - allowedUs) / slowerCount;
    }
    return waitUs / 1000;
}

} // namespace

std::optional<Tail> findTail(std::span<const Run* const> repeats) {
    LatencyAccumulator merged;
    for (const Run* run : repeats) {
        if (run->latency && run->latency->moments().count > 0) {
            merged.add(*run->latency);
        }
    }

    Tail tail{.latency = merged.histogram()};
    if (tail.latency.moments().count == 0) {
        return {};
    }

    // Shorter pauses come from the scheduler on any busy machine.
    constexpr double shortestPauseMs = 20;
    const double residual = residualP99Ms(tail.latency);
    if (!hasFixedRate(*repeats.front()) && residual >= std::max(shortestPauseMs, 5 * *tail.latency.percentileMs(99))) {
        tail.fixedRateP99Ms = residual;
    }
    return tail;
}

} // namespace benchscope
