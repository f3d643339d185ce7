#include "core/models/checkpoint_work.h"

#include <cmath>
#include <random>

namespace benchscope {
namespace {

constexpr int leastTables = 16;
constexpr quint32 firstUserOid = 16384;

double shareOnFirstDisk(const WritebackCase& setup) {
    const int tables = tableCount(setup);
    int count = 0;
    for (int table = 0; table < tables; ++table) {
        count += table % setup.tablespaces % setup.disks == 0 ? 1 : 0;
    }
    return static_cast<double>(count) / tables;
}

} // namespace

int tableCount(const WritebackCase& setup) {
    return std::max(leastTables, setup.tablespaces);
}

DiskWork expectedWork(const WritebackCase& setup, const WritebackConstants& constants, double dirtyChance) {
    const double share = shareOnFirstDisk(setup);
    const double allPages = constants.dataPages * dirtyChance;
    const double pages = allPages * share;

    // A flush cuts the run of pages in each tablespace that it has pages of.
    const bool isShared = setup.context == FlushContext::Shared;
    const double flushesPerPage = setup.flushAfter == 0 ? 0 : 1.0 / setup.flushAfter;
    const double cuts = pages * flushesPerPage * (isShared ? std::min(setup.tablespaces, setup.flushAfter) : 1);
    const double requests = pages * (1 - dirtyChance) + cuts * dirtyChance;

    const double fileChanges = setup.tablespaces > setup.disks ? cuts : 0;
    const double seekMs = constants.nearSeekMs * (requests - fileChanges) + constants.farSeekMs * fileChanges;
    return {.writeS = (seekMs + constants.transferMs * pages) / 1000,
            .requests = requests,
            .flushes = std::min(cuts, allPages * flushesPerPage),
            .syncS = constants.syncS * share};
}

std::vector<DirtyPage> drawDirtyPages(const WritebackCase& setup, const WritebackConstants& constants,
                                      double dirtyChance, quint64 seed) {
    const double tablePages = std::floor(constants.dataPages / tableCount(setup));
    if (dirtyChance * constants.dataPages < 1e-6) {
        return {};
    }

    std::mt19937_64 random(seed);
    std::geometric_distribution<qint64> cleanPages(std::min(dirtyChance, std::nextafter(1.0, 0.0)));
    std::vector<DirtyPage> dirty;
    for (int tablespace = 0; tablespace < setup.tablespaces; ++tablespace) {
        for (int table = tablespace; table < tableCount(setup); table += setup.tablespaces) {
            for (qint64 block = cleanPages(random); static_cast<double>(block) < tablePages;
                 block += 1 + cleanPages(random)) {
                dirty.push_back({.tablespace = firstUserOid + tablespace,
                                 .database = 5,
                                 .relfilenode = firstUserOid + maxModelledTablespaces + table,
                                 .block = static_cast<quint32>(block)});
            }
        }
    }
    return dirty;
}

std::map<quint32, std::size_t> tablespaceRanks(std::span<const DirtyPage> dirty) {
    std::map<quint32, std::size_t> ranks;
    const DirtyPage* previous = nullptr;
    for (const DirtyPage& page : dirty) {
        if (!previous || previous->tablespace != page.tablespace) {
            ranks.try_emplace(page.tablespace);
        }
        previous = &page;
    }

    for (std::size_t next = 0; auto& [tablespace, rank] : ranks) {
        rank = next++;
    }
    return ranks;
}

std::vector<DiskWork> workOfRequests(std::span<const FlushRequest> requests,
                                     const std::map<quint32, std::size_t>& ranks, int diskCount,
                                     const WritebackConstants& constants) {
    std::vector<DiskWork> disks(static_cast<std::size_t>(diskCount));
    std::vector<FlushRequest> lastRequests(disks.size());
    for (const FlushRequest& request : requests) {
        const std::size_t disk = ranks.at(request.file.tablespace) % disks.size();
        const FlushRequest last = std::exchange(lastRequests[disk], request);
        const double seekMs = request.file == last.file ? constants.nearSeekMs : constants.farSeekMs;

        DiskWork& work = disks[disk];
        work.writeS += (seekMs + constants.transferMs * request.pages) / 1000;
        work.requests += 1;
        work.flushes += request.afterWrites == last.afterWrites ? 0 : 1;
        // The disks share the sync phase by their pages.
        work.syncS += constants.syncS * request.pages / requests.back().afterWrites;
    }
    return disks;
}

} // namespace benchscope
