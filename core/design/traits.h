#pragma once

#include "core/data/run.h"

namespace benchscope {

/// How a run came about, by the names that its traits get as factors. What is not known is absent.
using Traits = std::map<QString, QString>;

/// The traits that have no name in `param` or `fact`.
namespace trait {
inline const QString scriptText = QStringLiteral("script_text");
inline const QString options = QStringLiteral("options");
/// The recipe for the data, and the data that it made at this point.
inline const QString setup = QStringLiteral("setup");
inline const QString data = QStringLiteral("data");
inline const QString author = QStringLiteral("author");
inline const QString runName = QStringLiteral("run_name");
inline const QString file = QStringLiteral("file");
} // namespace trait

/// One for each run.
[[nodiscard]] std::vector<Traits> traitsOf(std::span<const Run* const> runs);

} // namespace benchscope
