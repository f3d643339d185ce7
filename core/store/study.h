#pragma once

#include "core/data/run.h"

#include <functional>

namespace benchscope {

class Database;

/// What is left of a damaged study.
struct Salvage {
    Runs runs;
    /// A sentence for each run that is lost, or has lost its detail.
    QStringList losses;
};

/// An experiment file, as it was run.
struct StoredExperiment {
    QString name;
    QString text;
};

/// The fingerprint and the checksum of each stored run, by id. Any change to a run changes them.
using RunVersions = std::map<qint64, std::pair<QString, qint64>>;

/// A server's log or the user's monitoring, as the importer packs it.
struct StoredRecording {
    QString identity;
    QByteArray content;
};

/// A study file. An object is used on the thread that opened it; several may be open on one file, in any processes.
class Study {
public:
    /// `Hold` takes no lock and checks nothing. It goes on reading the same file after that is moved or removed.
    enum class Access { Read, Write, Hold };
    enum class Detail { Skip, Load };

    /// `Write` creates the file if need be. A file that is not a study of a known format is never changed.
    [[nodiscard]] static Result<Study> open(const QString& path, Access access);
    /// Whether the file is named as a study, or starts as SQLite files do.
    [[nodiscard]] static bool isDatabase(const QString& path);

    /// Reads each run by itself, so that damage costs only the runs that it touches. The file is not changed.
    [[nodiscard]] static Result<Salvage> salvage(const QString& path);
    /// Makes `path` a study of exactly these runs, under their ids, whose new runs get ids above `highestId`.
    /// A file there is replaced as by `replaceFile`.
    [[nodiscard]] static Result<void> save(std::span<const Run> runs, const QString& path, qint64 highestId = 0,
                                           const QStringList& inputs = {},
                                           std::span<const StoredExperiment> experiments = {},
                                           std::span<const StoredRecording> recordings = {});

    Study(Study&&) noexcept;
    Study& operator=(Study&&) noexcept;
    ~Study();

    /// Without the secrets that an older release may have stored.
    [[nodiscard]] Result<Runs> runs(Detail detail) const;
    /// Brings `known`, which was read without detail at `versions`, up to date, and `versions` with it. It reads only
    /// the runs that are new or have changed.
    [[nodiscard]] Result<Runs> updated(const Runs& known, RunVersions& versions) const;
    /// With their detail. Missing ones are passed over.
    [[nodiscard]] Result<Runs> wholeRuns(std::span<const qint64> ids) const;
    /// Null if the run has none, or if the study has another run under its id.
    [[nodiscard]] Result<std::shared_ptr<const RunDetail>> detail(const Run& run) const;

    /// The oldest first. Some may have no runs yet.
    [[nodiscard]] Result<std::vector<StoredExperiment>> experiments() const;

    /// They may be large, and so come one at a time.
    [[nodiscard]] Result<void> forEachRecording(const std::function<Result<void>(const StoredRecording&)>& visit) const;

    /// All that `work` reads and changes is one transaction, which also brings an older format up to date.
    [[nodiscard]] Result<void> transaction(const std::function<Result<void>()>& work);
    [[nodiscard]] Result<void> addExperiments(std::span<const StoredExperiment> experiments);
    /// It replaces the one of its identity. With no content, it only removes that.
    [[nodiscard]] Result<void> putRecording(const StoredRecording& recording);
    /// Stores, in one transaction, those of `runs` that the study does not hold yet, and returns their ids.
    [[nodiscard]] Result<std::vector<qint64>> add(std::span<const Run> runs);
    /// Has `change` edit each of those runs as the study holds it now, in one transaction. Missing ones are passed
    /// over.
    [[nodiscard]] Result<void> relabel(std::span<const qint64> ids, const std::function<void(Run&)>& change);
    [[nodiscard]] Result<void> remove(std::span<const qint64> ids);
    /// Puts removed runs back under their ids.
    [[nodiscard]] Result<void> restore(std::span<const Run> runs);

private:
    explicit Study(std::unique_ptr<Database> database);
    static Result<void> writeDraft(std::span<const Run> runs, const QString& path, qint64 highestId,
                                   std::span<const StoredExperiment> experiments,
                                   std::span<const StoredRecording> recordings);

    std::unique_ptr<Database> m_database;
};

} // namespace benchscope
