#include "core/data/warnings.h"

namespace benchscope {

void warn(std::vector<Warning>& warnings, const Warning& warning) {
    constexpr qsizetype longestMessage = 1000;
    const auto same = std::ranges::find(warnings, warning.code, &Warning::code);
    if (same == warnings.end()) {
        warnings.push_back(warning);
    } else if (same->message.size() < longestMessage && !same->message.contains(warning.message)) {
        same->message += u' ' + warning.message;
    }
}

void warn(std::vector<Warning>& warnings, const std::vector<Warning>& more) {
    for (const Warning& warning : more) {
        warn(warnings, warning);
    }
}

bool hasWarning(const std::vector<Warning>& warnings, const QString& code) {
    return std::ranges::find(warnings, code, &Warning::code) != warnings.end();
}

} // namespace benchscope
