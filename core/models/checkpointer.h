#pragma once

#include <QStringList>

#include <compare>
#include <optional>
#include <span>
#include <vector>

namespace benchscope {

inline constexpr quint32 pagesPerSegment = 131072;
inline constexpr int defaultFlushAfter = 32;
inline constexpr int maxFlushAfter = 256;

struct DirtyPage {
    quint32 tablespace = 0;
    quint32 database = 0;
    quint32 relfilenode = 0;
    quint32 fork = 0;
    quint32 block = 0;
    auto operator<=>(const DirtyPage&) const = default;
};

/// One segment of one fork of a relation.
struct SegmentFile {
    quint32 tablespace = 0;
    quint32 database = 0;
    quint32 relfilenode = 0;
    quint32 fork = 0;
    quint32 segment = 0;
    bool operator==(const SegmentFile&) const = default;
};

/// One call of `sync_file_range`.
struct FlushRequest {
    SegmentFile file;
    /// Within the segment.
    quint32 firstBlock = 0;
    quint32 pages = 0;
    /// How many pages the checkpointer had written when it made the request.
    quint32 afterWrites = 0;
    bool operator==(const FlushRequest&) const = default;
};

/// Where written pages wait to be flushed. PostgreSQL has one shared list; one for each tablespace was only proposed.
enum class FlushContext { Shared, PerTablespace };

/// "shared" and "per-tablespace", in the order of the enumeration.
[[nodiscard]] QStringList flushContextKeys();
[[nodiscard]] QString flushContextKey(FlushContext context);

/// The requests of one checkpoint, in order. `flushAfter` is `checkpoint_flush_after` in pages, and 0 makes none.
/// A page that is listed twice is written once.
[[nodiscard]] std::vector<FlushRequest> flushRequests(std::vector<DirtyPage> dirty, int flushAfter,
                                                      FlushContext context);

struct FlushStatistics {
    qint64 requests = 0;
    qint64 pages = 0;
    /// Requests for another file than the one before; the first counts.
    qint64 fileChanges = 0;
    /// At index n, the number of requests of n pages.
    std::vector<qint64> requestsBySize;

    [[nodiscard]] std::optional<double> meanPages() const;
};

[[nodiscard]] FlushStatistics flushStatistics(std::span<const FlushRequest> requests);

} // namespace benchscope
