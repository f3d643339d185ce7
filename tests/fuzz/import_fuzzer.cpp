// Whatever the bytes, an import gives an error with a cause, or runs that a study could store and load.
#include "core/data/run_json.h"
#include "core/import/importer.h"

using namespace benchscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const ImportOptions options{.merge = size % 2 == 0,
                                .header = size % 5 == 0 ? QStringList{"clients", "tps"} : QStringList(),
                                .cells = size % 7 == 0 ? "tps" : "",
                                .keepUnknownTables = size % 3 == 0,
                                .threads = 1};
    const auto imported = importBytes(QByteArray(data, static_cast<qsizetype>(size)), "input", options);
    if (imported ? imported->runs.empty() : imported.error().cause.isEmpty()) {
        qFatal("neither a run nor a cause");
    }
    // Writing days of seconds would take most of the fuzzer's time.
    constexpr std::size_t longestTimeline = 2000;
    for (const Run& run : imported ? imported->runs : Runs()) {
        if (run.timeline && run.timeline->tps.size() > longestTimeline) {
            continue;
        }
        if (const auto loaded = runFromJson(toJson(run)); !loaded) {
            qFatal("a run cannot be loaded again: %s", qPrintable(loaded.error().cause));
        }
    }
    return 0;
}
