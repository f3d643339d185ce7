#include "core/models/disk_queue.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace benchscope {
namespace {

constexpr double quietBusyShare = 0.1;

void markBusy(std::vector<double>& busy, double fromS, double toS) {
    const double endS = std::min(toS, static_cast<double>(busy.size()));
    for (double at = fromS; at < endS;) {
        const double next = std::min(std::floor(at) + 1, endS);
        busy[static_cast<std::size_t>(at)] += next - at;
        at = next;
    }
}

} // namespace

DiskActivity serveCheckpoints(std::span<const DiskJob> jobs, double intervalS, int checkpoints) {
    DiskActivity activity{.busy = std::vector<double>(static_cast<std::size_t>(intervalS * checkpoints))};
    double busySinceS = 0;
    double freeAtS = 0;
    for (int checkpoint = 0; checkpoint < checkpoints; ++checkpoint) {
        const double startS = checkpoint * intervalS;
        for (const DiskJob& job : jobs) {
            if (const double arrivalS = startS + job.arrivalS; arrivalS > freeAtS) {
                markBusy(activity.busy, busySinceS, freeAtS);
                busySinceS = freeAtS = arrivalS;
            }
            freeAtS += job.durationS;
        }
        activity.finishedAfterS.push_back(std::max(freeAtS - startS, 0.0));
    }
    markBusy(activity.busy, busySinceS, freeAtS);
    return activity;
}

std::vector<double> commitRates(std::span<const double> walDiskBusy, const WritebackConstants& constants,
                                quint64 seed) {
    std::mt19937_64 random(seed);
    std::normal_distribution<double> normal;
    std::vector<double> tps;
    tps.reserve(walDiskBusy.size());
    for (const double busy : walDiskBusy) {
        // Drawn for every second, so that a small change of the constants changes the result only a little.
        const double factor = std::exp(constants.noise * (normal(random) - constants.noise / 2));
        tps.push_back(constants.idleTps * std::max(1 - busy, 0.0) * (busy > quietBusyShare ? factor : 1));
    }
    return tps;
}

} // namespace benchscope
