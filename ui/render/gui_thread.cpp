#include "ui/render/gui_thread.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThread>

namespace benchscope {

void onGuiThread(const std::stop_token& stop, const std::function<void()>& work) {
    const auto over = std::make_shared<QSemaphore>();
    const auto attempt = [over, stop, &work] {
        if (!stop.stop_requested()) {
            work();
        }
        over->release();
    };

    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        attempt();
    } else {
        const std::stop_callback giveUp(stop, [over] { over->release(); });
        QMetaObject::invokeMethod(QCoreApplication::instance(), attempt, Qt::QueuedConnection);
        over->acquire();
    }
}

} // namespace benchscope
