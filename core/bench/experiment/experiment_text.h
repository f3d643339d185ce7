#pragma once

#include "core/bench/experiment/experiment.h"

namespace benchscope::bench {

/// A key as TOML spells it. All after the first dot is one name.
[[nodiscard]] QString tomlKey(const QString& key);
/// One value, or else a list.
[[nodiscard]] QString tomlValues(const QStringList& values);

/// A file that needs no other, and gives the same runs. It is fit for a public list: where a secret had to be blanked,
/// it says so, and cannot be run as it is.
[[nodiscard]] QString experimentText(const Experiment& experiment);

/// Whether it is `FILE.sql` or `FILE.sql@WEIGHT`, as pgbench's `-f` takes it.
[[nodiscard]] bool namesScript(const QString& argument);
/// The experiment that runs such scripts as one mix, and is named after the first.
[[nodiscard]] ExperimentSource experimentOfScripts(const QStringList& arguments);

} // namespace benchscope::bench
