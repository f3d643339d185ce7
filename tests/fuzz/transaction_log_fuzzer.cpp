// Whatever the bytes, the vector path must give what the portable one gives.
#include "tests/fuzz/scan_paths.h"

using benchscope::test::scanResult;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QByteArray text(data, static_cast<qsizetype>(size));
    for (const int fields : {6, 7, 8}) {
        if (scanResult(text, fields, {.threads = 1, .vectorised = true}) !=
            scanResult(text, fields, {.threads = 1, .vectorised = false})) {
            qFatal("the two paths disagree");
        }
    }
    return 0;
}
