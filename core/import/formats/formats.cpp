#include "core/import/formats/formats.h"

namespace benchscope::reading {

std::vector<Format*> formats() {
    return {
        readPgbenchLog,
        readJsonExport,
        readBenchBase,
        readSettingsFile,
        readProfileFile,
        readMonitoring,
        // Takes any text, and so comes last.
        readMixedText,
    };
}

} // namespace benchscope::reading
