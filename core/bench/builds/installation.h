#pragma once

#include "core/bench/experiment/experiment.h"

#include <QProcessEnvironment>

namespace benchscope::bench {

inline constexpr int oldestVersion = 10;

/// An installed postgres or pgbench.
struct Program {
    QString path;
    /// "15.18 (Debian ...)".
    QString version;
    int major = 0;

    /// Another program of the same build.
    [[nodiscard]] QString sibling(const QString& name) const;
};

/// Asks the program for its version.
[[nodiscard]] Result<Program> inspectProgram(const QString& path);
/// Reads what `--version` printed.
[[nodiscard]] Result<Program> programOf(const QString& path, const QString& versionOutput);

/// `name` in a build's folder or its `bin`.
[[nodiscard]] Result<Program> programIn(const QString& folder, const QString& name);
/// `name` on the PATH, or else the newest where Debian and Red Hat install PostgreSQL.
[[nodiscard]] Result<Program> findInstalled(const QString& name);

struct FoundBuild {
    NamedBuild build;
    /// It is the one that runs where an experiment names none.
    bool isDefault = false;
};

/// The builds in the usual places of this machine, the default first. No other is run to find out about it.
[[nodiscard]] std::vector<FoundBuild> findLocalBuilds();
/// A name for the build in `folder`, made from its path.
[[nodiscard]] QString buildNameOf(const QString& folder);

/// Has the server judge a setting, without starting it.
[[nodiscard]] Result<void> checkSetting(const Program& postgres, const QString& name, const QString& value,
                                        const Place& place);

/// This program's environment without libpq's variables, and with messages in English.
[[nodiscard]] QProcessEnvironment neutralEnvironment();

} // namespace benchscope::bench
