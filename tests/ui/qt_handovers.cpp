// Debian's Qt is not instrumented, so ThreadSanitizer cannot see the locks by which it hands work to another thread.
// The linker sends our calls through these functions, which tell it of each hand-over and of nothing else.
#include <QCoreApplication>
#include <QThreadPool>

void acquire(void* token) asm("__tsan_acquire");
void release(void* token) asm("__tsan_release");

void realStart(QThreadPool*, QRunnable*, int) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void startVisibly(QThreadPool* pool, QRunnable* work, int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
bool realWait(QThreadPool*, int) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool waitVisibly(QThreadPool* pool, int timeoutMs) asm("__wrap__ZN11QThreadPool11waitForDoneEi");
bool realInvoke(QObject*, void*, Qt::ConnectionType, void*) asm(
    "__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool invokeVisibly(QObject* receiver, void* call, Qt::ConnectionType type, void* result) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

namespace {

/// It is not instrumented itself, since it is read before the hand-over is known.
class HandedOver final : public QRunnable {
public:
    [[gnu::no_sanitize_thread]] HandedOver(QThreadPool* pool, QRunnable* work) : m_pool(pool), m_work(work) {}

    [[gnu::no_sanitize_thread]] void run() override {
        acquire(this);
        m_work->run();
        delete m_work;
        release(m_pool);
    }

private:
    QThreadPool* m_pool;
    QRunnable* m_work;
};

/// Sees each queued call before its receiver does.
bool noteArrival(void** arguments) {
    if (static_cast<const QEvent*>(arguments[1])->type() == QEvent::MetaCall) {
        acquire(arguments[0]);
    }
    return false;
}

[[maybe_unused]] const bool isNoting = QInternal::registerCallback(QInternal::EventNotifyCallback, noteArrival);

} // namespace

void startVisibly(QThreadPool* pool, QRunnable* work, int priority) {
    auto* handedOver = new HandedOver(pool, work);
    release(handedOver);
    realStart(pool, handedOver, priority);
}

bool waitVisibly(QThreadPool* pool, int timeoutMs) {
    const bool isDone = realWait(pool, timeoutMs);
    acquire(pool);
    return isDone;
}

bool invokeVisibly(QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    release(receiver);
    return realInvoke(receiver, call, type, result);
}
