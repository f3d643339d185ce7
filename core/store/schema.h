#pragma once

#include "core/store/database.h"

namespace benchscope {

/// Refuses another program's database, and a study in a newer format, before SQLite may recover anything in it.
[[nodiscard]] Result<void> peekAtFormat(const QString& path);

/// Refuses the same on an open database. False for an empty file, as a first write that was cut short leaves it.
[[nodiscard]] Result<bool> hasSchema(const Database& database);

/// Makes an empty file a study, and checks that any other is a whole one before it is written to.
[[nodiscard]] Result<void> prepareForWriting(const Database& database);

/// Brings an older format up to date, unless the study is damaged. The caller holds a transaction for writing.
[[nodiscard]] Result<void> migrate(const Database& database);

} // namespace benchscope
