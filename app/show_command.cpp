#include "app/commands.h"
#include "app/input_options.h"
#include "app/run_output.h"
#include "core/data/text.h"

#include <QScopeGuard>

namespace benchscope {
namespace {

Result<ExitStatus> show(const QCommandLineParser& arguments, const Task& task) {
    const std::optional<double> stallTps = TRY(chosenStallTps(arguments));
    const Roles roles = TRY(chosenRoles(arguments));
    // JSON has the lanes of every run, and one pass over a study is quicker than a look for each.
    const auto detail = *chosenFormat(arguments) == Format::Json ? Study::Detail::Load : Study::Detail::Skip;
    const Imported imported = TRY(readQuietly(arguments.positionalArguments(), arguments, task, detail, roles));
    const auto afterwards = qScopeGuard([&] { printDoubts(imported); });
    if (!roles.baseline.isEmpty()) {
        TRY(checkDeclaredBaseline(imported.runs));
    }

    TRY(printRuns(imported.runs, arguments, stallTps, imported.leftOut));
    return ExitStatus::Done;
}

} // namespace

Command showCommand() {
    return {.name = "show",
            .synopsis = "PATH...",
            .summary = Tr::tr("Say what the runs answer, with a row for each point."),
            .example = "benchscope show reference:clients --format json",
            .options = QList{formatOption(), runsOption(), stallOption()} + roleOptions() + inputOptions(),
            .run = show};
}

} // namespace benchscope
