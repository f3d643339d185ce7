#pragma once

#include "core/data/run.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchscope {

[[nodiscard]] QJsonObject toJson(const Params& params);
[[nodiscard]] QJsonObject toJson(const TpsSummary& summary);
[[nodiscard]] QJsonArray toJson(const Track& track);
[[nodiscard]] QJsonObject toJson(const ScriptFigures& script);

/// One item of `{"runs": [...]}`: everything but the id, the experiment and the detail.
[[nodiscard]] QJsonObject toJson(const Run& run);

/// It is the same for the same figures and parameters, whatever it or its files are called.
[[nodiscard]] QString fingerprint(const Run& run);

/// The reverse of `toJson`, without derived parameters. Unknown keys are passed over; a known key of the wrong type is
/// an error that names it.
[[nodiscard]] Result<Run> runFromJson(const QJsonObject& object);

} // namespace benchscope
