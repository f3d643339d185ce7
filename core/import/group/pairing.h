#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// A log with the output that it belongs to.
struct Pairing {
    Log log;
    Candidate* output = nullptr;

    [[nodiscard]] const QString& path() const { return log.sources.front().path; }
};

/// Gives each log the one of `runs` that agrees with it best, if any does, and warns of those that disagree.
void pairWithOutputs(std::vector<Pairing>& pairings, std::vector<Candidate>& runs, std::optional<double> samplingRate);

} // namespace benchscope::reading
