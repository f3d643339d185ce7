#pragma once

#include "core/analysis/growth_piece.h"
#include "core/design/series.h"

namespace benchscope {

/// A jump between two neighbouring sizes that the laws on either side do not explain.
struct Cliff {
    double from = 0;
    double to = 0;
    /// The level after it, over what the law before it predicts there.
    double factor = 1;
};

struct Growth {
    /// In order of x; none with fewer than three sizes.
    std::vector<Piece> pieces;
    std::vector<Cliff> cliffs;
    /// What the pieces were fitted to.
    std::vector<SizePoint> means;
    /// Points whose size or value is not measurable.
    std::size_t pointsLeftOut = 0;
};

/// `points` rise in x.
[[nodiscard]] Growth fitGrowth(std::span<const SeriesPoint> points);

struct BudgetLimit {
    /// The largest whole size up to which the fit stays within the budget; 0 if there is none.
    double size = 0;
    /// It lies outside the measured sizes.
    bool extrapolated = false;
    /// The fit stays within the budget far beyond `size`, which is the largest that was measured.
    bool neverReached = false;
    /// No law holds there, so `size` is the last measured size before the first that is over the budget.
    bool fromPoints = false;
    /// With `fromPoints`, the first measured size that is over the budget, if there is one.
    std::optional<double> firstOver;
    /// x is a rate or a number of clients, for which no law is ever trusted.
    bool isLoad = false;
};

/// By the law where one holds and no measured point contradicts it. Nothing with fewer than two sizes.
[[nodiscard]] std::optional<BudgetLimit> largestWithin(const Growth& growth, double budget);

} // namespace benchscope
