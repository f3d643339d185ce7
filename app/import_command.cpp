#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "core/data/text.h"
#include "core/inputs/study_import.h"
#include "core/report/run_report.h"
#include "core/wording/left_out_text.h"

#include <QJsonArray>

namespace benchscope {
namespace {

void printRemarks(const ImportOutcome& outcome) {
    printDoubts({.runs = outcome.warned, .leftOut = outcome.leftOut});
    for (const QString& file : outcome.waiting) {
        printNotice(waitingText(file));
    }
}

Result<ExitStatus> storeInputs(const QCommandLineParser& arguments, const Task& task) {
    const QString path = arguments.value("into");
    if (path.isEmpty()) {
        return badInput(Tr::tr("name the study to store the runs in, with --into STUDY"));
    }
    Imported imported =
        TRY(readQuietly(arguments.positionalArguments(), arguments, task, Study::Detail::Load, {}, Damage::Recover));
    printDoubts({.leftOut = imported.leftOut, .proposedLayout = imported.proposedLayout, .losses = imported.losses});
    if (task.stop.stop_requested()) {
        return cancelled();
    }

    const ImportOptions options = TRY(importOptions(arguments));
    std::vector<Error> leftOut = imported.leftOut;
    const QStringList losses = imported.losses;
    Study study = TRY(Study::open(path, Study::Access::Write));
    const ImportOutcome outcome = TRY(importIntoStudy(study, std::move(imported), options));
    printRemarks(outcome);

    const auto added = static_cast<double>(outcome.added.size());
    const auto joined = static_cast<double>(outcome.joined.size());
    const auto held = static_cast<double>(outcome.held);
    Printout printout{.json = {{"study", path}, {"added", added}, {"already_stored", held}, {"joined", joined}},
                      .table = {{"study", "added", "already_stored", "joined"}, {{path, added, held, joined}}}};
    if (!outcome.waiting.isEmpty()) {
        printout.json["waiting"] = QJsonArray::fromStringList(outcome.waiting);
    }
    std::ranges::copy(outcome.leftOut, std::back_inserter(leftOut));
    printout.json["left_out"] = leftOutJson(leftOut);
    if (!losses.isEmpty()) {
        printout.json["lost"] = QJsonArray::fromStringList(losses);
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
            .run = storeInputs};
}

} // namespace benchscope
