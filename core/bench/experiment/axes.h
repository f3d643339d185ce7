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

/// The place of a value of `key` other than `harmless`, in any sweep.
[[nodiscard]] std::optional<Place> placeOfAxis(const Experiment& experiment, const QString& key,
                                               const QStringList& harmless);

[[nodiscard]] Result<void> checkSettingName(const QString& name, const Place& place);

} // namespace benchscope::bench
