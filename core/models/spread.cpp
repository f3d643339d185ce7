#include "core/models/spread.h"

#include "core/data/text.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <random>

namespace benchscope {
namespace {

constexpr quint64 keysAlwaysRouted = 1'000'000;
constexpr quint64 mostStrata = 1'000'000;

} // namespace

std::optional<double> Spread::imbalance() const {
    const double fullest = std::ranges::max(shares);
    if (fullest == 0) {
        return {};
    }
    return fullest * static_cast<double>(shares.size()) / std::accumulate(shares.begin(), shares.end(), 0.0);
}

std::size_t Spread::emptyPartitions() const {
    return static_cast<std::size_t>(std::ranges::count(shares, 0.0));
}

QString summary(const Spread& spread) {
    QStringList sentences;
    if (const auto imbalance = spread.imbalance()) {
        sentences << fill(Tr::tr("The fullest partition has %1 times the mean."), *imbalance);
    }
    if (spread.emptyPartitions() > 0) {
        sentences << fill(Tr::tr("Empty partitions: %1 of %2."), spread.emptyPartitions(), spread.leaves.size());
    }
    if (spread.refusedShare > 0) {
        sentences << fill(Tr::tr("No partition takes %1 of the rows."), percentText(spread.refusedShare, 2));
    }
    return sentences.join(' ');
}

Result<KeyDistribution> parseKeyDistribution(const QString& range, double skew) {
    const auto keys = TRY(parseKeyRange(range));
    const BoundValue& lower = keys.lower.front();
    const BoundValue& upper = keys.upper.front();
    if (keys.lower.size() != 1 || lower.kind != BoundValue::Kind::Number || upper.kind != BoundValue::Kind::Number) {
        return badInput(fill(Tr::tr("the keys must lie between two numbers, as in 0..1000, not %1"), range));
    }
    if (!(skew >= 0 && skew <= maxKeySkew)) {
        return badInput(fill(Tr::tr("the skew must be from 0 to %1, not %2"), exactNumber(maxKeySkew), skew));
    }
    return KeyDistribution{.first = lower.number, .last = upper.number - 1, .skew = skew};
}

Spread spreadKeys(const PartitionLayout& layout, const KeyDistribution& keys) {
    Spread spread{.leaves = layout.leaves()};
    spread.shares.resize(spread.leaves.size());
    const quint64 count = static_cast<quint64>(keys.last) - static_cast<quint64>(keys.first) + 1;
    const quint64 stratum = count > keysAlwaysRouted ? (count - keysAlwaysRouted - 1) / mostStrata + 1 : 1;
    spread.exact = stratum == 1;

    std::mt19937_64 random(1);
    Key key(layout.columns());
    double total = 0;
    for (quint64 begin = 0; begin < count;) {
        const quint64 width = begin < keysAlwaysRouted ? 1 : std::min(stratum, count - begin);
        const quint64 offset = begin + (width == 1 ? 0 : random() % width);
        const double weight = static_cast<double>(width) * std::pow(static_cast<double>(offset) + 1, -keys.skew);
        std::ranges::fill(key, static_cast<qint64>(static_cast<quint64>(keys.first) + offset));

        if (const auto leaf = layout.route(key)) {
            const auto found = std::lower_bound(spread.leaves.begin(), spread.leaves.end(), *leaf);
            spread.shares[static_cast<std::size_t>(found - spread.leaves.begin())] += weight;
        } else {
            spread.refusedShare += weight;
        }
        total += weight;
        begin += width;
    }

    for (double& share : spread.shares) {
        share /= total;
    }
    spread.refusedShare /= total;
    return spread;
}

} // namespace benchscope
