#include "core/models/writeback.h"

#include "core/data/text.h"
#include "core/models/steady_state.h"

#include <algorithm>
#include <cmath>

namespace benchscope {
namespace {

constexpr double simulatedSeconds = 6000;
constexpr int mostCheckpoints = 20;

/// The place of each tablespace in rising order of OID.
std::map<quint32, std::size_t> tablespaceRanks(std::span<const DirtyPage> dirty) {
    std::map<quint32, std::size_t> ranks;
    const DirtyPage* previous = nullptr;
    for (const DirtyPage& page : dirty) {
        if (!previous || previous->tablespace != page.tablespace) {
            ranks[page.tablespace];
        }
        previous = &page;
    }

    for (std::size_t next = 0; auto& [tablespace, rank] : ranks) {
        rank = next++;
    }
    return ranks;
}

struct DiskLoad {
    std::vector<DiskJob> jobs;
    SegmentFile lastFile;
    double pages = 0;
    double workS = 0;

    void add(double arrivalS, double durationS) {
        if (jobs.empty() || jobs.back().arrivalS != arrivalS) {
            jobs.push_back({arrivalS});
        }
        jobs.back().durationS += durationS;
        workS += durationS;
    }
};

/// A request made after the j-th of N writes arrives that far into the write phase. The sync phase follows.
std::vector<DiskLoad> diskLoads(std::span<const FlushRequest> requests, const std::map<quint32, std::size_t>& ranks,
                                int diskCount, const WritebackConstants& constants) {
    std::vector<DiskLoad> disks(static_cast<std::size_t>(diskCount));
    if (requests.empty()) {
        return disks;
    }

    const double writes = requests.back().afterWrites;
    const double writeS = constants.writeShare * constants.intervalS;
    for (const FlushRequest& request : requests) {
        DiskLoad& disk = disks[ranks.at(request.file.tablespace) % disks.size()];
        const double seekMs = request.file == disk.lastFile ? constants.nearSeekMs : constants.farSeekMs;
        disk.add(writeS * request.afterWrites / writes, (seekMs + constants.transferMs * request.pages) / 1000);
        disk.lastFile = request.file;
        disk.pages += request.pages;
    }

    for (DiskLoad& disk : disks) {
        disk.add(writeS, constants.syncS * disk.pages / writes);
    }
    return disks;
}

Run modelledRun(const WritebackResult& result, const DiskActivity& walDisk, const WritebackModel& model) {
    const WritebackCase& setup = result.setup;
    const WritebackConstants& constants = model.constants;
    const std::vector<double> tps = commitRates(walDisk.busy, constants, model.seed);
    Run run{.name = fill(result.diskBasis == Basis::Fitted ? Tr::tr("%1, fitted") : Tr::tr("%1, predicted"),
                         describe(setup)),
            .origin = Origin::Modelled};
    run.params = paramsOf(setup);
    run.tps = std::accumulate(tps.begin(), tps.end(), 0.0) / static_cast<double>(tps.size());
    run.timeline = Timeline{.tps = Track(tps.begin(), tps.end())};
    run.provenance.credit = Tr::tr("Benchscope's writeback model");
    return run;
}

WritebackResult simulate(const WritebackCase& setup, const WritebackModel& model, std::vector<DirtyPage> dirty,
                         Basis diskBasis) {
    const WritebackConstants& constants = model.constants;
    const auto ranks = tablespaceRanks(dirty);
    // With no flush requests, the kernel writes everything in the sync phase, in the order of the files.
    const bool flushes = setup.flushAfter > 0;
    const std::vector<FlushRequest> requests =
        flushRequests(std::move(dirty), flushes ? setup.flushAfter : std::numeric_limits<int>::max(),
                      flushes ? setup.context : FlushContext::Shared);

    WritebackResult result{.setup = setup,
                           .dirtyPages = requests.empty() ? 0 : requests.back().afterWrites,
                           .flushes = flushes ? flushStatistics(requests) : FlushStatistics(),
                           .flushBasis = setup.context == FlushContext::Shared ? Basis::Exact : Basis::Predicted,
                           .diskBasis = diskBasis};
    const std::vector<DiskLoad> disks = diskLoads(requests, ranks, setup.disks, constants);
    for (const DiskLoad& disk : disks) {
        const double finishedS = serveCheckpoints(disk.jobs, constants.intervalS, 1).finishedAfterS.front();
        result.utilisation = std::max(result.utilisation, disk.workS / constants.intervalS);
        result.overrunS = std::max(result.overrunS, finishedS - constants.intervalS);
    }
    if (!setup.walOnOwnDisk) {
        const DiskActivity walDisk =
            serveCheckpoints(disks.front().jobs, constants.intervalS, simulatedCheckpoints(constants));
        result.run = modelledRun(result, walDisk, model);
    }
    return result;
}

} // namespace

WritebackModel WritebackModel::with(const WritebackConstants& others) const {
    return others == constants
               ? *this
               : WritebackModel{.constants = others, .fittedCases = {}, .stallTps = stallTps, .seed = seed};
}

Result<WritebackResult> simulateWriteback(WritebackCase setup, const WritebackModel& model,
                                          const std::vector<DirtyPage>* real) {
    if (real) {
        setup.tablespaces = std::max(static_cast<int>(tablespaceRanks(*real).size()), 1);
    }

    TRY(checkWriteback(setup, model.constants));

    const bool fitted = !real && std::ranges::find(model.fittedCases, setup) != model.fittedCases.end();
    WritebackResult result = simulate(setup, model, real ? *real : drawDirtyPages(setup, model.constants, model.seed),
                                      fitted ? Basis::Fitted : Basis::Predicted);
    result.drawn = !real;
    return result;
}

Result<std::vector<WritebackResult>> simulateBothContexts(WritebackCase setup, const WritebackModel& model,
                                                          const std::vector<DirtyPage>* real) {
    std::vector<WritebackResult> results;
    for (const FlushContext context : {FlushContext::Shared, FlushContext::PerTablespace}) {
        setup.context = context;
        auto result = TRY(simulateWriteback(setup, model, real));
        results.push_back(std::move(result));
    }
    return results;
}

int simulatedCheckpoints(const WritebackConstants& constants) {
    return std::clamp(static_cast<int>(simulatedSeconds / constants.intervalS), 1, mostCheckpoints);
}

Params paramsOf(const WritebackCase& setup) {
    return {{param::tablespaces, static_cast<double>(setup.tablespaces)},
            {"disks", static_cast<double>(setup.disks)},
            {"flush_after", static_cast<double>(setup.flushAfter)},
            {"context", flushContextKey(setup.context)}};
}

QString describe(const WritebackCase& setup) {
    QStringList parts{setup.tablespaces == 1 ? Tr::tr("1 tablespace")
                                             : fill(Tr::tr("%1 tablespaces"), setup.tablespaces)};
    if (setup.disks > 1) {
        parts << fill(Tr::tr("%1 disks"), setup.disks);
    }
    parts << (setup.context == FlushContext::Shared ? Tr::tr("shared context") : Tr::tr("separate contexts"));
    return parts.join(", ");
}

} // namespace benchscope
