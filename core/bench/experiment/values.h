#pragma once

#include "core/bench/experiment/document.h"

namespace benchscope::bench {

/// The one of `names` that needs the fewest edits to become `word`; empty if there are none.
[[nodiscard]] QString nearestName(const QString& word, const QStringList& names);
/// `complaint` with `word` as its %1, followed by the nearest of `names`.
[[nodiscard]] QString unknownName(const QString& complaint, const QString& word, const QStringList& names);

/// Each of these reads an entry that has one value, or says what its key takes.
[[nodiscard]] Result<QString> textValue(const Entry& entry);
[[nodiscard]] Result<int> wholeValue(const Entry& entry, int least, int most);
[[nodiscard]] Result<double> numberValue(const Entry& entry, double least, double most);
/// The position in `names`, in any letter case.
[[nodiscard]] Result<int> choiceValue(const Entry& entry, const QStringList& names);
/// "30", "30s", "5min" or "2h".
[[nodiscard]] Result<std::chrono::seconds> timeValue(const Entry& entry, std::chrono::seconds least);
/// "512MB" or "4GB", in PostgreSQL's powers of 1024.
[[nodiscard]] Result<double> bytesValue(const Entry& entry);

/// `path` from the folder of the file that names it.
[[nodiscard]] QString resolvedPath(const QString& path, const Place& place);

} // namespace benchscope::bench
