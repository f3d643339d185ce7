#pragma once

#include "core/data/warnings.h"

namespace benchscope {

/// All that the warnings of one code say.
struct WarningText {
    QString code;
    QString message;
    bool operator==(const WarningText&) const = default;
};

/// In the user's language, and in the order of `byCode`.
[[nodiscard]] std::vector<WarningText> worded(std::span<const Warning> warnings);

} // namespace benchscope
