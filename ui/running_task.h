#pragma once

#include "core/data/task.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <memory>

namespace benchscope {

/// In place of Qt's global pool, for which the window's thread waits whenever it paints something large.
[[nodiscard]] QThreadPool* viewThreads();
/// For work that takes long or waits for a program, and would keep a thread from the views.
[[nodiscard]] QThreadPool* slowThreads();

/// Watches the future of work that takes a `Task`. Deleting it stops the work and drops its result without waiting,
/// so the work must hold copies of all that it needs.
class RunningTask : public QFutureWatcher<void> {
    Q_OBJECT
public:
    /// The progress value of the whole work. The progress text is a line for a status bar.
    static constexpr int progressSteps = 1'000'000;

    /// Calls `work(task)` in the pool, and then `done(result)` on this thread.
    template <typename Work, typename Done>
    RunningTask(Work work, Done done, QThreadPool* pool = viewThreads()) {
        using Value = std::invoke_result_t<Work, const Task&>;
        const auto run = [work = std::move(work), stop = m_stop.get_token()](QPromise<Value>& promise) {
            promise.addResult(work(
                taskOf(stop, [&](int value, const QString& text) { promise.setProgressValueAndText(value, text); })));
        };

        QFuture<Value> future = QtConcurrent::run(pool, run);
        auto deliver = [this, future, done = std::move(done)]() mutable {
            m_isDue = false;
            done(future.takeResult());
        };
        // Taking the result resets the future, which in Qt 6.4 may then finish a second time.
        connect(this, &RunningTask::finished, this, std::move(deliver), Qt::SingleShotConnection);
        setFuture(QFuture<void>(future));
    }

    ~RunningTask() override;

    /// Asks the work to stop. `done` is still called.
    void stop() { m_stop.request_stop(); }
    /// Whether `done` is still to be called.
    [[nodiscard]] bool isDue() const { return m_isDue; }

private:
    [[nodiscard]] static Task taskOf(std::stop_token stop, std::function<void(int, const QString&)> setProgress);

    std::stop_source m_stop;
    bool m_isDue = true;
};

/// Work of which only the latest is wanted: assigning the next drops the one before.
using LatestTask = std::unique_ptr<RunningTask>;

template <typename... Arguments>
[[nodiscard]] LatestTask startTask(Arguments&&... arguments) {
    return std::make_unique<RunningTask>(std::forward<Arguments>(arguments)...);
}

} // namespace benchscope
