#pragma once

#include "core/data/task.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace benchscope {

/// Does work on a thread of its own, one piece after another, and hands the results to the window's thread.
/// Destroying it stops the work and waits for it, so declare it after the members that the work uses.
class Background : public QObject {
    Q_OBJECT
public:
    explicit Background(QObject* parent = nullptr);
    ~Background() override;

    /// Calls `work(task)` after all that was started before, then `done(result)` on this object's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](const Task& task) -> std::function<void()> {
            auto result = std::make_shared<std::invoke_result_t<Work, const Task&>>(work(task));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// The same, in place of the earlier work, whose results are dropped.
    template <typename Work, typename Done>
    void restart(Work work, Done done) {
        abandon();
        start(std::move(work), std::move(done));
    }

    /// Asks all work so far to stop; its `done` is still called.
    void cancel();
    /// The same, but its `done` is not.
    void abandon();
    [[nodiscard]] bool isBusy() const { return m_finished < m_started; }

signals:
    void progressed(const benchscope::Progress& progress);
    void busyChanged(bool busy);

private:
    void enqueue(std::function<std::function<void()>(const Task&)> step);

    QThreadPool m_thread;
    std::stop_source m_stop;
    quint64 m_started = 0;
    quint64 m_finished = 0;
    std::atomic<quint64> m_firstWanted = 0;
};

} // namespace benchscope
