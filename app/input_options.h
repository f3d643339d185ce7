#pragma once

#include "core/data/task.h"
#include "core/store/study.h"

#include <QCommandLineParser>

namespace benchscope {

/// `--set`, `--merge` and `--column`, for every command that reads inputs.
[[nodiscard]] QList<QCommandLineOption> inputOptions();

/// Reads `paths` under those options, and names on standard error what was skipped or doubtful.
[[nodiscard]] Result<Runs> readRuns(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                                    Study::Detail detail = Study::Detail::Skip);

/// The value of a numeric option, or nothing if it was not given.
[[nodiscard]] Result<std::optional<double>> numberOption(const QCommandLineParser& arguments, const QString& name);

} // namespace benchscope
