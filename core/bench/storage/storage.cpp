#include "core/bench/storage/storage.h"

#include "core/data/text.h"
#include "core/platform/mounts.h"

namespace benchscope::bench {

Result<std::unique_ptr<Storage>> Storage::create(const StorageOrder& order, const std::stop_token& stop) {
    std::unique_ptr<Storage> storage(new Storage);
    storage->m_scratch = TRY(ScratchFolder::create());
    const QString home = TRY(storage->m_scratch->makeFolder(serverAccount()));
    storage->m_folders = {.home = home, .data = home + "/data"};
    storage->m_tablespaceParents = order.tablespaceDirs;

    if (order.disks > 0) {
        TRY(storage->emulate(order, stop));
    }
    return storage;
}

Storage::~Storage() {
    speedUp();
}

Result<void> Storage::emulate(const StorageOrder& order, const std::stop_token& stop) {
    const Emulator emulator = TRY(Emulator::find());
    TRY(m_scratch->watchWith(emulator.sweeper));

    for (int place = 0; place < order.disks; ++place) {
        const int partitions = place == 0 ? 2 : 1;
        EmulatedDisk disk = TRY(EmulatedDisk::create({emulator, order.disk, partitions, slowFlag()}, *m_scratch, stop));
        m_tablespaceParents << disk.mounts.back();
        m_disks.push_back(std::move(disk));
    }

    const QStringList& first = m_disks.front().mounts;
    m_folders.wal = TRY(m_scratch->makeFolderUnder(first.front(), serverAccount()));
    m_folders.data = TRY(m_scratch->makeFolderUnder(first.back(), serverAccount()));
    return {};
}

Result<QString> Storage::makeTablespaceFolder(qsizetype place) {
    if (m_tablespaceParents.isEmpty()) {
        return m_scratch->makeFolder(serverAccount());
    }
    return m_scratch->makeFolderUnder(m_tablespaceParents[place % m_tablespaceParents.size()], serverAccount());
}

Result<void> Storage::slowDown() {
    // What the set-up left in the page cache would otherwise reach the disks during the run.
    for (const EmulatedDisk& disk : m_disks) {
        std::ranges::for_each(disk.mounts, syncFileSystem);
    }

    if (QFile flag(slowFlag()); !flag.open(QIODevice::WriteOnly)) {
        return benchmarkFailed(fill(Tr::tr("the emulated disks cannot be slowed down (%1)"), flag.errorString()));
    }
    return {};
}

void Storage::speedUp() {
    if (!m_disks.empty()) {
        QFile::remove(slowFlag());
    }
}

} // namespace benchscope::bench
