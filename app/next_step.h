#pragma once

#include "core/data/run.h"

#include <QCommandLineParser>

namespace benchscope {

/// The command that helps most after a `run` with these arguments, and what it is for. `study` may be empty.
[[nodiscard]] QString nextStep(const Runs& runs, const QCommandLineParser& arguments, const QString& study);

} // namespace benchscope
