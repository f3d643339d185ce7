#pragma once

#include "core/answers/answer.h"
#include "core/data/table.h"

namespace benchscope {

/// A sentence or two about an answer.
struct Remark {
    /// As JSON's findings name it: "growth", "locks", "validity" and so on.
    QString kind;
    QString text;
    /// What to do about a caveat, in the user's own keys.
    QString advice;
    /// Empty if it is about all of the answer's runs.
    RunRefs runs;
};

/// An answer in the user's language. The terminal, the charts, the mail and the report only lay it out.
struct Card {
    /// "Latency by partitions", with the experiment's name if it has one.
    QString topic;
    QString headline;
    /// Each is empty if there is nothing to say. `advice` belongs to `caveat`.
    QString why;
    QString caveat;
    QString advice;
    /// Says whose figures these are, unless they are the user's own, and which part of the runs, unless it is all.
    QString source;
    /// A row for each point, or for each checkpoint or autovacuum.
    Table table;
    /// All that is said beside the headline, with the why and the caveat among it.
    std::vector<Remark> details;
    std::vector<Remark> causes;
    std::vector<Remark> caveats;

    /// Whether it stands under the headline already.
    [[nodiscard]] bool shows(const Remark& remark) const { return why.contains(remark.text) || caveat == remark.text; }
};

[[nodiscard]] Card cardOf(const Answer& answer);

// The parts that `cardOf` puts together.
[[nodiscard]] Remark remarkOf(const Answer& answer, const Cause& cause);
[[nodiscard]] Remark remarkOf(const Answer& answer, const Caveat& caveat);
[[nodiscard]] Table pointTable(const Answer& answer);

/// The caveat with its advice, for a picture or the window, where there is no command line.
[[nodiscard]] QString shownCaveat(const Card& card);

} // namespace benchscope
