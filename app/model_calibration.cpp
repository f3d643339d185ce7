#include "app/model_calibration.h"

#include "app/input_options.h"
#include "app/run_output.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/wording/cut_text.h"

namespace benchscope {

QList<QCommandLineOption> writebackModelOptions() {
    QList<QCommandLineOption> options{
        {"flush-after", Tr::tr("checkpoint_flush_after in pages, from 0 to 256; by default 32."), "F"},
        {"calibrate", Tr::tr("Fit the constants to these runs, or to reference:tablespaces."), "PATH"},
        {"seed", Tr::tr("Another random draw; by default 1."), "N"}};
    for (const WritebackConstant& constant : writebackConstants()) {
        const QString byDefault = exactNumber(WritebackConstants().*constant.field);
        options.append({constant.option(), fill(Tr::tr("%1; by default %2."), constant.label, byDefault), "NUMBER"});
    }
    return options << formatOption() << inputOptions();
}

Result<WritebackModel> withOptions(const WritebackModel& model, const QCommandLineParser& arguments) {
    OptionReader options(arguments);
    WritebackConstants constants = model.constants;
    for (const WritebackConstant& constant : writebackConstants()) {
        options.read(constant.option(), constants.*constant.field);
    }

    int seed = 1;
    options.read("seed", seed);
    WritebackModel changed = model.with(constants);
    changed.seed = static_cast<quint64>(seed);
    TRY(options.outcome());
    return changed;
}

Result<Calibration> calibrateOn(const QStringList& paths, const QCommandLineParser& arguments, const Task& task) {
    const Runs runs = TRY(readRuns(paths, arguments, task));
    const CalibrationTargets targets = TRY(calibrationTargets(refsOf(runs)));

    // Tablespaces that share a disk are what the model is fitted to.
    printValidityWarnings(targets.runs, codeOf(Reason::SharedDevice));
    if (const QString part = cutSentence(refsOf(runs)); !part.isEmpty()) {
        printNotice(part);
    }
    if (targets.runsLeftOut > 0) {
        printNotice(fill(Tr::tr("warning: runs left out, as they have another load or too few checkpoints: %1"),
                         targets.runsLeftOut));
    }

    const WritebackModel assumed = TRY(withOptions(targets.assumedModel(), arguments));
    return calibrate(targets.cases, assumed, task);
}

QJsonObject toJson(const WritebackConstants& constants) {
    QJsonObject json;
    for (const WritebackConstant& constant : writebackConstants()) {
        json[constant.key] = constants.*constant.field;
    }
    return json;
}

QJsonObject toJson(const Calibration& calibration) {
    QJsonArray cases;
    for (const CalibratedCase& one : calibration.cases) {
        const CalibrationTarget& target = one.target;
        cases << QJsonObject{{"tablespaces", target.setup.tablespaces},
                             {"disks", target.setup.disks},
                             {"flush_after", target.setup.flushAfter},
                             {originKey(target.origin), toJson(target.measured)},
                             {basisKey(calibration.basis()), toJson(one.modelled)},
                             {"mean_error", one.meanError()}};
    }

    QJsonObject json{{"error", calibration.error}, {"worst_error", calibration.worstError}, {"cases", cases}};
    if (calibration.stallFactorWithoutSync) {
        json["stall_factor_without_sync"] = *calibration.stallFactorWithoutSync;
    }
    if (calibration.stallFactorWithSync) {
        json["stall_factor_with_sync"] = *calibration.stallFactorWithSync;
    }
    return json;
}

} // namespace benchscope
