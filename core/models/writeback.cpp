#include "core/models/writeback.h"

#include "core/data/text.h"

#include <algorithm>

namespace benchscope {
namespace {

Run modelledRun(const WritebackResult& result, const CommitRates& rates) {
    const WritebackCase& setup = result.setup;
    Run run{.name = fill(result.diskBasis == Basis::Fitted ? Tr::tr("%1, fitted") : Tr::tr("%1, predicted"),
                         describe(setup)),
            .origin = Origin::Modelled};
    run.params = paramsOf(setup);
    run.tps = rates.meanTps();
    run.timeline = Timeline{.tps = Track(rates.tps.begin(), rates.tps.end())};
    run.provenance.credit = Tr::tr("Benchscope's writeback model");
    return run;
}

/// Gives `result` the figures of the requests, and returns the work of the WAL's disk.
DiskWork addRequests(WritebackResult& result, std::vector<DirtyPage> dirty, const WritebackConstants& constants) {
    const WritebackCase& setup = result.setup;
    const auto ranks = tablespaceRanks(dirty);
    // With no flush requests, the kernel writes everything in the sync phase, in the order of the files.
    const bool flushes = setup.flushAfter > 0;
    const std::vector<FlushRequest> requests =
        flushRequests(std::move(dirty), flushes ? setup.flushAfter : std::numeric_limits<int>::max(),
                      flushes ? setup.context : FlushContext::Shared);
    result.dirtyPages = requests.empty() ? 0 : requests.back().afterWrites;
    result.flushes = flushes ? flushStatistics(requests) : FlushStatistics();

    const double writePhaseS = constants.writeShare * constants.intervalS;
    const std::vector<DiskWork> disks = workOfRequests(requests, ranks, setup.disks, constants);
    for (const DiskWork& disk : disks) {
        const double writtenS = flushes ? std::max(writePhaseS, disk.writeS) : writePhaseS + disk.writeS;
        result.utilisation = std::max(result.utilisation, (disk.writeS + disk.syncS) / constants.intervalS);
        result.overrunS = std::max(result.overrunS, writtenS + disk.syncS - constants.intervalS);
    }
    return disks.front();
}

} // namespace

WritebackModel WritebackModel::with(const WritebackConstants& others) const {
    if (others == constants) {
        return *this;
    }
    return {.constants = others, .fittedCases = {}, .stallTps = stallTps, .seed = seed, .span = span};
}

Basis WritebackModel::basisOf(const WritebackCase& setup) const {
    return std::ranges::count(fittedCases, setup) > 0 ? Basis::Fitted : Basis::Predicted;
}

Result<WritebackResult> simulateWriteback(WritebackCase setup, const WritebackModel& model,
                                          const std::vector<DirtyPage>* real) {
    if (real) {
        setup.tablespaces = std::max(static_cast<int>(tablespaceRanks(*real).size()), 1);
    }

    TRY(checkWriteback(setup, model.constants));

    WritebackResult result{.setup = setup,
                           .drawn = !real,
                           .flushBasis = setup.context == FlushContext::Shared ? Basis::Exact : Basis::Predicted,
                           .diskBasis = real ? Basis::Predicted : model.basisOf(setup)};

    CommitRates rates;
    if (real) {
        const DiskWork work = addRequests(result, *real, model.constants);
        rates = steadyRates(setup, model.constants, model.seed, work);
    } else {
        rates = modelledRates(setup, model);
        addRequests(result, drawDirtyPages(setup, model.constants, rates.dirtyChance, model.seed), model.constants);
    }

    if (!setup.walOnOwnDisk) {
        result.run = modelledRun(result, rates);
    }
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

CommitRates modelledRates(const WritebackCase& setup, const WritebackModel& model) {
    return model.span ? ratesFromStart(setup, model.constants, *model.span, model.seed)
                      : steadyRates(setup, model.constants, model.seed);
}

ContextRates ratesOfContexts(WritebackCase setup, const WritebackModel& model) {
    setup.context = FlushContext::Shared;
    const double sharedTps = modelledRates(setup, model).meanTps();
    setup.context = FlushContext::PerTablespace;
    return {sharedTps, modelledRates(setup, model).meanTps()};
}

Params paramsOf(const WritebackCase& setup) {
    return {{param::tablespaces, static_cast<double>(setup.tablespaces)},
            {param::disks, static_cast<double>(setup.disks)},
            {"flush_after", static_cast<double>(setup.flushAfter)},
            {"context", flushContextKey(setup.context)}};
}

QString describeStorage(const WritebackCase& setup) {
    QStringList parts{setup.tablespaces == 1 ? Tr::tr("1 tablespace")
                                             : fill(Tr::tr("%1 tablespaces"), setup.tablespaces)};
    if (setup.disks > 1) {
        parts << fill(Tr::tr("%1 disks"), setup.disks);
    }
    if (setup.flushAfter != defaultFlushAfter) {
        parts << (setup.flushAfter == 0 ? Tr::tr("no flushing") : fill(Tr::tr("flush after %1"), setup.flushAfter));
    }
    return parts.join(", ");
}

QString describe(const WritebackCase& setup) {
    const bool isShared = setup.context == FlushContext::Shared;
    return describeStorage(setup) + ", " + (isShared ? Tr::tr("shared context") : Tr::tr("separate contexts"));
}

} // namespace benchscope
