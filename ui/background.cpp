#include "ui/background.h"

namespace benchscope {

Background::Background(QObject* parent) : QObject(parent) {
    m_thread.setMaxThreadCount(1);
    // Child processes that are tied to the thread which started them must not lose it between two pieces of work.
    m_thread.setExpiryTimeout(-1);
}

Background::~Background() {
    cancel();
    m_thread.waitForDone();
}

void Background::cancel() {
    m_stop.request_stop();
    m_stop = {};
}

void Background::abandon() {
    cancel();
    m_firstWanted = m_started;
}

void Background::enqueue(std::function<std::function<void()>(const Task&)> step) {
    const quint64 number = m_started++;
    const auto post = [this](auto call) { QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection); };
    const Task task{m_stop.get_token(),
                    [this, post](const Progress& progress) { post([this, progress] { emit progressed(progress); }); }};
    m_thread.start([this, post, number, task, step = std::move(step)] {
        post([this, number, deliver = number >= m_firstWanted ? step(task) : nullptr] {
            ++m_finished;
            if (!isBusy()) {
                emit busyChanged(false);
            }
            if (number >= m_firstWanted) {
                deliver();
            }
        });
    });

    if (m_started == m_finished + 1) {
        emit busyChanged(true);
    }
}

} // namespace benchscope
