#pragma once

#include "core/design/series.h"
#include "core/findings/findings.h"
#include "core/wording/phrases.h"

namespace benchscope {

struct FinderInput {
    /// Excluded and failed runs too: see `isUsable`.
    std::span<const Run> runs;
    /// The user's threshold, if there is one.
    std::optional<double> stallTps;
};

/// Looks for one kind of answer, and returns the weightiest first. It says nothing rather than something weak.
using Finder = std::vector<Finding>(const FinderInput&);

Finder validityFindings;
Finder comparisonFindings;
Finder growthFindings;
Finder scalabilityFindings;
Finder lockFindings;
Finder stallFindings;
Finder tailFindings;
Finder singleRunFindings;

/// The series along `x` that have at least three sizes, labelled among themselves.
[[nodiscard]] std::vector<Series> sweepsOfThree(std::span<const Run> runs, const QString& x);

struct Weighed {
    double weight = 0;
    Finding finding;
};

[[nodiscard]] std::vector<Finding> heaviestFirst(std::vector<Weighed> found);

} // namespace benchscope
