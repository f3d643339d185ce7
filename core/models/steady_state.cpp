#include "core/models/steady_state.h"

#include <boost/math/tools/roots.hpp>

#include <random>

namespace benchscope {
namespace {

constexpr int leastTables = 16;
constexpr double stepsPerInterval = 100;
constexpr quint32 firstUserOid = 16384;

double shareOnFirstDisk(const WritebackCase& setup) {
    const int tables = tableCount(setup);
    int count = 0;
    for (int table = 0; table < tables; ++table) {
        count += table % setup.tablespaces % setup.disks == 0 ? 1 : 0;
    }
    return static_cast<double>(count) / tables;
}

/// The seconds of flushing that one checkpoint gives disk 0, when each page is dirty with this chance.
double flushSeconds(const WritebackCase& setup, const WritebackConstants& constants, double chance) {
    const int tablespacesPerIssue =
        setup.context == FlushContext::Shared ? std::min(setup.tablespaces, setup.flushAfter) : 1;
    const double cutsPerPage = setup.flushAfter == 0 ? 0 : static_cast<double>(tablespacesPerIssue) / setup.flushAfter;
    const double requestsPerPage = 1 - chance + chance * cutsPerPage;
    const double fileChangesPerPage = setup.tablespaces > setup.disks ? cutsPerPage : 0;
    const double msPerPage = constants.transferMs + constants.nearSeekMs * (requestsPerPage - fileChangesPerPage) +
                             constants.farSeekMs * fileChangesPerPage;
    return constants.dataPages * chance * shareOnFirstDisk(setup) * msPerPage / 1000;
}

} // namespace

int tableCount(const WritebackCase& setup) {
    return std::max(leastTables, setup.tablespaces);
}

double steadyDirtyChance(const WritebackCase& setup, const WritebackConstants& constants) {
    // Each transaction dirties one page, picked uniformly.
    const auto chanceAfter = [&](double transactions) { return -std::expm1(-transactions / constants.dataPages); };
    const double unhindered = constants.idleTps * constants.intervalS;
    if (setup.walOnOwnDisk) {
        return chanceAfter(unhindered);
    }

    const double syncS = constants.syncS * shareOnFirstDisk(setup);
    const auto excess = [&](double transactions) {
        const double freeS = constants.intervalS - syncS - flushSeconds(setup, constants, chanceAfter(transactions));
        return transactions - constants.idleTps * std::max(freeS, 0.0);
    };

    // Plain iteration oscillates.
    const auto bracket =
        boost::math::tools::bisect(excess, 0.0, unhindered, boost::math::tools::eps_tolerance<double>(40));
    return chanceAfter(bracket.first);
}

std::vector<DirtyPage> drawDirtyPages(const WritebackCase& setup, const WritebackConstants& constants, quint64 seed) {
    const double chance = std::min(steadyDirtyChance(setup, constants), std::nextafter(1.0, 0.0));
    const double tablePages = std::floor(constants.dataPages / tableCount(setup));
    if (chance * constants.dataPages < 1e-6) {
        return {};
    }

    std::mt19937_64 random(seed);
    std::geometric_distribution<qint64> cleanPages(chance);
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

std::vector<DiskJob> expectedJobs(const WritebackCase& setup, const WritebackConstants& constants) {
    const double workS = flushSeconds(setup, constants, steadyDirtyChance(setup, constants));
    const double writeS = constants.writeShare * constants.intervalS;
    const double syncS = constants.syncS * shareOnFirstDisk(setup);
    if (setup.flushAfter == 0) {
        return {{writeS, workS + syncS}};
    }

    std::vector<DiskJob> jobs;
    const double stepS = std::min(constants.intervalS / stepsPerInterval, 1.0);
    for (int step = 0; step * stepS < writeS; ++step) {
        jobs.push_back({step * stepS, workS * std::min(stepS, writeS - step * stepS) / writeS});
    }
    jobs.push_back({writeS, syncS});
    return jobs;
}

} // namespace benchscope
