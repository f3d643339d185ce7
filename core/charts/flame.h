#pragma once

#include "core/analysis/point_profile.h"
#include "core/charts/chart_spec.h"

namespace benchscope {

/// One function in one place of the call tree.
struct FlameBox {
    /// As wide as its cost.
    Range x;
    /// From 0 at the bottom.
    int row = 0;
    /// Nothing for the root, which stands for all.
    std::optional<FunctionId> function;
    /// What the same calls cost on the other side, if there is one.
    std::optional<double> otherCost;

    [[nodiscard]] double cost() const { return x.to - x.from; }
};

/// A flame graph. Its boxes are worked out for the range in sight, at a cost that does not grow with the stacks.
class Flame {
public:
    /// `search` marks the function of that name or, if there is none, all whose names hold it.
    Flame(const PointProfile& own, const PointProfile* other, const QString& search);

    [[nodiscard]] double total() const { return m_own.sums.back(); }
    [[nodiscard]] const PointProfile& profile() const { return m_profile; }

    /// Those that reach into `x` and are `leastWidth` wide. Of the callers that span nearly all of `x`, only the two
    /// innermost take a row.
    [[nodiscard]] std::vector<FlameBox> boxes(Range x, double leastWidth, int mostRows) const;

    [[nodiscard]] QString nameOf(const FlameBox& box) const;
    /// From -1 to 1: how much of both sides' cost is the gap. It is 0 unless the samples can carry that.
    [[nodiscard]] double changeOf(const FlameBox& box) const;
    /// Plain text.
    [[nodiscard]] QString tooltipOf(const FlameBox& box) const;

    [[nodiscard]] bool isSearching() const { return !m_isFound.empty(); }
    [[nodiscard]] bool isFound(const FlameBox& box) const { return box.function && m_isFound[*box.function]; }
    /// Of the stacks that have a function which was found.
    [[nodiscard]] double foundCost() const;

private:
    /// Some stacks that follow each other.
    struct Stacks {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    struct Side {
        explicit Side(const PointProfile& profile);
        /// Those of `alike`, which agree above `depth`, that have `function` there.
        [[nodiscard]] Stacks having(Stacks alike, std::size_t depth, std::optional<FunctionId> function) const;
        /// The one that most of their cost has there, if any has. They have a cost.
        [[nodiscard]] std::optional<FunctionId> middleFunction(Stacks alike, std::size_t depth) const;
        [[nodiscard]] Range rangeOf(Stacks some) const { return {sums[some.begin], sums[some.end]}; }

        std::shared_ptr<const Profile> stacks;
        double exposure;
        /// The cost of all stacks before each, and then of all.
        std::vector<double> sums;
    };

    struct Branch {
        FlameBox box;
        Stacks own;
        Stacks other;
        /// That of its callees in the other side's stacks, which may have more or fewer callers.
        std::size_t otherDepth = 0;
    };

    void findOnOtherSide(Branch& callee, const Branch& caller) const;

    void addCallees(std::vector<Branch>& callees, const Branch& caller, std::size_t depth, Range x,
                    double leastWidth) const;

    PointProfile m_profile;
    Side m_own;
    std::optional<Side> m_other;
    /// For each of the own functions.
    std::vector<std::optional<FunctionId>> m_otherIds;
    std::vector<bool> m_isFound;
};

} // namespace benchscope
