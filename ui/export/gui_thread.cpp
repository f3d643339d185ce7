#include "ui/export/gui_thread.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThread>

namespace benchscope {

Result<void> onGuiThread(const Task& task, const std::function<void()>& work) {
    const auto over = std::make_shared<QSemaphore>();
    const auto attempt = [over, stop = task.stop, &work] {
        if (!stop.stop_requested()) {
            work();
        }
        over->release();
    };
    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        attempt();
    } else {
        const std::stop_callback giveUp(task.stop, [over] { over->release(); });
        QMetaObject::invokeMethod(QCoreApplication::instance(), attempt, Qt::QueuedConnection);
        over->acquire();
    }
    return task.stop.stop_requested() ? cancelled() : Result<void>();
}

} // namespace benchscope
