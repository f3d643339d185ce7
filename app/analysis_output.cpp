#include "app/analysis_output.h"

#include "app/console.h"
#include "core/analysis/validity.h"
#include "core/data/text.h"

#include <set>

namespace benchscope {

void printValidityWarnings(std::span<const Run> runs) {
    std::set<QString> said;
    for (const Run& run : runs) {
        for (const Warning& warning : isUsable(run) ? allWarnings(run) : std::vector<Warning>()) {
            const bool fromInput = std::ranges::count(run.warnings, warning.code, &Warning::code) > 0;
            if (!fromInput && said.insert(warning.code).second) {
                printNotice(fill(Tr::tr("warning: %1: %2"), displayName(run), warning.message));
            }
        }
    }
}

QStringList sourceRemarks(std::span<const Run> runs) {
    QStringList remarks;
    for (const Run& run : runs) {
        if (isUsable(run) && !run.provenance.credit.isEmpty()) {
            remarks << fill(Tr::tr("Source: %1."), run.provenance.credit);
        }
    }
    remarks.removeDuplicates();
    return remarks;
}

} // namespace benchscope
