#pragma once

#include "core/data/run.h"

namespace benchscope {

/// The codes of warnings about input.
namespace code {
inline const QString aborted = QStringLiteral("aborted");
inline const QString truncated = QStringLiteral("truncated");
inline const QString unreadableLines = QStringLiteral("unreadable-lines");
inline const QString debugOutput = QStringLiteral("debug-output");
inline const QString sampled = QStringLiteral("sampled");
} // namespace code

enum class Reason {
    /// Its one figure is a message in the words of pgbench, or of an older release.
    Quoted,

    // The input gives these.
    GivenValueIgnored,
    ClientsAborted,
    LineCutOff,
    SummaryCutOff,
    EmptyThreadLog,
    UnreadableLines,
    DebugOption,
    ShortDebugOption,
    DebugLines,
    SampleScaledUp,
    SampleOfUnknownRate,
    UnclearSeparator,
    TakenForReconnecting,
    SlowConnecting,
    ClientsFromVariable,
    UnclearTimeZone,
    ApartAfterSentence,
    ApartByNumber,
    LogShortOfSummary,
    LogUnlikeSummary,
    TimeJumps,
    HistogramIncomplete,
    GapInLog,
    ColumnTakenForLag,
    ColumnTakenForRetries,
    UnknownInterval,
    UnitOffByThousand,
    ShortRow,
    TakenForCounter,

    // The runner gives these.
    FirstPlannings,
    StatementsCoverWarmup,
    NoFirstCheckpoint,
    LocksUnseen,
    WalUnseen,
    CheckpointsUnseen,
    BackgroundUnseen,
    MachineUnseen,
    DiskUnseen,
    WatchEndedEarly,

    // A cut gives this.
    LossesOfWholeRun,

    // From here on they are worked out afresh from the figures, and never stored.
    DebugCommand,
    BusyThreads,
    CrowdedThreads,
    SmallScale,
    FewSeconds,
    FewTransactions,
    NoCheckpoint,
    RateMissed,
    TransactionsSkipped,
    BehindSchedule,
    TransactionsFailed,
    SharedDevice,
    RateDrifted,
    OtherLoad,
};

[[nodiscard]] QString codeOf(Reason reason);
/// "line-cut-off", as JSON spells it.
[[nodiscard]] QString reasonKey(Reason reason);
[[nodiscard]] std::optional<Reason> reasonFromKey(const QString& key);

/// Whether it is a reason to doubt the figures, which is worked out from them.
[[nodiscard]] bool isOnValidity(const Warning& warning);

namespace detail {
inline ParamValue figureOf(const QString& text) {
    return text;
}
template <typename Number>
    requires std::is_arithmetic_v<Number>
ParamValue figureOf(Number number) {
    return static_cast<double>(number);
}
} // namespace detail

template <typename... Figures>
[[nodiscard]] Warning warningOf(Reason reason, const Figures&... figures) {
    return {codeOf(reason), reason, {detail::figureOf(figures)...}};
}

/// The warnings of each code, in the order of their first.
[[nodiscard]] std::vector<std::vector<Warning>> byCode(std::span<const Warning> warnings);

/// Adds a warning, unless the list has it or has several of its code already.
void warn(std::vector<Warning>& warnings, const Warning& warning);
void warn(std::vector<Warning>& warnings, const std::vector<Warning>& more);
[[nodiscard]] bool hasWarning(const std::vector<Warning>& warnings, const QString& code);

} // namespace benchscope
