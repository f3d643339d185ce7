#pragma once

#include "core/data/run.h"

namespace benchscope {

/// A run that is only a part of what was measured has these, so that no list, file or study takes it for the whole.
namespace param {
inline const QString cutFrom = QStringLiteral("cut_from");
inline const QString cutTo = QStringLiteral("cut_to");
inline const QString cutScript = QStringLiteral("cut_script");
} // namespace param

[[nodiscard]] bool isCutKey(const QString& key);

/// A part of a run. Times count from its start, as on its timeline.
struct Cut {
    /// By default the end of the warm-up.
    std::optional<double> fromS;
    std::optional<double> toS;
    /// From 1, in pgbench's order.
    std::optional<int> script;

    [[nodiscard]] bool isWhole() const { return !fromS && !toS && !script; }
    bool operator==(const Cut&) const = default;
};

/// The part that a run's parameters say it is.
[[nodiscard]] Cut cutOf(const Run& run);

/// Says in the run's parameters that it is no more than this part.
void markCut(Run& run, const Cut& cut);

/// The seconds in "90", "90s", "1m30s", "2h" or "1:30".
[[nodiscard]] std::optional<double> runTimeIn(const QString& text);

/// What the transactions that ended in those intervals come to. `latency` is empty, or follows the timeline.
/// A partial interval has no known length, so it counts in all but the rate.
[[nodiscard]] ScriptFigures figuresOver(const Timeline& timeline, std::span<const LatencyHistogram> latency,
                                        std::span<const std::size_t> intervals);

} // namespace benchscope
