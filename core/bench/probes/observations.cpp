#include "core/bench/probes/observations.h"

#include "core/data/keys.h"
#include "core/data/text.h"

#include <cmath>
#include <numeric>

namespace benchscope::bench {
namespace {

using Figures = std::map<QString, double>;

void addDisk(Figures& figures, std::size_t number, const DiskCounters& from, const DiskCounters& to, double seconds) {
    double& busiest = figures[resource::diskBusyPercent];
    busiest = std::max(busiest, std::min(100 * (to.busyS - from.busyS) / seconds, 100.0));

    // By Little's law, the time that the requests of a second took is the mean length of the queue.
    figures[fill(resource::diskQueue, number)] = (to.requestS - from.requestS) / seconds;
    if (const double writes = to.writes - from.writes; writes > 0) {
        figures[fill(resource::diskWriteKb, number)] = (to.writtenBytes - from.writtenBytes) / writes / 1024;
    }
}

Figures resourcesIn(const SampledSecond& second, const SampledSecond* next) {
    Figures figures;
    if (second.autovacuumWorkers) {
        figures[resource::autovacuumWorkers] = static_cast<double>(*second.autovacuumWorkers) / second.samples;
    }
    if (next == nullptr) {
        return figures;
    }

    const Counters& from = second.counters;
    const Counters& to = next->counters;
    const double seconds = to.epoch - from.epoch;
    const auto addRate = [&](const QString& name, std::optional<double> Counters::* total, double ceiling) {
        if (from.*total && to.*total) {
            figures[name] = std::clamp((*(to.*total) - *(from.*total)) / seconds, 0.0, ceiling);
        }
    };
    addRate(resource::walBytesPerS, &Counters::walBytes, HUGE_VAL);
    addRate(metric::pgbenchCpuPercent, &Counters::pgbenchCpu, HUGE_VAL);
    addRate(resource::cpuPercent, &Counters::cpu, 100);

    for (std::size_t disk = 0; disk < from.disks.size(); ++disk) {
        if (from.disks[disk] && to.disks[disk]) {
            addDisk(figures, disk + 1, *from.disks[disk], *to.disks[disk], seconds);
        }
    }
    return figures;
}

/// Over the whole intervals past the warm-up or, in a run too short to have any, over all.
std::optional<double> meanOf(const Track& track, const Timeline& timeline) {
    const bool hasSteady = timeline.steadyBegin() < timeline.steadyEnd();
    const std::size_t begin = hasSteady ? timeline.steadyBegin() : 0;
    const std::size_t end = hasSteady ? timeline.steadyEnd() : track.size();

    double sum = 0;
    int known = 0;
    for (std::size_t i = begin; i < end; ++i) {
        sum += track[i].value_or(0);
        known += track[i] ? 1 : 0;
    }
    return known > 0 ? std::optional(sum / known) : std::nullopt;
}

void addTracks(RunDetail& detail, const Timeline& timeline, const Observations& observations) {
    const std::size_t length = timeline.tps.size();
    Track whereSampled(length);
    std::vector<const SampledSecond*> sampled(length);
    for (std::size_t interval = 0; interval < length; ++interval) {
        const double start = *timeline.startEpoch + static_cast<double>(interval) * timeline.intervalS;
        const auto found = observations.seconds.find(std::llround(start));
        if (found == observations.seconds.end()) {
            continue;
        }
        sampled[interval] = &found->second;
        whereSampled[interval] = 0;

        const auto following = std::next(found);
        const SampledSecond* next = following == observations.seconds.end() ? nullptr : &following->second;
        for (const auto& [name, value] : resourcesIn(found->second, next)) {
            Track& lane = detail.lanes.try_emplace(name, length).first->second;
            lane[interval] = value;
        }
    }

    for (std::size_t interval = 0; interval < length; ++interval) {
        const SampledSecond* second = sampled[interval];
        if (second == nullptr) {
            continue;
        }
        for (const auto& [state, backends] : second->states) {
            Track& waits = detail.waits.try_emplace(state, whereSampled).first->second;
            waits[interval] = static_cast<double>(backends) / second->samples;
        }
    }
}

} // namespace

QString stateName(const QString& waitType, const QString& waitEvent) {
    // Of the waits that client backends meet: those renamed in 13, 14 and 19, and the prefixes that 17 respelled.
    static const std::map<QString, QString> renamed{
        {"LWLock:lock_manager", "LWLock:LockManager"},
        {"LWLock:predicate_lock_manager", "LWLock:PredicateLockManager"},
        {"LWLock:SerializablePredicateLockList", "LWLock:SerializablePredicateList"},
        {"LWLock:proc", "LWLock:LockFastPath"},
        {"LWLock:buffer_content", "LWLock:BufferContent"},
        {"LWLock:buffer_mapping", "LWLock:BufferMapping"},
        {"LWLock:buffer_io", "IPC:BufferIo"},
        {"LWLock:BufferIO", "IPC:BufferIo"},
        {"LWLock:wal_insert", "LWLock:WALInsert"},
        {"LWLock:CLogControl", "LWLock:XactSLRU"},
        {"LWLock:clog", "LWLock:XactBuffer"},
        {"LWLock:SubtransControl", "LWLock:SubtransSLRU"},
        {"LWLock:subtrans", "LWLock:SubtransBuffer"},
        {"LWLock:MultiXactOffsetControl", "LWLock:MultiXactOffsetSLRU"},
        {"LWLock:multixact_offset", "LWLock:MultiXactOffsetBuffer"},
        {"LWLock:MultiXactMemberControl", "LWLock:MultiXactMemberSLRU"},
        {"LWLock:multixact_member", "LWLock:MultiXactMemberBuffer"},
        {"LWLock:CommitTsControl", "LWLock:CommitTsSLRU"},
        {"LWLock:AsyncCtl", "LWLock:NotifySLRU"},
        {"LWLock:AsyncQueue", "LWLock:NotifyQueue"},
        {"IPC:ClogGroupUpdate", "IPC:XactGroupUpdate"},
        {"Lock:speculative token", "Lock:spectoken"},
        {"Buffer:BufferExclusive", "LWLock:BufferContent"},
        {"Buffer:BufferShared", "LWLock:BufferContent"},
        {"Buffer:BufferShareExclusive", "LWLock:BufferContent"},
        {"Buffer:BufferCleanup", "BufferPin:BufferPin"}};
    static const std::map<QString, QString> respelled{{"IO:WAL", "IO:Wal"},
                                                      {"IO:SLRU", "IO:Slru"},
                                                      {"IO:BufFile", "IO:Buffile"},
                                                      {"IO:DSM", "IO:Dsm"},
                                                      {"IPC:BufferIO", "IPC:BufferIo"},
                                                      {"IPC:BgWorker", "IPC:Bgworker"},
                                                      {"IPC:ProcArray", "IPC:Procarray"}};
    if (waitType.isEmpty()) {
        return "CPU";
    }

    QString name = waitType + ':' + waitEvent;
    if (waitType == "LWLock" && name.endsWith("Lock")) {
        name.chop(4);
    }

    for (const auto& [before, after] : respelled) {
        if (name.startsWith(before)) {
            return after + name.mid(before.size());
        }
    }
    const auto found = renamed.find(name);
    return found == renamed.end() ? name : found->second;
}

void addLoggedEvents(Run& run, std::span<const reading::ServerEvent> logged) {
    std::vector<reading::ServerEvent> events;
    for (const reading::ServerEvent& event : logged) {
        if (event.span && event.zone == "UTC") {
            events.push_back(event.inUnixTime(0));
        }
    }

    std::vector<Checkpoint> sampled = std::exchange(run.checkpoints, {});
    reading::addEvents(events, run);
    if (run.checkpoints.empty()) {
        run.checkpoints = std::move(sampled);
    }
}

void addObservations(Run& run, RunDetail& detail, const Observations& observations) {
    run.checkpoints = observations.checkpoints;
    if (!run.timeline || !run.timeline->startEpoch) {
        return;
    }

    const Timeline& timeline = *run.timeline;
    addTracks(detail, timeline, observations);
    for (const auto& [state, track] : detail.waits) {
        if (const auto mean = meanOf(track, timeline); mean > 0) {
            run.waits[state] = *mean;
        }
    }

    // WAL is stated for the time that the transactions cover, so that one can be divided by the other.
    const double countedSeconds = run.tps > 0 ? static_cast<double>(run.transactions.value_or(0)) / *run.tps : 0;
    for (const auto& [name, figure, factor] : {std::tuple{resource::cpuPercent, metric::cpuPercent, 1.0},
                                               {metric::pgbenchCpuPercent, metric::pgbenchCpuPercent, 1.0},
                                               {resource::walBytesPerS, metric::walBytes, countedSeconds}}) {
        const auto track = detail.lanes.find(name);
        if (track == detail.lanes.end()) {
            continue;
        }
        if (const auto mean = meanOf(track->second, timeline); mean && factor > 0) {
            run.metrics[figure] = std::round(*mean * factor);
        }
    }
    detail.lanes.erase(metric::pgbenchCpuPercent);
}

void addDiskFigures(Run& run, const RunDetail& detail) {
    const auto queue = detail.lanes.find(fill(resource::diskQueue, 1));
    const auto sizes = detail.lanes.find(fill(resource::diskWriteKb, 1));
    if (sizes == detail.lanes.end()) {
        return;
    }
    run.metrics[metric::diskQueue] = meanOf(queue->second, *run.timeline).value_or(0);

    // The median passes over the seconds in which only the file system's own log is written.
    Timeline ofSizes = *run.timeline;
    ofSizes.tps = sizes->second;
    if (const std::vector<double> known = ofSizes.steadyTps(); !known.empty()) {
        run.metrics[metric::diskWriteKb] = medianRate(known);
    }
}

} // namespace benchscope::bench
