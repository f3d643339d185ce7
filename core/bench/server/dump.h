#pragma once

#include "core/bench/session/address.h"

#include <QIODevice>

#include <stop_token>

namespace benchscope::bench {

/// Has psql run what pg_dump wrote, in the database of `address`. Owners and privileges are left out, since their roles
/// need not exist there. A dump that would go on to another database is refused before it gets that far.
[[nodiscard]] Result<void> restoreDump(const QString& path, const Address& address, const std::stop_token& stop);

/// The same for any SQL that psql takes. `name` stands for it in messages.
[[nodiscard]] Result<void> restoreText(QIODevice& text, const QString& name, const Address& address,
                                       const std::stop_token& stop);

} // namespace benchscope::bench
