#pragma once

#include "app/model_options.h"
#include "core/models/calibration.h"

namespace benchscope {

/// `--calibrate`, `--flush-after`, `--seed`, an option for each constant, and those that reading inputs needs.
[[nodiscard]] QList<QCommandLineOption> writebackModelOptions();

/// `model` with the constants and the seed that the options give.
[[nodiscard]] Result<WritebackModel> withOptions(const WritebackModel& model, const QCommandLineParser& arguments);

/// Calibrates on the runs in `paths`, under the assumed constants that the options give.
[[nodiscard]] Result<Calibration> calibrateOn(const QStringList& paths, const QCommandLineParser& arguments,
                                              const Task& task);

[[nodiscard]] QJsonObject toJson(const WritebackConstants& constants);
[[nodiscard]] QJsonObject toJson(const Calibration& calibration);

} // namespace benchscope
