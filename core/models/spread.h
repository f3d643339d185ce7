#pragma once

#include "core/models/routing.h"

namespace benchscope {

/// The keys from `first` to `last`. The one of rank r, counted from 1 at `first`, has the weight r^-skew:
/// a skew of 0 is uniform, and others are Zipf's law, as in pgbench's `random_zipfian`.
struct KeyDistribution {
    qint64 first = 1;
    qint64 last = 100'000;
    double skew = 0;
};

inline constexpr double maxKeySkew = 10;

/// How rows divide among the partitions.
struct Spread {
    std::vector<Leaf> leaves;
    /// Of all rows, for each leaf.
    std::vector<double> shares;
    /// Of rows that no partition takes.
    double refusedShare = 0;
    /// Every key was routed. Past two million keys, a seeded sample stands for all but the first million.
    bool exact = true;

    /// The fullest partition over the mean of all: 1 is even. Nothing if every row is refused.
    [[nodiscard]] std::optional<double> imbalance() const;
    [[nodiscard]] std::size_t emptyPartitions() const;
};

/// How even it is, in sentences.
[[nodiscard]] QString summary(const Spread& spread);

/// "1..1001", with the upper end left out as in a range bound.
[[nodiscard]] Result<KeyDistribution> parseKeyDistribution(const QString& range, double skew);

/// Each key column of a row has the same value.
[[nodiscard]] Spread spreadKeys(const PartitionLayout& layout, const KeyDistribution& keys);

} // namespace benchscope
