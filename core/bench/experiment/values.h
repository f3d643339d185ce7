#pragma once

#include "core/bench/experiment/document.h"

namespace benchscope::bench {

/// The one of `names` that `word` is a typo for; empty if none is near.
[[nodiscard]] QString nearestName(const QString& word, const QStringList& names);

/// `complaint` with `word` as its %1, and a cure: the nearest of `names`, or else `otherwise`, or else all if they are
/// few.
[[nodiscard]] QString unknownName(const QString& complaint, const QString& word, const QStringList& names,
                                  const QString& otherwise = {});

/// Each of these reads an entry that has one value, or says what its key takes.
[[nodiscard]] Result<QString> textValue(const Entry& entry);
[[nodiscard]] Result<int> wholeValue(const Entry& entry, int least, int most);
[[nodiscard]] Result<double> numberValue(const Entry& entry, double least, double most);
/// The position in `names`, in any letter case.
[[nodiscard]] Result<int> choiceValue(const Entry& entry, const QStringList& names);
/// "30", "30s", "5min" or "2h".
[[nodiscard]] Result<std::chrono::seconds> timeValue(const Entry& entry, std::chrono::seconds least);
/// A time such as "10ms", or a number of milliseconds.
[[nodiscard]] Result<double> millisecondsValue(const Entry& entry);
/// "512MB" or "4GB", in PostgreSQL's powers of 1024.
[[nodiscard]] Result<double> bytesValue(const Entry& entry);

/// `path` from the folder of the file that names it.
[[nodiscard]] QString resolvedPath(const QString& path, const Place& place);

} // namespace benchscope::bench
