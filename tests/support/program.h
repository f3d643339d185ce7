#pragma once

#include <QJsonObject>
#include <QProcessEnvironment>
#include <QStringList>

namespace benchscope::test {

struct Outcome {
    /// -1 after a crash or a time-out.
    int status = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const;
};

/// The tests' environment with no display, as on a benchmark host.
[[nodiscard]] QProcessEnvironment headlessEnvironment();

/// Runs the built program to its end.
Outcome runProgram(const QStringList& arguments, const QByteArray& input = {},
                   const QProcessEnvironment& environment = headlessEnvironment());

/// The parameters of a run in JSON, without those that were derived from the runs beside it.
[[nodiscard]] QJsonObject ownParams(const QJsonValue& run);

} // namespace benchscope::test
