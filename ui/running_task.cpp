#include "ui/running_task.h"

#include "core/report/progress_line.h"

#include <QCoreApplication>

namespace benchscope {

namespace {

struct Pools {
    Pools() {
        views->setMaxThreadCount(2);
        slow->setMaxThreadCount(6);
        // Work that was told to stop may still be painting, which needs the whole application.
        qAddPostRoutine([] {
            viewThreads()->waitForDone();
            slowThreads()->waitForDone();
        });
    }

    QThreadPool* views = new QThreadPool(QCoreApplication::instance());
    QThreadPool* slow = new QThreadPool(QCoreApplication::instance());
};

const Pools& pools() {
    static const Pools made;
    return made;
}

} // namespace

QThreadPool* viewThreads() {
    return pools().views;
}

QThreadPool* slowThreads() {
    return pools().slow;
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
