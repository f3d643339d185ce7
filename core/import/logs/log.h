#pragma once

#include "core/data/result.h"
#include "core/data/run.h"
#include "core/import/logs/log_line.h"
#include "core/import/source/source.h"

namespace benchscope::reading {

/// The successful transactions of one script in one second.
struct ScriptSecond {
    std::size_t script = 0;
    LatencyHistogram latency;
    /// Wider than the histogram's own sum, so that the order of merging does not change it.
    long double sumSquaresUs = 0;

    void add(const ScriptSecond& other);
};

/// One wall-clock second of a per-transaction log.
struct LogSecond {
    /// In order of their numbers.
    std::vector<ScriptSecond> scripts;
    qint64 firstLine = 0;

    void add(const LogSecond& other);
    /// Of all scripts together.
    [[nodiscard]] LatencyMoments moments() const;
    [[nodiscard]] LatencyHistogram latency() const;
};

/// One interval of an aggregate log.
struct LogInterval {
    std::int64_t succeeded = 0;
    double sumUs = 0;
    double sumSquaresUs = 0;
    int files = 0;

    void add(const LogInterval& other);
};

struct LogTotals {
    std::int64_t succeeded = 0;
    std::int64_t skipped = 0;
    std::int64_t failed = 0;
    std::int64_t retried = 0;
    double sumUs = 0;
    /// From the earliest start of a transaction to the latest end, in Unix microseconds.
    std::int64_t beginUs = std::numeric_limits<std::int64_t>::max();
    std::int64_t endUs = 0;
    /// Of the seventh field, which is lag or retries; the sum is over successful transactions.
    double seventhSum = 0;
    std::int64_t seventhNonZero = 0;
    bool failedWithSeventh = false;
    /// One more than the highest number of a script.
    std::size_t scripts = 0;

    void add(const LogTotals& other);
    [[nodiscard]] std::int64_t lines() const { return succeeded + skipped + failed; }
    bool operator==(const LogTotals&) const = default;
};

/// What the transaction numbers at the start of each file give away.
struct Numbering {
    std::uint64_t highestClient = 0;
    bool fromZero = false;
    /// Pairs of successive lines of one client, how many of them leave numbers out, and how far they go in all.
    std::int64_t steps = 0;
    std::int64_t gaps = 0;
    double distance = 0;

    void add(const Numbering& other);
    /// The share of transactions that were logged; nothing if all were.
    [[nodiscard]] std::optional<double> sampledShare() const;
};

/// The lines of one run in a log file, or in several added up.
struct Log {
    LogLayout layout;
    /// As far as the user said.
    SeventhField seventh = SeventhField::Unknown;
    std::vector<Source> sources;
    /// The number of lines of each file, under a mark that stays the same if the file grows or is renamed.
    std::map<QString, std::int64_t> parts;
    LogTotals totals;
    Numbering numbering;
    std::map<std::int64_t, LogSecond> seconds;
    std::map<std::int64_t, LogInterval> intervals;
    /// The step of an aggregate log; 0 if it has one line only.
    std::int64_t intervalS = 0;
    std::vector<Warning> warnings;
    /// The lines that could not be read.
    std::vector<Error> leftOut;

    void add(Log other);
    [[nodiscard]] double beginEpoch() const { return static_cast<double>(totals.beginUs) / 1e6; }
    [[nodiscard]] double endEpoch() const { return static_cast<double>(totals.endUs) / 1e6; }
    [[nodiscard]] double lengthS() const { return static_cast<double>(totals.endUs - totals.beginUs) / 1e6; }
    [[nodiscard]] std::optional<double> meanMs() const;
};

} // namespace benchscope::reading
