#pragma once

#include "core/store/database.h"

namespace benchscope {

/// Refuses another program's database, and a study in a newer format.
[[nodiscard]] Result<void> checkFormat(const Database& database);

/// Makes an empty database a study, and checks that any other is a whole one before it is written to.
[[nodiscard]] Result<void> prepareForWriting(const Database& database);

} // namespace benchscope
