#pragma once

#include "core/models/writeback_setup.h"

#include <map>

namespace benchscope {

/// What one checkpoint asks of one disk.
struct DiskWork {
    /// For the seeks and transfers of its requests.
    double writeS = 0;
    double requests = 0;
    /// The flushes that reach this disk. Each takes the head away from the WAL.
    double flushes = 0;
    double syncS = 0;
};

/// The load updates 16 equal tables, or one for each tablespace if there are more. Table i is in tablespace i mod T.
[[nodiscard]] int tableCount(const WritebackCase& setup);

/// The work of disk 0 on average, when each page is dirty with that chance.
[[nodiscard]] DiskWork expectedWork(const WritebackCase& setup, const WritebackConstants& constants,
                                    double dirtyChance);

/// Draws each page of the tables with that chance.
[[nodiscard]] std::vector<DirtyPage> drawDirtyPages(const WritebackCase& setup, const WritebackConstants& constants,
                                                    double dirtyChance, quint64 seed);

/// The place of each tablespace in rising order of OID.
[[nodiscard]] std::map<quint32, std::size_t> tablespaceRanks(std::span<const DirtyPage> dirty);

/// The work that these very requests give each disk.
[[nodiscard]] std::vector<DiskWork> workOfRequests(std::span<const FlushRequest> requests,
                                                   const std::map<quint32, std::size_t>& ranks, int diskCount,
                                                   const WritebackConstants& constants);

} // namespace benchscope
