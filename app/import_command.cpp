#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "core/data/text.h"
#include "core/report/run_report.h"

#include <QJsonArray>

namespace benchscope {
namespace {

Result<ExitStatus> importIntoStudy(const QCommandLineParser& arguments, const Task& task) {
    const QString path = arguments.value("into");
    if (path.isEmpty()) {
        return badInput(Tr::tr("name the study to store the runs in, with --into STUDY"));
    }
    const Imported imported =
        TRY(readAll(arguments.positionalArguments(), arguments, task, Study::Detail::Load, {}, Damage::Recover));
    if (task.stop.stop_requested()) {
        return cancelled();
    }
    Study study = TRY(Study::open(path, Study::Access::Write));
    const std::vector<qint64> ids = TRY(study.add(imported.runs));

    const auto added = static_cast<double>(ids.size());
    const auto held = static_cast<double>(imported.runs.size()) - added;
    Printout printout{.json = {{"study", path}, {"added", added}, {"already_stored", held}},
                      .table = {{"study", "added", "already_stored"}, {{path, added, held}}}};
    printout.json["left_out"] = leftOutJson(imported.leftOut);
    if (!imported.losses.isEmpty()) {
        printout.json["lost"] = QJsonArray::fromStringList(imported.losses);
    }
    TRY(print(printout, *chosenFormat(arguments)));
    return ExitStatus::Done;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .synopsis = "PATH... --into STUDY",
            .summary = Tr::tr("Store the runs of the inputs in a study, creating it if need be."),
            .example = "benchscope import logs/ --set variant=patched --into review.benchscope",
            .options = QList<QCommandLineOption>{{"into", Tr::tr("The study file."), "STUDY"}, formatOption()} +
                       inputOptions(),
            .run = importIntoStudy};
}

} // namespace benchscope
