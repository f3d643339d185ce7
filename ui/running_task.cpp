#include "ui/running_task.h"

#include "core/report/progress_line.h"

#include <QCoreApplication>

namespace benchscope {

QThreadPool* slowThreads() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(6);
        return made;
    }();
    return pool;
}

RunningTask::~RunningTask() {
    stop();
    cancel();
}

Task RunningTask::taskOf(std::stop_token stop, std::function<void(int, const QString&)> setProgress) {
    auto report = [setProgress = std::move(setProgress), value = 0](const Progress& progress) mutable {
        // A promise passes on only a value that has risen, and the text may change where the fraction does not.
        value = std::max(value + 1, static_cast<int>(progress.fraction.value_or(0) * progressSteps));
        setProgress(value, progressLine(progress));
    };
    return {std::move(stop), std::move(report)};
}

} // namespace benchscope
