#pragma once

#include "core/bench/session/connection.h"
#include "core/data/run.h"
#include "core/platform/machine.h"

namespace benchscope::bench {

/// Fails if a session does not have one of the settings that it was meant to get.
[[nodiscard]] Result<void> checkSettingsApplied(Connection& session, const TextMap& intended);

/// Records the server's version, its settings that differ from the defaults and, if it is local, the machine and the
/// tablespaces' devices. A setting that can hold a password is left out, or blanked if it was intended.
/// Returns the volumes that hold the data, as far as they are known.
[[nodiscard]] Result<std::vector<Volume>> describeServer(Connection& session, const TextMap& intended,
                                                         const QStringList& tablespaces, Provenance& provenance);

} // namespace benchscope::bench
