#pragma once

#include "core/bench/builds/source_build.h"
#include "core/data/task.h"

namespace benchscope::bench {

/// Where a build is made.
struct Workshop {
    /// It is empty, and gets the source tree and the installation.
    QString folder;
    QString ccacheFolder;
    /// Gets each command, and all that it prints.
    QString log;
};

/// Unpacks the commit, applies the patches, compiles and installs, and gives the folder of the installation. It runs
/// from wherever it is moved to. An error names the file and the line that are at fault, and the log.
[[nodiscard]] Result<QString> buildIn(const Workshop& workshop, const QString& name, const SourceBuild& build,
                                      const Task& task);

} // namespace benchscope::bench
