#pragma once

#include "core/data/result.h"
#include "core/data/task.h"

#include <QCommandLineParser>

namespace benchscope {

enum class ExitStatus { Done = 0, Failed = 1, BadInput = 2, Interrupted = 130 };

/// One subcommand. `main` parses its options, prints its help, and turns its error into a sentence and a status.
struct Command {
    QString name;
    /// What follows the name in a usage line: "PATH... --into STUDY".
    QString synopsis;
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    /// It paints charts, and so needs fonts and an offscreen platform.
    bool draws = false;
    /// The task reports to standard error, and stops on Ctrl-C.
    std::function<Result<ExitStatus>(const QCommandLineParser&, const Task&)> run;
};

[[nodiscard]] Command runCommand();
[[nodiscard]] Command importCommand();
[[nodiscard]] Command editCommand();
[[nodiscard]] Command showCommand();
[[nodiscard]] Command fitCommand();
[[nodiscard]] Command compareCommand();
[[nodiscard]] Command whyCommand();
[[nodiscard]] Command historyCommand();
[[nodiscard]] Command modelRouteCommand();
[[nodiscard]] Command modelPruneCommand();
[[nodiscard]] Command modelSpreadCommand();
[[nodiscard]] Command modelLocksCommand();
[[nodiscard]] Command modelLatencyCommand();
[[nodiscard]] Command modelWritebackCommand();
[[nodiscard]] Command modelDisksCommand();
[[nodiscard]] Command exportCommand();

/// Every subcommand, in the order of `--help`.
[[nodiscard]] std::vector<Command> allCommands();

/// Opens the window on the paths in `argv`, and returns when it is closed.
[[nodiscard]] Result<ExitStatus> openWindow(int& argc, char** argv);

[[nodiscard]] QString programHelp();
[[nodiscard]] QString commandHelp(const Command& command);

} // namespace benchscope
