#include "core/models/disk_experiment.h"

#include "core/data/text.h"

namespace benchscope {
namespace {

std::vector<WritebackConstants> otherAssumptions(const Calibration& calibration) {
    // A described disk leaves nothing to assume.
    if (calibration.model.span) {
        return {};
    }

    std::vector<WritebackConstants> others(4, calibration.model.constants);
    others[0].dataPages /= 2;
    others[1].dataPages *= 4;
    others[2].transferMs /= 4;
    others[3].transferMs *= 2;
    std::erase_if(others, [](const WritebackConstants& constants) { return !checkWriteback({}, constants); });
    return others;
}

Prediction rangeOf(const std::vector<double>& values) {
    return {values.front(), std::ranges::min(values), std::ranges::max(values)};
}

ContextComparison compareContexts(const WritebackCase& setup, std::span<const Calibration> fits) {
    std::vector<double> sharedTps;
    std::vector<double> separateTps;
    std::vector<double> gains;
    for (const Calibration& fit : fits) {
        const ContextRates rates = ratesOfContexts(setup, fit.model);
        sharedTps.push_back(rates.sharedTps);
        separateTps.push_back(rates.separateTps);
        gains.push_back(rates.gain());
    }
    return {setup.tablespaces,    setup.disks,    rangeOf(sharedTps),
            rangeOf(separateTps), rangeOf(gains), fits.front().model.basisOf(setup)};
}

} // namespace

Result<DiskExperiment> runDiskExperiment(const Calibration& calibration, std::span<const int> counts, int flushAfter,
                                         const Task& task) {
    std::vector<WritebackCase> setups;
    for (const bool diskEach : {false, true}) {
        for (const int count : counts) {
            setups.push_back({.tablespaces = count, .disks = diskEach ? count : 1, .flushAfter = flushAfter});
            TRY(checkWriteback(setups.back(), calibration.model.constants));
        }
    }

    std::vector<CalibrationTarget> targets;
    std::ranges::transform(calibration.cases, std::back_inserter(targets), &CalibratedCase::target);

    std::vector<Calibration> fits{calibration};
    for (const WritebackConstants& assumed : otherAssumptions(calibration)) {
        if (task.stop.stop_requested()) {
            return cancelled();
        }
        task.report({.activity = Tr::tr("Calibrating the writeback model")});
        fits.push_back(fitModel(targets, calibration.model.with(assumed)));
    }

    DiskExperiment experiment;
    for (const Calibration& fit : fits) {
        experiment.fits.push_back({fit.model.constants, fit.error});
    }
    for (const WritebackCase& setup : setups) {
        experiment.comparisons.push_back(compareContexts(setup, fits));
    }
    return experiment;
}

} // namespace benchscope
