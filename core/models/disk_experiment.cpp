#include "core/models/disk_experiment.h"

#include "core/data/text.h"

namespace benchscope {
namespace {

std::vector<WritebackConstants> otherAssumptions(const WritebackConstants& fitted) {
    std::vector<WritebackConstants> others(4, fitted);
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

Result<ContextComparison> compareContexts(const WritebackCase& setup, std::span<const Calibration> fits,
                                          const Task& task) {
    ContextComparison comparison{.tablespaces = setup.tablespaces, .disks = setup.disks};
    std::vector<double> sharedTps;
    std::vector<double> separateTps;
    std::vector<double> gains;
    for (const Calibration& fit : fits) {
        if (task.stop.stop_requested()) {
            return cancelled();
        }
        const auto both = TRY(simulateBothContexts(setup, fit.model));
        comparison.sharedBasis = both.front().diskBasis;
        sharedTps.push_back(*both.front().run->tps);
        separateTps.push_back(*both.back().run->tps);
        gains.push_back(sharedTps.back() > 0 ? separateTps.back() / sharedTps.back() - 1 : 0);
    }

    comparison.sharedTps = rangeOf(sharedTps);
    comparison.separateTps = rangeOf(separateTps);
    comparison.gain = rangeOf(gains);
    return comparison;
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
    for (const WritebackConstants& assumed : otherAssumptions(calibration.model.constants)) {
        const auto fit =
            TRY(task.stop.stop_requested() ? cancelled() : fitModel(targets, calibration.model.with(assumed)));
        fits.push_back(fit);
    }

    DiskExperiment experiment;
    for (const Calibration& fit : fits) {
        experiment.fits.push_back({fit.model.constants, fit.error});
    }
    for (const WritebackCase& setup : setups) {
        task.report(
            {.activity = Tr::tr("Simulating shared and separate contexts"),
             .fraction = static_cast<double>(experiment.comparisons.size()) / static_cast<double>(setups.size())});
        const auto comparison = TRY(compareContexts(setup, fits, task));
        experiment.comparisons.push_back(comparison);
    }
    return experiment;
}

} // namespace benchscope
