#include "core/models/calibration.h"

#include "core/data/text.h"
#include "core/models/constants_fit.h"

#include <cmath>

namespace benchscope {
namespace {

/// The shortest sync phase that always blocks one whole second, which is all that a minimum near 0 tps asks for.
constexpr double trialSyncS = 2;
constexpr double nearZeroShareOfMedian = 0.1;
/// Keeps the ratio of two stall shares finite.
constexpr double leastStallShare = 0.001;

WritebackModel withSync(WritebackModel model, double syncS) {
    model.constants.syncS = syncS;
    return model;
}

std::optional<double> stallFactor(const Calibration& calibration) {
    double logSum = 0;
    for (const auto& [target, modelled] : calibration.cases) {
        if (!target.measured.stallShare || !modelled.stallShare) {
            return {};
        }
        logSum += std::abs(std::log(std::max(*modelled.stallShare, leastStallShare) /
                                    std::max(*target.measured.stallShare, leastStallShare)));
    }
    return std::exp(logSum / static_cast<double>(calibration.cases.size()));
}

} // namespace

bool CalibratedCase::agreesOnStalls() const {
    // A single slow second is chance.
    constexpr double leastShare = 0.03;
    return (modelled.stallShare >= leastShare) == (target.measured.stallShare >= leastShare);
}

Calibration setAgainst(std::span<const CalibrationTarget> targets, const WritebackModel& model) {
    Calibration calibration{.model = model};
    calibration.model.stallTps = targets.front().measured.stallTps;
    std::vector<double> errors;
    for (const CalibrationTarget& target : targets) {
        const TpsSummary modelled = *summarise(modelledRates(target.setup, model).tps, target.measured.stallTps);
        calibration.cases.push_back({target, modelled});
        std::ranges::copy(relativeErrors(modelled, target.measured), std::back_inserter(errors));
    }

    for (const double error : errors) {
        calibration.error += error * error / static_cast<double>(errors.size());
        calibration.worstError = std::max(calibration.worstError, std::abs(error));
    }
    calibration.error = std::sqrt(calibration.error);
    return calibration;
}

Calibration fitModel(std::span<const CalibrationTarget> targets, WritebackModel model) {
    model.constants = fitConstants(targets, model.constants, model.seed);
    model.fittedCases.clear();
    std::ranges::transform(targets, std::back_inserter(model.fittedCases), &CalibrationTarget::setup);
    return setAgainst(targets, model);
}

Result<Calibration> calibrate(std::span<const CalibrationTarget> targets, const WritebackModel& assumed,
                              const Task& task) {
    for (const CalibrationTarget& target : targets) {
        TRY(checkWriteback(target.setup, assumed.constants));
    }

    if (assumed.span) {
        return setAgainst(targets, assumed);
    }

    task.report({.activity = Tr::tr("Calibrating the writeback model")});
    Calibration plain = fitModel(targets, withSync(assumed, 0));
    plain.stallFactorWithoutSync = stallFactor(plain);
    const bool nearZero = std::ranges::any_of(targets, [](const CalibrationTarget& target) {
        return target.measured.min <= nearZeroShareOfMedian * target.measured.median;
    });

    if (task.stop.stop_requested()) {
        return cancelled();
    }
    if (!nearZero || !plain.stallFactorWithoutSync) {
        return plain;
    }

    Calibration synced = fitModel(targets, withSync(assumed, trialSyncS));
    synced.stallFactorWithoutSync = plain.stallFactorWithoutSync;
    synced.stallFactorWithSync = stallFactor(synced);
    plain.stallFactorWithSync = synced.stallFactorWithSync;
    return synced.stallFactorWithSync < synced.stallFactorWithoutSync ? synced : plain;
}

} // namespace benchscope
