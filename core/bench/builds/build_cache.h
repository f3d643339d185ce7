#pragma once

#include "core/bench/builds/source_build.h"
#include "core/data/task.h"
#include "core/platform/folder_lock.h"
#include "core/platform/scratch_folder.h"

namespace benchscope::bench {

/// The builds from source that this user has made. Its lock keeps one Benchscope from building while another measures.
class BuildCache {
public:
    static constexpr qint64 usualBytes = qint64{1} << 30;

    /// By default `~/.cache/benchscope`.
    explicit BuildCache(QString folder = {}, qint64 mostBytes = usualBytes);

    /// Where the build is installed, or will be.
    [[nodiscard]] QString placeOf(const SourceBuild& build) const;
    [[nodiscard]] bool has(const SourceBuild& build) const;

    /// Builds it unless it is there, and gives a folder from which a server can run it while this object lasts. The
    /// builds that were used longest ago make room, but none that this object has provided.
    [[nodiscard]] Result<QString> provide(const QString& name, const SourceBuild& build, const Task& task);

    /// Waits for whoever is building. Nobody begins a build while the lock lasts.
    [[nodiscard]] Result<std::unique_ptr<FolderLock>> holdForMeasuring(const Task& task) const;

private:
    [[nodiscard]] Result<std::unique_ptr<FolderLock>> hold(FolderLock::Kind kind, const Task& task) const;
    [[nodiscard]] Result<void> make(const QString& name, const SourceBuild& build, const Task& task) const;
    [[nodiscard]] Result<QString> copyForServer(const QString& installation);
    void makeRoom() const;

    QString m_folder;
    qint64 m_mostBytes;
    QStringList m_keysInUse;
    std::unique_ptr<ScratchFolder> m_copies;
};

} // namespace benchscope::bench
