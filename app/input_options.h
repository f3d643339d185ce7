#pragma once

#include "core/analysis/comparison.h"
#include "core/data/task.h"
#include "core/import/importer.h"
#include "core/inputs/selection.h"
#include "core/store/study.h"

#include <QCommandLineParser>

namespace benchscope {

/// `--by`, `--baseline` and `--x`, which correct the roles of the factors.
[[nodiscard]] QList<QCommandLineOption> roleOptions();
[[nodiscard]] Result<Roles> chosenRoles(const QCommandLineParser& arguments);

[[nodiscard]] QCommandLineOption whereOption();
[[nodiscard]] QCommandLineOption betterOption();
/// `roles`, with what `--where`, `--drop` and `--better` say.
[[nodiscard]] Result<Selection> chosenSelection(const QCommandLineParser& arguments, const Roles& roles);

/// `--set`, `--layout`, `--where` and the other options of every command that reads inputs.
[[nodiscard]] QList<QCommandLineOption> inputOptions();
[[nodiscard]] Result<ImportOptions> importOptions(const QCommandLineParser& arguments);

enum class Damage { Refuse, Recover };

/// Reads `paths` under those options, and names on standard error what was left out, lost or doubtful.
[[nodiscard]] Result<Imported> readAll(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                                       Study::Detail detail, const Roles& roles = {}, Damage damage = Damage::Refuse);
/// Its two halves, for a command whose answer has to come first.
[[nodiscard]] Result<Imported> readQuietly(const QStringList& paths, const QCommandLineParser& arguments,
                                           const Task& task, Study::Detail detail, const Roles& roles = {},
                                           Damage damage = Damage::Refuse);
void printDoubts(const Imported& imported);
/// `readAll`, for the runs alone and without their detail.
[[nodiscard]] Result<Runs> readRuns(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                                    const Roles& roles = {});

/// Of an option that may be repeated, and whose values commas separate.
[[nodiscard]] QStringList listedValues(const QCommandLineParser& arguments, const QString& name);

/// Refuses a second use of an option, where the first would be dropped in silence.
[[nodiscard]] Result<void> checkGivenOnce(const QCommandLineParser& arguments, const QStringList& names);

/// The value of a numeric option, or nothing if it was not given.
[[nodiscard]] Result<std::optional<double>> numberOption(const QCommandLineParser& arguments, const QString& name);

/// The seconds of an option that takes a time within a run, or nothing if it was not given.
[[nodiscard]] Result<std::optional<double>> timeOption(const QCommandLineParser& arguments, const QString& name);

/// The time of `--budget`, or nothing if it was not given.
[[nodiscard]] Result<std::optional<double>> chosenBudgetMs(const QCommandLineParser& arguments);

/// Those of `--fail-on`.
[[nodiscard]] Result<std::vector<Verdict>> failingVerdicts(const QCommandLineParser& arguments);

/// `--stall-tps`, for the commands that count stalls.
[[nodiscard]] QCommandLineOption stallOption();
[[nodiscard]] Result<std::optional<double>> chosenStallTps(const QCommandLineParser& arguments);

} // namespace benchscope
