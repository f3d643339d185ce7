#pragma once

#include "core/design/series.h"

#include <QSet>

#include <cmath>

namespace benchscope {

/// A figure of one side, with what its noise depends on.
struct Tally {
    double mean = 0;
    /// How far the mean is off from one run to the next, as a share of it.
    double noise = 0;
    /// How many samples a figure of 1 rests on; infinite for one that was not sampled.
    double exposure = HUGE_VAL;

    /// Of the repeats' values. With few of them, their noise is mostly taken to be `usualNoise`.
    [[nodiscard]] static Tally of(std::span<const double> values, double usualNoise, double exposure = HUGE_VAL);
    /// By how many standard errors it lies from `other`.
    [[nodiscard]] double distanceFrom(const Tally& other) const;
};

/// How much a function's cost differs between identical runs, beyond what the counting of samples explains.
inline constexpr double functionNoise = 0.12;
/// Among a thousand functions, none lies so many standard errors off by chance.
inline constexpr double clearDistance = 4;

/// The profiles of one point.
struct PointProfile {
    struct Repeat {
        std::shared_ptr<const Profile> stacks;
        /// The samples that stand for a cost of 1.
        double exposure = 1;
    };

    /// Never empty.
    std::vector<Repeat> repeats;
    /// Of a cost for each transaction; "%" if the transactions are not known, and costs are shares.
    QString unit;
    /// The samples in the kernel were taken out, as another profile has none.
    bool lostKernel = false;

    [[nodiscard]] bool isPerTransaction() const { return unit != u'%'; }
    [[nodiscard]] double exposure() const;
    [[nodiscard]] double samples() const;
    [[nodiscard]] double total() const { return samples() / exposure(); }
    /// All repeats as one.
    [[nodiscard]] std::shared_ptr<const Profile> pooled() const;
};

[[nodiscard]] bool hasProfile(const RunRefs& runs);

/// Of runs from `withProfiledAsRepeats`: the points that have a profile, with just the runs that have one.
[[nodiscard]] std::vector<Series> profiledPoints(std::span<const Run> runs);

/// What a transaction costs in all, from the runs alone. Nothing without a profile that knows its transactions.
[[nodiscard]] std::optional<double> profiledCost(const RunRefs& runs);

/// Reads the stacks of each list of repeats, and makes them comparable: in one unit, and all with the kernel or all
/// without. Each list has a profile.
[[nodiscard]] Result<std::vector<PointProfile>> loadProfiles(std::span<const RunRefs> points);

struct FunctionCost {
    /// With its callees.
    Tally total;
    /// With only those callees that have no name.
    double own = 0;

    [[nodiscard]] double samples() const { return total.mean * total.exposure; }
};

/// Of the functions that have a name. One that calls itself counts once in a stack.
class FunctionCosts {
public:
    explicit FunctionCosts(const PointProfile& profile);

    [[nodiscard]] QStringList names() const { return m_costs.keys(); }
    /// Also of one that was never seen.
    [[nodiscard]] FunctionCost of(const QString& function) const { return m_costs.value(function, m_unseen); }
    [[nodiscard]] double total() const { return m_total; }
    /// Whether nearly all time passes through it, and little stays: it then says nothing of where the time goes.
    [[nodiscard]] bool isTrunk(const QString& function) const;

private:
    QHash<QString, FunctionCost> m_costs;
    FunctionCost m_unseen;
    double m_total;
};

/// By caller and callee.
using CallCosts = QHash<std::pair<QString, QString>, double>;

/// What the calls that these functions make cost. Frames without a name are passed over.
[[nodiscard]] CallCosts callCosts(const PointProfile& profile, const QSet<QString>& callers);

/// What limits the use of a profile.
struct ProfileFlaws {
    /// The share of all frames that lie in the server and have no name.
    double unnamedShare = 0;
    /// The share of the samples whose stacks do not reach the server's main loop.
    double brokenShare = 0;
};

[[nodiscard]] ProfileFlaws flawsOf(const PointProfile& profile);

} // namespace benchscope
