#pragma once

#include "core/bench/experiment/experiment.h"

namespace benchscope {

/// What the Run dialog holds, and keeps in the user's settings.
struct SavedSetup {
    QString question;
    /// The text of each question that has been chosen.
    std::map<QString, bench::ExperimentSource> drafts;
    /// It is saved without its password.
    QString dsn;
    /// Those that the user has named, ticked or not.
    std::vector<bench::NamedBuild> builds;

    [[nodiscard]] static SavedSetup load();
    void save() const;
};

/// Notes that the user has run the programs in this folder, so that a study need not ask for them to be trusted.
void trustBuildFolder(const QString& folder);
[[nodiscard]] bool isTrustedBuildFolder(const QString& folder);

} // namespace benchscope
