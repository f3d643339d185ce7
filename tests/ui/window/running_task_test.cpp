#include "tests/support/registry.h"
#include "ui/views/view.h"

#include <QTemporaryDir>
#include <QTest>

namespace running_task_test {

using namespace benchscope;

namespace {

struct Counts {
    std::atomic<int> started = 0;
    std::atomic<int> stopped = 0;
    int shown = 0;
};

/// Its work ends only when it is asked to.
class EndlessView : public View {
public:
    using View::View;

    const std::shared_ptr<Counts> counts = std::make_shared<Counts>();

private:
    LatestTask refresh(const Snapshot& /*snapshot*/) override {
        const auto work = [shared = counts](const Task& task) {
            ++shared->started;
            while (!task.stop.stop_requested()) {
                QThread::msleep(1);
            }
            return ++shared->stopped;
        };
        return startTask(work, [this](int) { ++counts->shown; });
    }
};

} // namespace

class RunningTaskTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().toUtf8()); }

    void aViewDropsWorkThatIsNoLongerWanted() {
        StudyDocument study;
        EndlessView view(study);
        view.show();
        QTRY_COMPARE(view.counts->started.load(), 1);
        study.setFilter("newer");
        QTRY_COMPARE(view.counts->started.load(), 2);
        view.hide();
        QTRY_COMPARE(view.counts->stopped.load(), 2);

        view.show();
        QTRY_COMPARE(view.counts->started.load(), 3);
        QCOMPARE(view.counts->shown, 0);
    }

    void changesThatAreStillQueuedAreWrittenAtTheEnd() {
        auto study = std::make_unique<StudyDocument>();
        const QString path = study->snapshot().path;
        for (int number = 1; number <= 20; ++number) {
            study->add({{.tps = number}});
        }
        study.reset();
        QCOMPARE(Study::open(path, Study::Access::Read)->runs(Study::Detail::Skip)->size(), 20);
    }
};

} // namespace running_task_test

REGISTER_TEST(running_task_test, RunningTaskTest)
#include "running_task_test.moc"
