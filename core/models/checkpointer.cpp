#include "core/models/checkpointer.h"

#include <algorithm>
#include <tuple>

namespace benchscope {
namespace {

/// The server leaves the database out of this order; here it only settles ties.
bool writtenBefore(const DirtyPage& a, const DirtyPage& b) {
    if (a.tablespace != b.tablespace) {
        return a.tablespace < b.tablespace;
    }
    if (a.relfilenode != b.relfilenode) {
        return a.relfilenode < b.relfilenode;
    }
    if (a.fork != b.fork) {
        return a.fork < b.fork;
    }
    return a.block != b.block ? a.block < b.block : a.database < b.database;
}

bool flushedBefore(const DirtyPage& a, const DirtyPage& b) {
    if (a.relfilenode != b.relfilenode) {
        return a.relfilenode < b.relfilenode;
    }
    return a.database != b.database ? a.database < b.database : writtenBefore(a, b);
}

/// The pages of one tablespace that are still to be written.
struct Queue {
    std::span<const DirtyPage> pages;
    std::size_t rank = 0;
    double step = 0;
    double progress = 0;
};

std::vector<Queue> queuesOf(std::span<const DirtyPage> sorted) {
    std::vector<Queue> queues;
    for (auto begin = sorted.begin(); begin != sorted.end();) {
        const auto end = std::ranges::upper_bound(begin, sorted.end(), begin->tablespace, {}, &DirtyPage::tablespace);
        queues.push_back({.pages = {begin, end},
                          .rank = queues.size(),
                          .step = static_cast<double>(sorted.size()) / static_cast<double>(end - begin)});
        begin = end;
    }
    return queues;
}

/// The server's binary heap. The standard library's breaks ties in another way, and ties decide the order of writes.
void sinkRoot(std::vector<Queue>& heap) {
    std::size_t slot = 0;
    for (std::size_t child = 1; child < heap.size(); child = 2 * slot + 1) {
        if (child + 1 < heap.size() && heap[child + 1].progress < heap[child].progress) {
            ++child;
        }
        if (heap[child].progress >= heap[slot].progress) {
            return;
        }
        std::swap(heap[slot], heap[child]);
        slot = child;
    }
}

/// Turns the pending pages into requests, one for each run of consecutive blocks within a segment.
void issue(std::vector<DirtyPage>& pending, quint32 writes, std::vector<FlushRequest>& requests) {
    if (!std::is_sorted(pending.begin(), pending.end(), flushedBefore)) {
        std::sort(pending.begin(), pending.end(), flushedBefore);
    }

    FlushRequest* open = nullptr;
    for (const DirtyPage& page : pending) {
        const SegmentFile file{page.tablespace, page.database, page.relfilenode, page.fork,
                               page.block / pagesPerSegment};
        const quint32 block = page.block % pagesPerSegment;
        if (open && open->firstBlock + open->pages == block && open->file == file) {
            ++open->pages;
        } else {
            open = &requests.emplace_back(FlushRequest{file, block, 1, writes});
        }
    }
    pending.clear();
}

} // namespace

QStringList flushContextKeys() {
    return {"shared", "per-tablespace"};
}

QString flushContextKey(FlushContext context) {
    return flushContextKeys().at(static_cast<int>(context));
}

std::vector<FlushRequest> flushRequests(std::vector<DirtyPage> dirty, int flushAfter, FlushContext context) {
    if (flushAfter == 0) {
        return {};
    }
    if (!std::is_sorted(dirty.begin(), dirty.end(), writtenBefore)) {
        std::sort(dirty.begin(), dirty.end(), [](const auto& a, const auto& b) { return writtenBefore(a, b); });
    }
    dirty.erase(std::unique(dirty.begin(), dirty.end()), dirty.end());

    std::vector<Queue> heap = queuesOf(dirty);
    const bool shared = context == FlushContext::Shared;
    std::vector<std::vector<DirtyPage>> pendingLists(shared ? 1 : heap.size());
    std::vector<FlushRequest> requests;
    quint32 writes = 0;
    while (!heap.empty()) {
        Queue& queue = heap.front();
        std::vector<DirtyPage>& pending = pendingLists[shared ? 0 : queue.rank];
        pending.push_back(queue.pages.front());
        ++writes;
        if (std::ssize(pending) == flushAfter) {
            issue(pending, writes, requests);
        }

        // Added again and again, never multiplied: the rounding decides ties.
        queue.progress += queue.step;
        queue.pages = queue.pages.subspan(1);
        if (queue.pages.empty()) {
            queue = heap.back();
            heap.pop_back();
        }
        sinkRoot(heap);
    }

    for (std::vector<DirtyPage>& pending : pendingLists) {
        issue(pending, writes, requests);
    }
    return requests;
}

std::optional<double> FlushStatistics::meanPages() const {
    return requests == 0 ? std::nullopt : std::optional(static_cast<double>(pages) / static_cast<double>(requests));
}

FlushStatistics flushStatistics(std::span<const FlushRequest> requests) {
    FlushStatistics statistics{.requests = std::ssize(requests)};
    const SegmentFile* previous = nullptr;
    for (const FlushRequest& request : requests) {
        statistics.pages += request.pages;
        statistics.fileChanges += previous && *previous == request.file ? 0 : 1;
        previous = &request.file;
        if (statistics.requestsBySize.size() <= request.pages) {
            statistics.requestsBySize.resize(request.pages + 1);
        }
        ++statistics.requestsBySize[request.pages];
    }
    return statistics;
}

} // namespace benchscope
