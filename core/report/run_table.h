#pragma once

#include "core/data/run.h"
#include "core/report/table.h"

namespace benchscope {

/// A row for each run, with every parameter and figure: for spreadsheets.
[[nodiscard]] Table fullRunTable(std::span<const Run> runs, std::optional<double> stallTps);

/// The runs of one experiment, with the figures that people read. The first column, `#`, has their ids.
struct RunSection {
    /// Whose figures these are, unless they were measured.
    QString credit;
    Table table;
};

[[nodiscard]] std::vector<RunSection> runSections(std::span<const Run> runs);

} // namespace benchscope
