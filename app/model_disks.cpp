#include "app/commands.h"
#include "app/model_calibration.h"
#include "core/data/text.h"
#include "core/models/writeback_text.h"

#include <QJsonArray>

namespace benchscope {
namespace {

constexpr std::size_t mostCounts = 16;

QJsonObject rangeJson(const Prediction& prediction, Basis basis) {
    return {
        {"value", prediction.value}, {"low", prediction.low}, {"high", prediction.high}, {"basis", basisKey(basis)}};
}

Printout experimentPrintout(const DiskExperiment& experiment, const Calibration& calibration) {
    Printout printout{.table = {.headings = {"tablespaces", "disks", "shared_tps", "separate_tps", "gain", "low",
                                             "high", "basis", "origin"}},
                      .remarks = experimentNotes(experiment) << basisNotes() << calibrationNotes(calibration)};
    QJsonArray comparisons;
    for (const ContextComparison& row : experiment.comparisons) {
        comparisons << QJsonObject{{"tablespaces", row.tablespaces},
                                   {"disks", row.disks},
                                   {"shared_tps", rangeJson(row.sharedTps, row.sharedBasis)},
                                   {"separate_tps", rangeJson(row.separateTps, Basis::Predicted)},
                                   {"gain", rangeJson(row.gain, Basis::Predicted)}};
        printout.table.rows.push_back({static_cast<double>(row.tablespaces), static_cast<double>(row.disks),
                                       roundedCell(row.sharedTps.value), roundedCell(row.separateTps.value),
                                       percentCell(row.gain.value), percentCell(row.gain.low),
                                       percentCell(row.gain.high),
                                       row.sharedBasis == Basis::Fitted ? "shared fitted" : basisKey(Basis::Predicted),
                                       originKey(Origin::Modelled)});
    }

    QJsonArray fits;
    for (const ConstantsTried& fit : experiment.fits) {
        fits << QJsonObject{{"constants", toJson(fit.constants)}, {"error", fit.error}};
    }

    printout.json = {{"origin", originKey(Origin::Modelled)},
                     {"comparisons", comparisons},
                     {"fits", fits},
                     {"calibration", toJson(calibration)}};
    return printout;
}

Result<Printout> disks(const QCommandLineParser& arguments, const Task& task) {
    std::vector<int> counts(usualTablespaceCounts.begin(), usualTablespaceCounts.end());
    int flushAfter = defaultFlushAfter;
    OptionReader options(arguments);
    options.read("tablespaces", counts);
    options.read("flush-after", flushAfter);
    if (counts.size() > mostCounts) {
        return badInput(fill(Tr::tr("--tablespaces takes at most %1 counts"), mostCounts));
    }
    const QStringList paths = arguments.values("calibrate") + arguments.positionalArguments();
    TRY(options.outcome());

    const Calibration calibration =
        TRY(calibrateOn(paths.isEmpty() ? QStringList{"reference:tablespaces"} : paths, arguments, task));
    const DiskExperiment experiment = TRY(runDiskExperiment(calibration, counts, flushAfter, task));
    return experimentPrintout(experiment, calibration);
}

} // namespace

Command modelDisksCommand() {
    QList<QCommandLineOption> options = writebackModelOptions();
    // The experiment fits these again for each assumption, so they cannot be chosen.
    for (const WritebackConstant& constant : writebackConstants()) {
        options.removeIf([&](const QCommandLineOption& option) {
            return constant.fitted && option.names().contains(constant.option());
        });
    }

    options.prepend({"tablespaces", Tr::tr("The counts to try; by default 2,4,8,16."), "N,..."});
    return {.name = "model disks",
            .synopsis = "[--tablespaces N,...] [--calibrate PATH]",
            .summary = Tr::tr("Predict what separate flush contexts gain with N tablespaces on one disk and on N."),
            .example = "benchscope model disks --tablespaces 16",
            .options = options,
            .run = printing(disks)};
}

} // namespace benchscope
