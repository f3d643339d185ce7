#pragma once

#include "core/analysis/history.h"
#include "core/analysis/incidents.h"
#include "core/analysis/rate_search.h"
#include "core/analysis/spell_cost.h"
#include "core/answers/causes.h"
#include "core/answers/caveats.h"
#include "core/models/calibration.h"

namespace benchscope {

/// As JSON spells them.
namespace question {
inline const QString partitions = QStringLiteral("partitions");
inline const QString clients = QStringLiteral("clients");
inline const QString stalls = QStringLiteral("stalls");
inline const QString comparison = QStringLiteral("comparison");
inline const QString ranking = QStringLiteral("ranking");
inline const QString run = QStringLiteral("run");
inline const QString checkpoints = QStringLiteral("checkpoints");
inline const QString vacuums = QStringLiteral("vacuums");
inline const QString writeback = QStringLiteral("writeback");
inline const QString history = QStringLiteral("history");
inline const QString queries = QStringLiteral("queries");
inline const QString rate = QStringLiteral("rate");
} // namespace question

/// What the user chose. What is absent or empty follows the data.
struct Asked {
    std::optional<double> stallTps;
    /// The latency that a partition count or a rate has to stay within.
    std::optional<double> budgetMs;
    QString metric;
};

/// One line of a sweep.
struct Sweep {
    SweepFit fit;
    /// Its most partitions against a plain table or its fewest; or its best client count against its fewest.
    Comparison reach;
    /// How many partitions fit the budget.
    std::optional<BudgetLimit> allowance;
};

/// What one factor of a grid changes, while the others stay the same.
struct Lever {
    QString key;
    /// The level of the best cell, and the one that does worst on average.
    QString best;
    QString worst;
    /// Of the first over the second: from the lowest to the highest, over the levels of the other factors.
    Interval ratios;
    /// The mean distance between its two furthest levels, as a logarithm.
    double weight = 0;

    /// Whether its effect depends on the other factors, by more than ordinary noise.
    [[nodiscard]] bool interacts() const { return ratios.high > ordinaryNoise * ratios.low; }
};

/// Where a sweep of fixed rates stops keeping up.
struct Saturation {
    /// The highest rate that was reached, with the answer's metric there.
    double keptRate = 0;
    double keptValue = 0;
    double highestTps = 0;
};

struct PointStalls {
    const DesignPoint* point = nullptr;
    double share = 0;
    double medianTps = 0;
    double lowestTps = 0;
    /// Only its threshold, where no more than a summary is known.
    Stalls stalls;
};

/// Many tablespaces on so many disks, against few tablespaces on one.
struct Arrangement {
    WritebackCase setup;
    /// Null if it was not run, and `tps` is then the model's.
    const DesignPoint* point = nullptr;
    double tps = 0;
    /// By the model, the rate with a writeback context for each tablespace over that with a shared one.
    double contextGain = 1;
};

/// The dispute of 2016: what many tablespaces cost, and whether more disks or more writeback contexts are the cure.
struct Dispute {
    Calibration calibration;
    Arrangement few;
    Arrangement oneDisk;
    Arrangement manyDisks;
};

struct Rates {
    LatencyLimit limit;
    /// The one that holds the highest rate comes first. Never empty.
    std::vector<RateCurve> curves;
};

/// One question that a design can answer, as plain figures. It points into the runs that it was made from.
struct Answer {
    QString question = question::run;
    std::shared_ptr<const Design> design;
    /// What the effect is measured in.
    QString metric;
    std::optional<Better> better;
    /// The factor along which the answer runs; empty if there is none.
    QString x;
    /// Those that it rests on.
    RunRefs runs;
    /// The sides that the design sets against each other, in `metric`. The candidate that differs most comes first.
    std::optional<Comparisons> comparisons;
    /// Each point against the one that it is measured by. In a ranking that is the best, and the worst comes last.
    std::vector<Comparison> contrasts;

    /// In each of these, what matters most comes first.
    std::vector<Sweep> sweeps;
    std::vector<Lever> levers;
    std::vector<PointStalls> stalls;
    std::vector<History> histories;
    std::vector<Cause> causes;
    std::vector<Caveat> caveats;

    /// The stalls, dips and bursts of the run that has the longest stall, in order of time.
    std::vector<Incident> incidents;
    /// What checkpoints or autovacuums cost, and the threshold for their stalled share.
    std::optional<SpellCost> cost;
    std::optional<double> stallTps;

    /// The growth law, where the points can carry one.
    std::optional<SweepFit> law;
    std::optional<Saturation> saturation;
    std::optional<Dispute> dispute;
    std::optional<Rates> rates;
    std::optional<double> budgetMs;
    /// The size of the effect as a logarithm, by which answers are ranked.
    double weight = 0;
    /// It compares what was varied without being asked about, or finds nothing at one point of several.
    bool isIncidental = false;

    /// Null if none of its causes is one.
    [[nodiscard]] const FunctionCause* functionCause() const;
    /// The point at which the first candidate differs most; null without `comparisons`.
    [[nodiscard]] const Comparison* widestContrast() const;
    /// Whether a budget says how many partitions one of its lines may have.
    [[nodiscard]] bool hasAllowance() const;
    /// The point with the highest `metric`, which for timed queries is the slowest.
    [[nodiscard]] const DesignPoint& slowestPoint() const;

    /// The deepest lasting dip of a lone run that has no stall; null if there is none.
    [[nodiscard]] const Incident* leadingDip() const;
};

/// The first answer of each design, the weightiest first, and then their others. It asks for the detail of the few runs
/// whose stalls or checkpoints it tells of.
[[nodiscard]] std::vector<Answer> answersOf(std::span<const Run> runs, const Asked& asked = {});

/// The history of each design that has one, the weightiest first. An empty `along` or `metric` follows the data.
[[nodiscard]] std::vector<Answer> historyAnswers(std::span<const Run> runs, const QString& along,
                                                 const QString& metric);

/// The answer to a comparison that the user asked for. `comparisons` were made from `runs`.
[[nodiscard]] Answer answerOf(RunRefs runs, Comparisons comparisons);

} // namespace benchscope
