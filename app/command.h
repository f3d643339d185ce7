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

} // namespace benchscope
