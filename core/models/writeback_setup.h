#pragma once

#include "core/data/result.h"
#include "core/models/checkpointer.h"

namespace benchscope {

/// What a user chooses or a server is configured with.
struct WritebackCase {
    int tablespaces = 16;
    /// Tablespace t is on disk t mod `disks`, and the WAL on disk 0.
    int disks = 1;
    int flushAfter = defaultFlushAfter;
    FlushContext context = FlushContext::Shared;
    /// Then no commit waits for a flush.
    bool walOnOwnDisk = false;
    bool operator==(const WritebackCase&) const = default;
};

/// The load and the disks. The defaults are the calibration on the published 2016 figures, rounded.
struct WritebackConstants {
    /// Assumed.
    double intervalS = 300;
    double dataPages = 1048576;
    double transferMs = 0.08;
    double walSeekMs = 0;
    /// Fitted.
    double idleTps = 3143;
    double writeShare = 0.838;
    double noise = 0.206;
    double nearSeekMs = 0.999;
    double farSeekMs = 1.37;
    double syncS = 2;
    bool operator==(const WritebackConstants&) const = default;
};

/// One field of `WritebackConstants`, for options, controls and reports.
struct WritebackConstant {
    /// As JSON spells it.
    QString key;
    QString label;
    double WritebackConstants::* field;
    double least;
    double most;
    /// A calibration sets it.
    bool fitted;

    [[nodiscard]] QString option() const { return QString(key).replace('_', '-'); }
};

[[nodiscard]] std::vector<WritebackConstant> writebackConstants();

inline constexpr int maxModelledTablespaces = 1024;

/// Fails for a value outside the model's limits.
[[nodiscard]] Result<void> checkWriteback(const WritebackCase& setup, const WritebackConstants& constants);

} // namespace benchscope
