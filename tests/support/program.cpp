#include "tests/support/program.h"

#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QProcess>

namespace benchscope::test {

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QProcessEnvironment headlessEnvironment() {
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    return environment;
}

Outcome runProgram(const QStringList& arguments, const QByteArray& input, const QProcessEnvironment& environment) {
    constexpr int timeoutMs = 280'000;
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(timeoutMs) && process.exitStatus() == QProcess::NormalExit;
    return {.status = ended ? process.exitCode() : -1,
            .out = QString::fromUtf8(process.readAllStandardOutput()),
            .err = QString::fromUtf8(process.readAllStandardError())};
}

QJsonObject ownParams(const QJsonValue& run) {
    QJsonObject params = run["params"].toObject();
    for (const QJsonValue key : run["derived_params"].toArray()) {
        params.remove(key.toString());
    }
    return params;
}

} // namespace benchscope::test
