#pragma once

#include "core/models/disk_queue.h"

namespace benchscope {

/// The load updates 16 equal tables, or one for each tablespace if there are more. Table i is in tablespace i mod T.
[[nodiscard]] int tableCount(const WritebackCase& setup);

/// The chance that a page is dirty at a checkpoint, once slower transactions and fewer dirty pages are in balance.
[[nodiscard]] double steadyDirtyChance(const WritebackCase& setup, const WritebackConstants& constants);

/// Draws each page of the tables with that chance.
[[nodiscard]] std::vector<DirtyPage> drawDirtyPages(const WritebackCase& setup, const WritebackConstants& constants,
                                                    quint64 seed);

/// The work of disk 0 from the expected numbers of requests and seeks, with no pages drawn: quick enough to fit with.
[[nodiscard]] std::vector<DiskJob> expectedJobs(const WritebackCase& setup, const WritebackConstants& constants);

} // namespace benchscope
