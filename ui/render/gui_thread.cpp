#include "ui/render/gui_thread.h"

#include <QCoreApplication>
#include <QThread>

#include <condition_variable>

namespace benchscope {
namespace {

struct Turn {
    std::mutex mutex;
    std::condition_variable_any ended;
    bool isOver = false;
};

} // namespace

void onGuiThread(const std::stop_token& stop, const std::function<void()>& work) {
    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        work();
        return;
    }

    const auto turn = std::make_shared<Turn>();
    const auto attempt = [turn, stop, &work] {
        const std::scoped_lock lock(turn->mutex);
        if (!stop.stop_requested()) {
            work();
        }
        turn->isOver = true;
        turn->ended.notify_one();
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), attempt, Qt::QueuedConnection);

    std::unique_lock lock(turn->mutex);
    turn->ended.wait(lock, stop, [&] { return turn->isOver; });
}

} // namespace benchscope
