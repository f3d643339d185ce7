// Times the checkpointer model on shuffled dirty pages, beside a plain sort of the same pages.
#include "core/models/dirty_pages.h"
#include "core/models/writeback.h"
#include "tests/support/paths.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>
#include <random>

using namespace benchscope;

namespace {

/// A quarter of the pages of 16 tables in 16 tablespaces, in the order of no file.
std::vector<DirtyPage> shuffledPages(std::size_t count) {
    std::mt19937 random(1);
    std::vector<DirtyPage> pages;
    for (quint32 page = 0; pages.size() < count; ++page) {
        if (random() % 4 == 0) {
            pages.push_back({16384 + page % 16, 5, 17000 + page % 16, 0, page / 16});
        }
    }
    std::ranges::shuffle(pages, random);
    return pages;
}

QByteArray csvOf(const std::vector<DirtyPage>& pages) {
    QByteArray csv = "tablespace,database,relfilenode,fork,block\n";
    for (const DirtyPage& page : pages) {
        csv += QString::asprintf("%u,5,%u,0,%u\n", page.tablespace, page.relfilenode, page.block).toLatin1();
    }
    return csv;
}

double bestMs(const std::function<void()>& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < 3; ++attempt) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

} // namespace

int main() {
    const QTemporaryDir folder;
    std::puts("    pages  read_ms  requests_ms  with_disks_ms  sort_ms  requests/sort  ns/(n log2 n)");
    for (const std::size_t count : {10'000, 100'000, 1'000'000, 10'000'000}) {
        const std::vector<DirtyPage> pages = shuffledPages(count);
        const QString path = test::writeFile(folder.filePath("dirty.csv"), csvOf(pages));
        const double read = bestMs([&] { std::ignore = readDirtyPages(path).value(); });
        const double requests =
            bestMs([&] { std::ignore = flushRequests(pages, defaultFlushAfter, FlushContext::Shared); });
        const double whole = bestMs([&] { std::ignore = simulateWriteback({}, {}, &pages).value(); });
        const double sort = bestMs([&] {
            std::vector<DirtyPage> copy = pages;
            std::sort(copy.begin(), copy.end());
        });
        const auto n = static_cast<double>(count);
        std::printf("%9zu %8.1f %12.1f %14.1f %8.1f %14.2f %14.1f\n", count, read, requests, whole, sort,
                    requests / sort, 1e6 * requests / (n * std::log2(n)));
    }
}
