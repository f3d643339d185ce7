#pragma once

#include "core/bench/experiment/experiment.h"
#include "core/platform/process.h"

namespace benchscope::bench {

struct Patch {
    QString path;
    /// As it was when the runs were planned.
    QByteArray content;
};

/// All that decides what a recipe builds.
struct SourceBuild {
    QString repository;
    /// The repository's own files. They are only ever read.
    QString gitFolder;
    QString commit;
    /// "15.18", "19devel".
    QString version;
    std::vector<Patch> patches;
    /// The program, and any words after it.
    QString compiler;
    QString compilerVersion;
    QString cflags;
    /// The same for all builds of one tree, patches, flags and compiler.
    QString key;
    /// The revision is what is checked out, and the working tree differs from it.
    bool leavesOutChanges = false;

    /// By the names in `fact`.
    [[nodiscard]] TextMap facts() const;
};

/// Finds the tools and the commit, and reads the patches. It changes nothing anywhere.
[[nodiscard]] Result<SourceBuild> inspectRecipe(const Recipe& recipe);

/// For git, patch or make in `folder`, without what the user's environment would add to a build.
[[nodiscard]] Launch toolLaunch(const QStringList& command, const QString& folder = "/");

} // namespace benchscope::bench
