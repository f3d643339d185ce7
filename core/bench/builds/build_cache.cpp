#include "core/bench/builds/build_cache.h"

#include "core/bench/builds/workshop.h"
#include "core/data/text.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QThread>

#include <filesystem>

namespace benchscope::bench {
namespace {

qint64 bytesUnder(const QString& folder) {
    qint64 bytes = 0;
    QDirIterator files(folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        bytes += files.nextFileInfo().size();
    }
    return bytes;
}

void markAsUsed(const QString& folder) {
    std::error_code ignored;
    std::filesystem::last_write_time(QDir(folder).filesystemPath(), std::filesystem::file_time_type::clock::now(),
                                     ignored);
}

} // namespace

BuildCache::BuildCache(QString folder, qint64 mostBytes) : m_folder(std::move(folder)), m_mostBytes(mostBytes) {
    if (m_folder.isEmpty()) {
        m_folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/benchscope";
    }
}

QString BuildCache::placeOf(const SourceBuild& build) const {
    return fill("%1/builds/%2/pgsql", m_folder, build.key);
}

bool BuildCache::has(const SourceBuild& build) const {
    return QFile::exists(placeOf(build) + "/bin/postgres");
}

Result<QString> BuildCache::provide(const QString& name, const SourceBuild& build, const Task& task) {
    m_keysInUse << build.key;
    if (!has(build)) {
        const auto alone = TRY(hold(FolderLock::Kind::Exclusive, task));
        // Whoever had the lock may have made this very build.
        const auto made = has(build) ? Result<void>() : make(name, build, task);
        makeRoom();
        TRY(made);
    }

    markAsUsed(QFileInfo(placeOf(build)).path());
    return serverAccount() ? copyForServer(placeOf(build)) : placeOf(build);
}

Result<std::unique_ptr<FolderLock>> BuildCache::holdForMeasuring(const Task& task) const {
    return hold(FolderLock::Kind::Shared, task);
}

Result<std::unique_ptr<FolderLock>> BuildCache::hold(FolderLock::Kind kind, const Task& task) const {
    QDir().mkpath(m_folder);
    auto lock = std::make_unique<FolderLock>(m_folder);
    while (!lock->tryToTake(kind)) {
        if (task.stop.stop_requested()) {
            return cancelled();
        }
        task.report({.activity = Tr::tr("Waiting for another Benchscope, so that no build overlaps a measurement"),
                     .isLong = true});
        QThread::msleep(200);
    }
    return lock;
}

Result<void> BuildCache::make(const QString& name, const SourceBuild& build, const Task& task) const {
    // Every tree lies at one path, which some flags make a part of ccache's key.
    const QString home = QFileInfo(placeOf(build)).path();
    const Workshop workshop{m_folder + "/workshop", m_folder + "/ccache", home + "/build.log"};
    const auto tidy = qScopeGuard([&] { QDir(workshop.folder).removeRecursively(); });
    for (const QString& folder : {workshop.folder, home}) {
        if (!QDir(folder).removeRecursively() || !QDir().mkpath(folder)) {
            return benchmarkFailed(fill(Tr::tr("the folder %1 cannot be created (%2)"), folder, qt_error_string()));
        }
    }

    // A build that is cut short never gets its place.
    const QString installation = TRY(buildIn(workshop, name, build, task));
    if (!QDir().rename(installation, placeOf(build)) || !has(build)) {
        return benchmarkFailed(
            fill(Tr::tr("%1 was built, but installed no server; the log is %2"), name, workshop.log));
    }
    return {};
}

/// The servers of root run as another user, who cannot read root's cache.
Result<QString> BuildCache::copyForServer(const QString& installation) {
    if (!m_copies) {
        m_copies = TRY(ScratchFolder::create());
    }

    const QString copy = TRY(m_copies->makeFolder());
    for (const QStringList& command : {QStringList{"cp", "-RT", installation, copy}, {"chmod", "-R", "a+rX", copy}}) {
        const Finished done = TRY(runProcess({.command = command}));
        if (done.status != 0) {
            return benchmarkFailed(failureLine(done.output));
        }
    }
    return copy;
}

void BuildCache::makeRoom() const {
    qint64 bytes = 0;
    const QDir builds(m_folder + "/builds");
    for (const QFileInfo& build : builds.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        bytes += bytesUnder(build.filePath());
        if (bytes > m_mostBytes && !m_keysInUse.contains(build.fileName())) {
            QDir(build.filePath()).removeRecursively();
        }
    }
}

} // namespace benchscope::bench
