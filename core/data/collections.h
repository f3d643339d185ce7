#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Names what each run belongs to: its experiment, its author, its file if that held several runs, else its folder.
class Collections {
public:
    explicit Collections(std::span<const Run> runs);

    /// Empty if nothing is known.
    [[nodiscard]] QString of(const Run& run) const;

private:
    std::map<QString, int> m_runsInFile;
};

} // namespace benchscope
