#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace benchscope::reading {

/// pgbench takes no more.
inline constexpr std::size_t mostScripts = 128;

enum class Outcome { Succeeded, Skipped, Failed };

/// One line of a per-transaction log.
struct TransactionLine {
    int fields = 0;
    std::uint64_t client = 0;
    std::uint64_t number = 0;
    /// The number is written "1", which a client has only once in a run.
    bool isFirst = false;
    Outcome outcome = Outcome::Succeeded;
    std::uint64_t latencyUs = 0;
    /// From 0, and below `mostScripts`.
    std::size_t script = 0;
    /// When the transaction ended.
    std::int64_t second = 0;
    std::int64_t micros = 0;
    /// Lag, or retries if there is no eighth field and the run had no fixed rate.
    std::uint64_t seventh = 0;
    std::uint64_t eighth = 0;

    [[nodiscard]] std::int64_t endUs() const { return second * 1'000'000 + micros; }
};

/// One line of an aggregate log, in either layout.
struct AggregateLine {
    int fields = 0;
    std::int64_t start = 0;
    std::int64_t succeeded = 0;
    double sumUs = 0;
    double sumSquaresUs = 0;
    double lagUs = 0;
    std::int64_t skipped = 0;
    std::int64_t retried = 0;
    std::int64_t failed = 0;
};

[[nodiscard]] std::optional<TransactionLine> parseTransactionLine(std::string_view line);
[[nodiscard]] std::optional<AggregateLine> parseAggregateLine(std::string_view line);
[[nodiscard]] bool isBlank(std::string_view line);

/// What the seventh field of a per-transaction log holds, if there is no eighth.
enum class SeventhField { Unknown, Lag, Retries };

enum class LogKind { Transactions, Aggregate };

struct LogLayout {
    LogKind kind = LogKind::Transactions;
    int fields = 0;
    auto operator<=>(const LogLayout&) const = default;
};

[[nodiscard]] std::optional<LogLayout> layoutOfLine(std::string_view line);
/// The layout that most lines have; nothing if the text is not a log, or holds a summary as well.
[[nodiscard]] std::optional<LogLayout> layoutOfText(std::string_view head);

} // namespace benchscope::reading
