#pragma once

#include "core/data/task.h"
#include "core/import/importer.h"
#include "core/store/study.h"

#include <QCommandLineParser>

namespace benchscope {

/// `--set`, `--merge` and `--column`, for every command that reads inputs.
[[nodiscard]] QList<QCommandLineOption> inputOptions();

enum class Damage { Refuse, Recover };

/// Reads `paths` under those options, and names on standard error what was skipped, lost or doubtful.
[[nodiscard]] Result<Imported> readAll(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                                       Study::Detail detail, Damage damage = Damage::Refuse);
/// The same, for the runs alone and without their detail.
[[nodiscard]] Result<Runs> readRuns(const QStringList& paths, const QCommandLineParser& arguments, const Task& task);

/// Refuses a second use of an option, where the first would be dropped in silence.
[[nodiscard]] Result<void> checkGivenOnce(const QCommandLineParser& arguments, const QStringList& names);

/// The value of a numeric option, or nothing if it was not given.
[[nodiscard]] Result<std::optional<double>> numberOption(const QCommandLineParser& arguments, const QString& name);

} // namespace benchscope
