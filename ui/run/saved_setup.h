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

} // namespace benchscope
