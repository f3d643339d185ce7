#include "core/data/warnings.h"

#include "core/data/grouping.h"

namespace benchscope {
namespace {

struct ReasonNames {
    Reason reason;
    const char* code;
    const char* key;
};

constexpr auto reasonNames = std::to_array<ReasonNames>({
    {Reason::Quoted, "", "quoted"},
    {Reason::GivenValueIgnored, "ambiguous", "given-value-ignored"},
    {Reason::ClientsAborted, "aborted", "clients-aborted"},
    {Reason::LineCutOff, "truncated", "line-cut-off"},
    {Reason::SummaryCutOff, "truncated", "summary-cut-off"},
    {Reason::EmptyThreadLog, "truncated", "empty-thread-log"},
    {Reason::UnreadableLines, "unreadable-lines", "unreadable-lines"},
    {Reason::DebugOption, "debug-output", "debug-option"},
    {Reason::ShortDebugOption, "debug-output", "short-debug-option"},
    {Reason::DebugLines, "debug-output", "debug-lines"},
    {Reason::SampleScaledUp, "sampled", "sample-scaled-up"},
    {Reason::SampleOfUnknownRate, "sampled", "sample-of-unknown-rate"},
    {Reason::UnclearSeparator, "ambiguous", "unclear-separator"},
    {Reason::TakenForReconnecting, "ambiguous", "taken-for-reconnecting"},
    {Reason::SlowConnecting, "ambiguous", "slow-connecting"},
    {Reason::ClientsFromVariable, "ambiguous", "clients-from-variable"},
    {Reason::UnclearTimeZone, "ambiguous", "unclear-time-zone"},
    {Reason::ApartAfterSentence, "ambiguous", "apart-after-sentence"},
    {Reason::ApartByNumber, "ambiguous", "apart-by-number"},
    {Reason::LogShortOfSummary, "ambiguous", "log-short-of-summary"},
    {Reason::LogUnlikeSummary, "ambiguous", "log-unlike-summary"},
    {Reason::TimeJumps, "ambiguous", "time-jumps"},
    {Reason::HistogramIncomplete, "truncated", "histogram-incomplete"},
    {Reason::GapInLog, "ambiguous", "gap-in-log"},
    {Reason::ColumnTakenForLag, "ambiguous", "column-taken-for-lag"},
    {Reason::ColumnTakenForRetries, "ambiguous", "column-taken-for-retries"},
    {Reason::UnknownInterval, "ambiguous", "unknown-interval"},
    {Reason::UnitOffByThousand, "ambiguous", "unit-off-by-thousand"},
    {Reason::ShortRow, "ambiguous", "short-row"},
    {Reason::TakenForCounter, "ambiguous", "taken-for-counter"},
    {Reason::FirstPlannings, "cold-statements", "first-plannings"},
    {Reason::StatementsCoverWarmup, "cold-statements", "statements-cover-warmup"},
    {Reason::NoFirstCheckpoint, "limited-view", "no-first-checkpoint"},
    {Reason::LocksUnseen, "limited-view", "locks-unseen"},
    {Reason::WalUnseen, "limited-view", "wal-unseen"},
    {Reason::CheckpointsUnseen, "limited-view", "checkpoints-unseen"},
    {Reason::BackgroundUnseen, "limited-view", "background-unseen"},
    {Reason::MachineUnseen, "limited-view", "machine-unseen"},
    {Reason::DiskUnseen, "limited-view", "disk-unseen"},
    {Reason::WatchEndedEarly, "limited-view", "watch-ended-early"},
    {Reason::LossesOfWholeRun, "failed-transactions", "losses-of-whole-run"},
    {Reason::DebugCommand, "debug-output", "debug-command"},
    {Reason::BusyThreads, "few-threads", "busy-threads"},
    {Reason::CrowdedThreads, "few-threads", "crowded-threads"},
    {Reason::SmallScale, "small-scale", "small-scale"},
    {Reason::FewSeconds, "short-run", "few-seconds"},
    {Reason::FewTransactions, "short-run", "few-transactions"},
    {Reason::NoCheckpoint, "short-run", "no-checkpoint"},
    {Reason::RateMissed, "overloaded", "rate-missed"},
    {Reason::TransactionsSkipped, "overloaded", "transactions-skipped"},
    {Reason::BehindSchedule, "overloaded", "behind-schedule"},
    {Reason::TransactionsFailed, "failed-transactions", "transactions-failed"},
    {Reason::SharedDevice, "shared-device", "shared-device"},
    {Reason::RateDrifted, "unsteady", "rate-drifted"},
    {Reason::OtherLoad, "other-load", "other-load"},
});

const ReasonNames& namesOf(Reason reason) {
    const auto* names = std::ranges::find(reasonNames, reason, &ReasonNames::reason);
    if (names == reasonNames.end()) {
        qFatal("reason %d has no names", static_cast<int>(reason));
    }
    return *names;
}

} // namespace

QString codeOf(Reason reason) {
    return namesOf(reason).code;
}

QString reasonKey(Reason reason) {
    return namesOf(reason).key;
}

std::optional<Reason> reasonFromKey(const QString& key) {
    const auto* names = std::ranges::find_if(reasonNames, [&](const ReasonNames& known) { return key == known.key; });
    return names == reasonNames.end() ? std::nullopt : std::optional(names->reason);
}

bool isOnValidity(const Warning& warning) {
    if (warning.reason != Reason::Quoted) {
        return warning.reason >= Reason::DebugCommand;
    }

    // Of a message in words, only the code tells. The input gives debug-output too.
    const auto hasItsCode = [&](const ReasonNames& names) {
        return names.reason > Reason::DebugCommand && warning.code == names.code;
    };
    return std::ranges::any_of(reasonNames, hasItsCode);
}

std::vector<std::vector<Warning>> byCode(std::span<const Warning> warnings) {
    return groupedBy(warnings, [](const Warning& warning) { return warning.code; });
}

void warn(std::vector<Warning>& warnings, const Warning& warning) {
    constexpr int mostOfOneCode = 8;
    const bool isNew = std::ranges::find(warnings, warning) == warnings.end();
    if (isNew && std::ranges::count(warnings, warning.code, &Warning::code) < mostOfOneCode) {
        warnings.push_back(warning);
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
