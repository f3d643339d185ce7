#pragma once

#include "core/answers/answer.h"

namespace benchscope {

/// The size of the effect in the data's own names. It is a title, and ends without a full stop.
[[nodiscard]] QString headlineOf(const Answer& answer);

/// Those that the headline names: the first, and one more if it is the only other or goes the other way, unless that is
/// noise.
[[nodiscard]] std::vector<const Candidate*> leadingCandidates(const Comparisons& all);

/// What tells a point or a line from the others of its design: "PG 11 (800 partitions, simple)". May be empty.
[[nodiscard]] QString labelIn(const Answer& answer, const Params& params);

/// "synchronous_commit=off gives 3.1× the tps of synchronous_commit=on"
[[nodiscard]] QString leverClause(const Answer& answer, const Lever& lever);

} // namespace benchscope
