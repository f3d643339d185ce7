#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Gives runs a parameter for whatever tells them apart where their own parameters do not: the experiment that
/// imported runs belong to, their script, data, build, settings or machine, or the names that the user gave them.
/// Afterwards, runs with equal parameters are repeats. Every list of runs passes through here before it is analysed.
void nameFactors(std::span<Run> runs);

} // namespace benchscope
