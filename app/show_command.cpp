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
    const Imported imported =
        TRY(readQuietly(arguments.positionalArguments(), arguments, task, Study::Detail::Skip, roles));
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
