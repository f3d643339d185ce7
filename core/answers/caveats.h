#pragma once

#include "core/analysis/tails.h"
#include "core/design/matching.h"

namespace benchscope {

struct Answer;

/// The sides differ in more than what is compared.
struct Confounded {
    std::vector<Difference> differences;
};

/// The runs gave no result; the message is that of the last.
struct FailedRuns {
    QString message;
};

/// One side lost more of its transactions, which flatters it.
struct UnevenLosses {
    double baselineLost = 0;
    double candidateLost = 0;
};

struct NotRepeated {
    /// How long a run measured, if that is known.
    std::optional<double> seconds;
};

struct TooNoisy {
    /// About how many more would decide at the point that needs fewest.
    double moreRepeats = 0;
    std::size_t repeats = 0;
    std::size_t points = 0;
    std::size_t allPoints = 0;
    /// Repeats were added already, after a look at the results.
    bool isSequential = false;

    /// In all. Nothing if so many more are needed that this is no advice.
    [[nodiscard]] std::optional<int> repeatsToDecide() const;
    /// The `KEY=VALUE` items that ask for them; empty if that is nothing.
    [[nodiscard]] QStringList assignments() const;
};

/// The sides are different binaries, and no interval stays clear of what the mere place of their code can change.
struct CodeLayout {};

/// The answer's cost rests on too few checkpoints or autovacuums.
struct TooFewSpells {};

/// Tablespaces were tried on the machine's own disks, where nothing showed that could tell them apart.
struct NoStallSeen {
    bool sawCheckpoint = false;
};

/// A lower rate missed the limit that the highest one holds.
struct UnsteadyLimit {
    double rate = 0;
};

/// The highest rate lies far under the next that was run or, without that, was not confirmed.
struct OpenSearch {
    double rate = 0;
    std::optional<double> nextRate;
};

struct NotInterleaved {};
struct FixedRate {};
struct NoDirection {};

/// A reason to doubt an answer.
struct Caveat {
    /// A `Warning` is that of the last of the runs, which in a sweep is the largest and so the plainest case, or else
    /// the highest other load. A `Tail` is one that a closed loop hides.
    std::variant<Confounded, FailedRuns, UnevenLosses, NotRepeated, TooNoisy, CodeLayout, TooFewSpells, NoStallSeen,
                 UnsteadyLimit, OpenSearch, NotInterleaved, FixedRate, NoDirection, Warning, Tail>
        figures;
    /// Those that it is about; never empty.
    RunRefs runs;
    /// The others have the same warning with other figures.
    bool figuresVary = false;
};

/// One for the runs that failed, and one for each code of warning.
[[nodiscard]] std::vector<Caveat> warningCaveats(const Design& design);

/// Adds to those that a sweep of tablespaces saw no stall or no checkpoint, if that is so.
void addNoStallSeen(std::vector<Caveat>& warnings, const Design& design, bool sawStall);

/// Those and the answer's own. The one that weakens it most comes first.
[[nodiscard]] std::vector<Caveat> caveatsOf(const Answer& answer, const std::vector<Caveat>& warnings);

} // namespace benchscope
