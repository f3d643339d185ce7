#pragma once

#include "core/data/run.h"
#include "core/store/database.h"

// How runs and their experiments lie in a study's tables. The caller holds the transaction.
namespace benchscope {

/// The texts of a study's experiments, by their digests.
using ExperimentTexts = std::map<QString, QString>;

[[nodiscard]] Result<ExperimentTexts> loadExperimentTexts(const Database& database);

/// If the study has the experiment already, replacing it makes it the newest.
enum class OnConflict { Replace, Ignore };
[[nodiscard]] Result<void> insertExperiment(const Database& database, const QString& name, const QString& text,
                                            OnConflict onConflict);

/// All runs as they were stored, or only that of `id`. Those whose experiment is not among `texts` get none.
[[nodiscard]] Result<Runs> loadRuns(const Database& database, const ExperimentTexts& texts,
                                    std::optional<qint64> id = {});

/// With their attachments. `runs` rise by id.
[[nodiscard]] Result<void> loadDetails(const Database& database, Runs& runs, std::optional<qint64> id = {});

/// Never that of a removed run, which may yet be restored.
[[nodiscard]] Result<qint64> nextRunId(const Database& database);

/// With its detail and its experiment, and without its derived parameters.
[[nodiscard]] Result<void> insertRun(const Database& database, qint64 id, const Run& run, const QString& fingerprint);

/// All but its fingerprint and its detail.
[[nodiscard]] Result<void> updateRun(const Database& database, const Run& run);

/// An experiment goes with the last of its runs.
[[nodiscard]] Result<void> deleteRuns(const Database& database, std::span<const qint64> ids);

} // namespace benchscope
