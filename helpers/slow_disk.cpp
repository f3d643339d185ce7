// An nbdkit plugin: a disk in memory that has one head, and takes as long over each request as that head would.

#define NBDKIT_API_VERSION 2
#define THREAD_MODEL NBDKIT_THREAD_MODEL_SERIALIZE_ALL_REQUESTS
#include <nbdkit-plugin.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstring>
#include <map>
#include <string>
#include <thread>

namespace {

struct Disk {
    double sizeBytes = 0;
    double nearSeekS = 0;
    double farSeekS = 0;
    double bytesPerS = 0;
    /// The disk is slow only while this file exists, so that the data is made at the speed of memory.
    std::string slowFlag;

    char* bytes = nullptr;
    uint64_t head = 0;

    [[nodiscard]] double seekS(uint64_t offset) const {
        const double gap = static_cast<double>(offset) - static_cast<double>(head);
        const double moveS = nearSeekS + (farSeekS - nearSeekS) * std::sqrt(std::abs(gap) / sizeBytes);
        // A short gap ahead passes under the head sooner than the head could move.
        return gap >= 0 ? std::min(moveS, gap / bytesPerS) : moveS;
    }

    void serve(uint64_t offset, uint32_t count) {
        if (access(slowFlag.c_str(), F_OK) == 0) {
            std::this_thread::sleep_for(std::chrono::duration<double>(seekS(offset) + count / bytesPerS));
        }
        head = offset + count;
    }
};

Disk disk;

int configure(const char* key, const char* value) {
    static const std::map<std::string, double Disk::*> figures{
        {"size", &Disk::sizeBytes}, {"near", &Disk::nearSeekS}, {"far", &Disk::farSeekS}, {"rate", &Disk::bytesPerS}};
    if (std::strcmp(key, "slow") == 0) {
        disk.slowFlag = value;
        return 0;
    }

    const auto figure = figures.find(key);
    const char* end = value + std::strlen(value);
    if (figure == figures.end() || std::from_chars(value, end, disk.*figure->second).ptr != end) {
        nbdkit_error("%s=%s is not understood", key, value);
        return -1;
    }
    return 0;
}

int allocate() {
    if (!(disk.sizeBytes > 0 && disk.bytesPerS > 0)) {
        nbdkit_error("the size and the rate must be above 0");
        return -1;
    }

    // Only the pages that are written take memory.
    void* memory = mmap(nullptr, static_cast<std::size_t>(disk.sizeBytes), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) {
        nbdkit_error("mmap: %m");
        return -1;
    }
    disk.bytes = static_cast<char*>(memory);

    // By default the kernel may add 50 µs to each sleep.
    prctl(PR_SET_TIMERSLACK, 1);
    return 0;
}

void* openDisk(int /*readOnly*/) {
    return &disk;
}

int64_t sizeOfDisk(void* /*handle*/) {
    return static_cast<int64_t>(disk.sizeBytes);
}

int readDisk(void* /*handle*/, void* buffer, uint32_t count, uint64_t offset, uint32_t /*flags*/) {
    disk.serve(offset, count);
    std::memcpy(buffer, disk.bytes + offset, count);
    return 0;
}

int writeDisk(void* /*handle*/, const void* buffer, uint32_t count, uint64_t offset, uint32_t /*flags*/) {
    disk.serve(offset, count);
    std::memcpy(disk.bytes + offset, buffer, count);
    return 0;
}

/// The disk has no write cache.
int flushDisk(void* /*handle*/, uint32_t /*flags*/) {
    return 0;
}

nbdkit_plugin plugin = [] {
    nbdkit_plugin filled{};
    filled.name = "slow-disk";
    filled.config = configure;
    filled.get_ready = allocate;
    filled.open = openDisk;
    filled.get_size = sizeOfDisk;
    filled.pread = readDisk;
    filled.pwrite = writeDisk;
    filled.flush = flushDisk;
    return filled;
}();

} // namespace

NBDKIT_REGISTER_PLUGIN(plugin)
