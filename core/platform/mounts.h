#pragma once

#include "core/data/result.h"

#include <QStringList>

namespace benchscope {

[[nodiscard]] Result<void> mountXfs(const QString& device, const QString& folder);
/// The mount leaves the tree now, and ends when its last user does.
void detachMount(const QString& folder);
/// The mount points below `folder`. It touches none of them, as one whose server has died may hang.
[[nodiscard]] QStringList mountsUnder(const QString& folder);
/// Writes out all that the folder's file system has in the page cache.
void syncFileSystem(const QString& folder);

} // namespace benchscope
