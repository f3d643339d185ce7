#include "core/platform/interrupt.h"

#include <semaphore.h>

#include <csignal>
#include <thread>

namespace benchscope {
namespace {

sem_t interrupts;

void awaitInterrupt() {
    while (sem_wait(&interrupts) != 0) {
    }
}

} // namespace

std::stop_token stopOnInterrupt(int exitStatus) {
    sem_init(&interrupts, 0, 0);

    // Stop callbacks may do anything, so they run on a thread and not in the handler.
    const std::stop_source source;
    std::thread([source, exitStatus] {
        awaitInterrupt();
        source.request_stop();
        // One key press can arrive twice: directly, and through a wrapper that passes it on.
        const auto graceEnds = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        while (std::chrono::steady_clock::now() < graceEnds) {
            awaitInterrupt();
        }
        std::_Exit(exitStatus);
    }).detach();

    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, SIGHUP stays ignored.
        const auto previous = std::signal(number, [](int) { sem_post(&interrupts); });
        if (previous == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
    return source.get_token();
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void surviveClosedPipe() {
    std::signal(SIGPIPE, SIG_IGN);
}

} // namespace benchscope
