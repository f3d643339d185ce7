#pragma once

#include "core/data/result.h"

#include <QStringList>

namespace benchscope::bench {

/// Linux's profiler, as this user may run it.
struct Perf {
    QString path = "perf";
    /// An ordinary user mostly gets only what runs outside the kernel.
    bool seesKernel = false;
    /// Only a perf that was built with zstd can.
    bool compresses = true;

    /// Tries it on the process `server`, or on one of its own. Fails with one sentence that says what to do.
    [[nodiscard]] static Result<Perf> find(std::optional<qint64> server = {});

    struct Recording {
        /// It follows what this process forks from then on.
        std::optional<qint64> parent;
        int samplesPerS = 499;
        /// Without them, stacks are unwound from copies.
        bool hasFramePointers = false;
        QString file;
    };

    /// It records for as long as the command that is put after it runs.
    [[nodiscard]] QStringList recordCommand(const Recording& recording) const;
    [[nodiscard]] QStringList scriptCommand(const QString& file) const;
};

/// The line of perf's messages that says most.
[[nodiscard]] QString perfComplaint(const QString& output);

} // namespace benchscope::bench
