#pragma once

#include "core/data/result.h"
#include "core/data/task.h"
#include "core/import/source/source.h"

#include <vector>

namespace benchscope::reading {

/// The path that stands for standard input.
inline const QString standardInputPath = QStringLiteral("-");

struct ListedFile {
    Source source;
    /// 0 for a pipe.
    qint64 bytes = 0;
};

/// The files that some paths name, each once.
struct Listing {
    std::vector<ListedFile> files;
    std::vector<Error> leftOut;
};

/// The files of a folder come in the order of their names, in which digits count as numbers: c2 before c16.
[[nodiscard]] Result<Listing> listFiles(const QStringList& paths, const Task& task);

} // namespace benchscope::reading
