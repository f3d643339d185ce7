#include "core/platform/cores.h"

#include "core/data/text.h"

#include <QFile>

#include <sched.h>

#include <map>

namespace benchscope {

Cores allowedCores(qint64 pid) {
    cpu_set_t allowed;
    if (sched_getaffinity(static_cast<pid_t>(pid), sizeof allowed, &allowed) != 0) {
        return {};
    }

    std::map<QByteArray, int> threadsSeen;
    std::multimap<int, int> byThread;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &allowed)) {
            QFile siblings(fill("/sys/devices/system/cpu/cpu%1/topology/thread_siblings_list", core));
            int thread = 0;
            if (siblings.open(QIODevice::ReadOnly)) {
                thread = threadsSeen[siblings.readAll()]++;
            }
            byThread.emplace(thread, core);
        }
    }

    Cores cores;
    std::ranges::copy(std::views::values(byThread), std::back_inserter(cores));
    return cores;
}

bool keepOnCores(qint64 pid, const Cores& cores) {
    cpu_set_t wanted;
    CPU_ZERO(&wanted);
    for (const int core : cores) {
        CPU_SET(core, &wanted);
    }
    return sched_setaffinity(static_cast<pid_t>(pid), sizeof wanted, &wanted) == 0;
}

} // namespace benchscope
