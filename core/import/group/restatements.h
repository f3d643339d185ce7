#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// A file beside its own copy or archive, or a mail that quotes itself, holds each run once. Equal rows of one table
/// are repeats, so the second of them is a copy only of another file's second.
void leaveOutCopies(Evidence& evidence);

/// Leaves out what only says again, more briefly, rounded or averaged, what an output or a table says: a report beside
/// its logs counts once. `named` are the originals, with the parameters that tell their repeats from the others.
void leaveOutRestatements(Evidence& evidence, const std::vector<Candidate>& named);

/// Leaves out a doubtful candidate if its file holds better, or if others do and the user did not name its file.
void leaveOutDoubtful(Evidence& evidence);

} // namespace benchscope::reading
