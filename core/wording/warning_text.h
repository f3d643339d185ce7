#pragma once

#include "core/data/warnings.h"

namespace benchscope {

/// What made a run, and so whose keys advice has to name.
enum class Tool { Benchscope, Pgbench, Other };

[[nodiscard]] Tool toolOf(const Run& run);

/// " (duration)" or " (-T)", to follow a piece of advice; empty if the tool has no such key.
[[nodiscard]] QString keyText(Tool tool, const QString& experimentKey, const QString& pgbenchOption);

[[nodiscard]] QString warningFact(const Warning& warning);
/// Empty unless it is a warning on validity.
[[nodiscard]] QString warningAdvice(const Warning& warning, Tool tool);

/// All that the warnings of one code say.
struct WarningText {
    QString code;
    QString message;
    bool operator==(const WarningText&) const = default;
};

/// In the user's language, and in the order of `byCode`.
[[nodiscard]] std::vector<WarningText> worded(std::span<const Warning> warnings, Tool tool = Tool::Pgbench);

} // namespace benchscope
