#pragma once

#include "core/import/evidence/options.h"

namespace benchscope {

/// Reads files, folders, archives and "-" (standard input), recognising each by its content.
/// Finding no run at all is an error that says what was found.
[[nodiscard]] Result<Imported> importPaths(const QStringList& paths, const ImportOptions& options = {},
                                           const Task& task = {});

/// The same for bytes in memory, such as the clipboard's. `name` stands for them in messages.
[[nodiscard]] Result<Imported> importBytes(const QByteArray& bytes, const QString& name,
                                           const ImportOptions& options = {}, const Task& task = {});

/// Gives the runs those of `imported.recordings` that overlap them, and leaves out the others.
void attachRecordings(Imported& imported);

} // namespace benchscope
