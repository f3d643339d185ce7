#pragma once

#include "core/bench/experiment/document.h"

namespace benchscope::bench {

/// The keys that can be swept, apart from settings and variables.
[[nodiscard]] QStringList axisKeys();
[[nodiscard]] bool isAxis(const QString& key);

/// Checks the entry and puts it into the sweep, in place of earlier values of its key.
[[nodiscard]] Result<void> setAxis(Sweep& sweep, const Entry& entry);

/// The main sweep changed by an `[[also]]` table. Of a key in `fixed`, it keeps only the values that `main` has.
[[nodiscard]] Result<Sweep> furtherSweep(const Sweep& main, const Section& also, const QStringList& fixed);

/// Refuses a sweep over something that neither the schema nor a script would notice.
[[nodiscard]] Result<void> checkAxesHaveEffect(const Experiment& experiment, const Sweep& sweep);

/// Refuses settings, variables and labels of one name, which would be one parameter of the runs.
[[nodiscard]] Result<void> checkNamesDiffer(const Experiment& experiment);

[[nodiscard]] Result<void> checkSettingName(const QString& name, const Place& place);

} // namespace benchscope::bench
