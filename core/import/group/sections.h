#pragma once

#include "core/import/finds/finds.h"

namespace benchscope::reading {

/// Warns where runs of one file pass for repeats although a sentence stands between them: "Now with fsync off." may
/// say what no label does. `inFile` is in the order of the text, with its parameters complete.
void doubtRepeatsAcrossSentences(const std::vector<Found*>& inFile);

} // namespace benchscope::reading
