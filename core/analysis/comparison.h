#pragma once

#include "core/analysis/ratio.h"
#include "core/data/metrics.h"
#include "core/design/matching.h"

namespace benchscope {

enum class Verdict { Faster, Slower, Same, Unknown };

/// "faster", "slower", "same" or "unknown", as JSON and CSV spell it.
[[nodiscard]] QString verdictKey(Verdict verdict);

struct CompareOptions {
    QString by = param::variant;
    /// A level of `by`. By default its `knownBaseline`, or else the first.
    std::optional<QString> baseline;
    /// By default tps, or else the first metric that the runs have.
    std::optional<QString> metric;
    /// A ratio this close to 1 counts as the same. Above 0 and below 1.
    double margin = 0.03;

    /// Whether a point that only the baseline has is a comparison too.
    bool listsMissingPoints = true;
};

/// Why a verdict does not follow from the ratio.
enum class Fault {
    /// A run of the candidate failed, lost clients or gave 0 tps.
    CandidateFailed,
    CandidateMissing,
    BaselineFailed,
    /// The side that looks no worse had a larger share of its transactions fail.
    MoreTransactionsFail,
};

/// "candidate_failed" and so on, as JSON and CSV spell it.
[[nodiscard]] QString faultKey(Fault fault);

/// The candidate's share less the baseline's.
struct ShareGap {
    double value = 0;
    double baselineMean = 0;
    double candidateMean = 0;
    /// Nothing unless each side has two runs.
    std::optional<Estimate> estimate;
};

/// The ratio by which single runs may differ by chance.
inline constexpr double ordinaryNoise = 1.25;

/// A candidate against the baseline, at one point of a sweep. It points into the runs that it was made from.
struct Comparison {
    Params at;
    Origin origin = Origin::Measured;
    RunRefs baseline;
    RunRefs candidate;
    /// The runs of either side that have no result.
    RunRefs failed;
    /// The mean share of a run's transactions that failed or were skipped, on each side.
    double baselineLost = 0;
    double candidateLost = 0;
    /// Nothing if a value is not measurable.
    std::optional<Ratio> ratio;
    /// In its place for the stalled share, which is often 0.
    std::optional<ShareGap> gap;
    /// After Holm's correction over all comparisons that were made together.
    std::optional<double> adjustedP;
    Verdict verdict = Verdict::Unknown;
    std::optional<Fault> fault;
    /// For an unknown verdict whose noise is known.
    std::optional<double> moreRepeats;

    /// Those that failed, the baseline's, then the candidate's.
    [[nodiscard]] std::vector<qint64> runIds() const;
    /// Whether the sides can be said to differ: by a verdict or, where noise is not known, by a wide ratio.
    [[nodiscard]] bool showsChange() const;
    /// How far apart the sides lie, in either direction, as a logarithm.
    [[nodiscard]] double magnitude() const;
};

struct Candidate {
    QString value;
    /// Never empty.
    std::vector<Comparison> comparisons;
    /// Other than the compared parameter.
    std::vector<Difference> differences;

    /// At any point.
    [[nodiscard]] bool hasInterval() const;
};

/// The points at which a candidate ran and the baseline did not.
struct Unmatched {
    QString candidate;
    std::vector<Params> points;
};

struct Comparisons {
    QString by;
    QString baseline;
    QString metric;
    double margin = 0;
    /// Without one, a ratio gives no verdict.
    std::optional<Better> better;
    /// Nothing but the order of the values chose the baseline.
    bool baselineIsByOrder = false;
    /// Never empty.
    std::vector<Candidate> candidates;

    std::vector<Unmatched> unmatched;
    /// Those that were left out, because the baseline is none of theirs.
    QStringList otherExperiments;
    /// The metric is tps, and some runs were given theirs.
    bool isRateFixed = false;

    [[nodiscard]] std::size_t count(Verdict verdict) const;
    [[nodiscard]] std::size_t count(Fault fault) const;
};

/// Every other value of a parameter against the baseline, at each of the baseline's points. The run is the unit.
[[nodiscard]] Result<Comparisons> compareRuns(const RunRefs& runs, const CompareOptions& options);

/// Several of them, as one family for Holm's correction.
[[nodiscard]] Result<std::vector<Comparisons>> compareTogether(const RunRefs& runs,
                                                               std::span<const CompareOptions> each);

/// Sides that the caller has matched, as one family. Each has a baseline, and its runs with a result have the metric.
[[nodiscard]] std::vector<Comparison> compareMatches(std::span<const Match> matches, const Metric& metric);

struct ExperimentComparisons {
    /// Empty for runs that name none.
    QString experiment;
    Comparisons comparisons;
};

/// One for each compared factor of each design. Each is a family of its own for Holm's correction.
[[nodiscard]] std::vector<ExperimentComparisons> surveyComparisons(std::span<const Run> runs,
                                                                   const std::optional<QString>& metric = {});

} // namespace benchscope
