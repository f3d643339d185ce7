#include "app/import_command.h"

#include "app/console.h"
#include "app/input_options.h"
#include "core/data/text.h"

namespace benchscope {
namespace {

Result<ExitStatus> importIntoStudy(const QCommandLineParser& arguments, const Task& task) {
    const QString path = arguments.value("into");
    if (path.isEmpty()) {
        return badInput(Tr::tr("name the study to store the runs in, with --into STUDY"));
    }
    const auto runs = readRuns(arguments.positionalArguments(), arguments, task, Study::Detail::Load);
    if (!runs) {
        return failure(runs);
    }
    if (task.stop.stop_requested()) {
        return cancelled();
    }
    const auto ids = Study::open(path, Study::Access::Write).and_then([&](Study study) { return study.add(*runs); });
    if (!ids) {
        return failure(ids);
    }
    const auto added = static_cast<double>(ids->size());
    const auto held = static_cast<double>(runs->size()) - added;
    const Printout printout{.json = {{"study", path}, {"added", added}, {"already_stored", held}},
                            .table = {{"study", "added", "already_stored"}, {{path, added, held}}}};
    return print(printout, *chosenFormat(arguments)).map([] { return ExitStatus::Done; });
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
