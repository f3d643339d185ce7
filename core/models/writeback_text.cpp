#include "core/models/writeback_text.h"

#include "core/data/text.h"

namespace benchscope {
namespace {

constexpr double poorFit = 0.15;

QString poorFitSentence() {
    return Tr::tr("The model does not describe these runs well, so do not rely on its predictions.");
}

QString predictionSentence(const Calibration& calibration) {
    const auto missOf = [](const CalibratedCase& one) { return std::abs(one.meanError()); };
    const double worst = missOf(std::ranges::max(calibration.cases, {}, missOf));
    const auto agreeing = std::ranges::count_if(calibration.cases, &CalibratedCase::agreesOnStalls);
    const QString sentence =
        fill(Tr::tr("The model has only the disk's description and the start of one run. It is within %1 of each "
                    "measured mean, and right about stalls in %2 of %3 set-ups."),
             percentText(worst, 0), agreeing, calibration.cases.size());
    return worst > poorFit ? sentence + ' ' + poorFitSentence() : sentence;
}

} // namespace

QStringList basisNotes() {
    return {Tr::tr("Model output, not a measurement. Exact: what the server does with these dirty pages. Fitted: the "
                   "constants were chosen to give it, so it is no evidence. Predicted: it follows from the model, "
                   "which was tested on emulated disks only.")};
}

QStringList calibrationNotes(const Calibration& calibration) {
    if (calibration.basis() == Basis::Predicted) {
        return {predictionSentence(calibration)};
    }

    const WritebackConstants& constants = calibration.model.constants;
    QStringList notes{
        fill(Tr::tr("The calibration misses the means, standard deviations and quartiles by %1 (root mean square), "
                    "and by %2 at worst."),
             percentText(calibration.error), percentText(calibration.worstError)),
        fill(Tr::tr("It has %1 tps with idle disks, writes for %2 of each %3 s, a noise of %4, and seeks of %5 ms "
                    "within a file and %6 ms to another. They are bookkeeping, not properties of a real disk."),
             constants.idleTps, percentText(constants.writeShare, 0), constants.intervalS, constants.noise,
             constants.nearSeekMs, constants.farSeekMs)};
    if (calibration.error > poorFit) {
        notes.first() += ' ' + poorFitSentence();
    }

    if (calibration.stallFactorWithSync) {
        notes << fill(constants.syncS > 0
                          ? Tr::tr("The stall shares were not fitted. They are off by a factor of %1 without a sync "
                                   "phase and of %2 with one, so it is kept.")
                          : Tr::tr("The stall shares were not fitted. They are off by a factor of %1 without a sync "
                                   "phase and of %2 with one, so it is left out."),
                      *calibration.stallFactorWithoutSync, *calibration.stallFactorWithSync);
    }
    if (calibration.cases.size() == 1) {
        notes << Tr::tr("One case cannot tell the two seeks apart; add runs with another number of tablespaces.");
    }
    return notes;
}

QStringList caseLines(const Calibration& calibration) {
    QStringList lines;
    for (const auto& [target, modelled] : calibration.cases) {
        const QString setup = describe(target.setup);
        const QStringList patterns{Tr::tr("%1, measured: %2"), Tr::tr("%1, on emulated disks: %2"),
                                   Tr::tr("%1, published: %2")};
        lines << fill(patterns.at(static_cast<qsizetype>(target.origin)), setup, summaryLine(target.measured));
        lines << fill(calibration.basis() == Basis::Fitted ? Tr::tr("%1, fitted: %2") : Tr::tr("%1, predicted: %2"),
                      setup, summaryLine(modelled));
    }
    return lines;
}

QStringList experimentNotes(const DiskExperiment& experiment) {
    const int most = std::ranges::max(experiment.comparisons, {}, &ContextComparison::tablespaces).tablespaces;
    QStringList notes;
    for (const ContextComparison& row : experiment.comparisons) {
        if (row.tablespaces == most) {
            notes << fill(row.disks == 1 ? Tr::tr("Predicted: with %1 tablespaces on one disk, separate contexts gain "
                                                  "%2 (from %3 to %4).")
                                         : Tr::tr("Predicted: with %1 tablespaces on a disk each, separate contexts "
                                                  "gain %2 (from %3 to %4)."),
                          most, percentText(row.gain.value), percentText(row.gain.low), percentText(row.gain.high));
        }
    }

    if (experiment.fits.size() == 1) {
        return notes;
    }

    const auto [best, worst] = std::ranges::minmax(experiment.fits, {}, &ConstantsTried::error);
    return notes << fill(Tr::tr("The range covers %1 fits, with other data sizes and transfer times, which miss the "
                                "measurements by %2 to %3. It is not a confidence interval."),
                         experiment.fits.size(), percentText(best.error), percentText(worst.error));
}

} // namespace benchscope
