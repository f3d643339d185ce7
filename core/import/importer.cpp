#include "core/import/importer.h"

#include "core/data/keys.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/formats/time_zones.h"
#include "core/import/content.h"
#include "core/import/group/grouping.h"
#include "core/import/group/recordings.h"
#include "core/import/listing.h"
#include "core/import/source/limits.h"

#include <QBuffer>
#include <QDir>
#include <QThread>

#include <future>
#include <thread>

namespace benchscope {

using namespace reading;
using namespace std::chrono_literals;

namespace {

/// The folder above the last one that all absolute paths share: what lies above it says nothing about the runs.
QString commonFolder(const QStringList& paths) {
    std::optional<QString> common;
    for (const QString& path : paths) {
        if (path.startsWith(u'/')) {
            common = common.value_or(folderOf(QFileInfo(path).isDir() ? QDir::cleanPath(path) + u'/' : path));
            while (!(path + u'/').startsWith(*common)) {
                common = parentOf(*common);
            }
        }
    }

    // The name of a home folder is that of an account.
    const QString above = parentOf(common.value_or(""));
    return holdsBlank(withoutSecrets(common.value_or(""))) && !holdsBlank(withoutSecrets(above)) ? *common : above;
}

Imported fitToShare(Imported imported, const QString& folder, const ImportOptions& options) {
    const auto shorten = [&](QString& path) {
        if (path.startsWith(folder)) {
            path.remove(0, folder.size());
        }
    };

    for (Run& run : imported.runs) {
        std::ranges::for_each(run.provenance.sources, shorten);
        removeSecrets(run);
    }

    for (Recording& recording : imported.recordings) {
        shorten(recording.path);
        recording.path = withoutSecrets(recording.path);
    }

    // Thousands of files have one reason.
    QHash<QString, QString> cleaned;
    for (Error& entry : imported.leftOut) {
        shorten(entry.file);
        if (entry.file.startsWith(u'/')) {
            entry.file = withoutSecrets(entry.file);
        }
        if (!cleaned.contains(entry.cause)) {
            cleaned[entry.cause] = withoutSecrets(entry.cause);
        }
        entry.cause = cleaned[entry.cause];
    }

    if (!options.isForStudy) {
        attachRecordings(imported);
    }
    return imported;
}

/// Reads files on all cores, and adds up what they hold in their own order.
class ParallelImport {
public:
    /// With `pasted`, that is the content of the one file.
    ParallelImport(std::span<const ListedFile> files, const ImportOptions& options, const PathRules& rules,
                   std::optional<QByteArray> pasted)
        : m_files(files), m_options(options), m_rules(rules), m_pasted(std::move(pasted)), m_results(files.size()) {
        for (const ListedFile& file : files) {
            m_totalBytes += file.bytes;
        }
    }

    Result<Evidence> read(const Task& task) {
        std::vector<std::future<Result<Evidence>>> futures;
        for (auto& result : m_results) {
            futures.push_back(result.get_future());
        }

        const std::stop_callback passOn(task.stop, [this] { m_stop.request_stop(); });
        std::vector<std::jthread> workers;
        while (workers.size() < std::min<std::size_t>(m_cores, m_files.size())) {
            workers.emplace_back([this] { work(); });
        }

        auto evidence = collect(futures, task);
        m_stop.request_stop();
        return evidence;
    }

    [[nodiscard]] const QStringList& filesRead() const { return m_filesRead; }

private:
    using Clock = std::chrono::steady_clock;

    Result<Evidence> collect(std::span<std::future<Result<Evidence>>> futures, const Task& task) {
        Evidence evidence;
        Clock::time_point nextReport = m_began;
        for (std::size_t index = 0; index < m_files.size(); ++index) {
            while (Clock::now() >= nextReport || futures[index].wait_until(nextReport) != std::future_status::ready) {
                task.report(progressAt(m_files[index]));
                nextReport = Clock::now() + 100ms;
            }

            // What the user named must be read; in a folder, one bad file does not lose the others.
            Result<Evidence> found = futures[index].get();
            if (found) {
                evidence.add(std::move(*found));
                const QString& path = m_files[index].source.path;
                m_filesRead << (path == standardInputPath ? "/dev/stdin" : path);
            } else if (found.error().kind == ErrorKind::Cancelled || m_files[index].source.isNamed()) {
                return found;
            } else {
                evidence.leftOut.push_back(found.error());
            }

            if (evidence.runs.size() + evidence.logs.size() > limit::runs) {
                return tooManyRuns();
            }
        }
        return evidence;
    }

    void work() {
        for (std::size_t index = m_next++; index < m_files.size(); index = m_next++) {
            m_results[index].set_value(m_stop.stop_requested() ? cancelled() : readFile(m_files[index]));
        }
    }

    [[nodiscard]] Result<Evidence> readFile(const ListedFile& listed) const {
        const bool isStandard = !m_pasted && listed.source.path == standardInputPath;
        const Source source = isStandard ? Source{no_file::standardInput} : listed.source;
        const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
        QFile file(isStandard ? QString() : source.path);
        QBuffer buffer;
        buffer.setData(m_pasted.value_or(QByteArray()));
        QIODevice& device = m_pasted ? static_cast<QIODevice&>(buffer) : file;
        const bool isOpen = isStandard ? file.open(stdin, mode) : device.open(mode);
        if (!isOpen) {
            return badInput(unreadable(device).value().cause, source.path);
        }

        // A large log takes its share of the cores.
        ImportOptions options = m_options;
        const double share = static_cast<double>(listed.bytes + 1) / static_cast<double>(m_totalBytes + 1);
        options.threads = static_cast<unsigned>(std::ceil(share * m_cores));

        Meter meter(m_stop.get_token(), m_totals);
        DeviceStream stream(device, meter);
        return ContentReader(options, m_rules, meter).read(stream, source, m_pasted ? 0 : listed.bytes);
    }

    [[nodiscard]] Progress progressAt(const ListedFile& file) const {
        Progress progress{.activity = fill(Tr::tr("Reading %1"), fileName(file.source.path))};
        if (m_totalBytes > 0) {
            const auto spent = Clock::now() - m_began;
            const double done =
                std::min(1.0, static_cast<double>(m_totals->bytesRead) / static_cast<double>(m_totalBytes));
            progress.fraction = done;
            if (spent > 1s && done > 0.001) {
                progress.timeLeft = std::chrono::ceil<std::chrono::seconds>(spent * ((1 - done) / done));
            }
        }
        return progress;
    }

    std::span<const ListedFile> m_files;
    const ImportOptions& m_options;
    const PathRules& m_rules;
    std::optional<QByteArray> m_pasted;
    unsigned m_cores = m_options.threads > 0 ? m_options.threads : static_cast<unsigned>(QThread::idealThreadCount());
    qint64 m_totalBytes = 0;
    QStringList m_filesRead;
    Clock::time_point m_began = Clock::now();
    std::shared_ptr<Meter::Totals> m_totals = std::make_shared<Meter::Totals>();
    std::stop_source m_stop;
    std::atomic<std::size_t> m_next = 0;
    std::vector<std::promise<Result<Evidence>>> m_results;
};

Result<Imported> importListing(const Listing& listing, const std::optional<QByteArray>& pasted,
                               const ImportOptions& options, const Task& task) {
    if (!options.timeZone.isEmpty() && timeZonesCalled(options.timeZone).size() != 1) {
        return badInput(fill(
            Tr::tr("--time-zone needs an offset such as +09:00, a name such as Asia/Tokyo, UTC or local, not \"%1\""),
            options.timeZone));
    }

    const PathRules rules = TRY(PathRules::parse(options.layout, options.skip));
    ParallelImport reader(listing.files, options, rules, pasted);
    Evidence evidence = TRY(reader.read(task));
    evidence.add(Evidence{.leftOut = listing.leftOut});

    Imported imported = TRY(groupRuns(std::move(evidence), options, rules, task));
    imported.files = pasted ? QStringList() : reader.filesRead();
    return imported;
}

} // namespace

void attachRecordings(Imported& imported) {
    std::vector<Recording> recordings = std::exchange(imported.recordings, {});
    if (recordings.empty()) {
        return;
    }

    TimedRuns timed;
    std::set<Run*> runs;
    QSet<QString> filesWithRuns;
    for (Run& run : imported.runs) {
        timed.add(run, run.provenance.sources.value(0));
        runs.insert(&run);
        filesWithRuns << run.provenance.sources.value(0);
    }

    std::vector<const Recording*> placed;
    for (Recording& recording : recordings) {
        if (const auto done = timed.place(recording)) {
            placed.push_back(&recording);
        } else if (!filesWithRuns.contains(recording.path)) {
            imported.leftOut.push_back(done.error());
        }
    }
    timed.attach(placed, runs);
}

Result<Imported> importPaths(const QStringList& paths, const ImportOptions& options, const Task& task) {
    const Listing listing = TRY(listFiles(paths, task));
    Imported imported = TRY(importListing(listing, std::nullopt, options, task));
    return fitToShare(std::move(imported), commonFolder(paths), options);
}

Result<Imported> importBytes(const QByteArray& bytes, const QString& name, const ImportOptions& options,
                             const Task& task) {
    const Listing listing{.files = {{.source = {name}, .bytes = bytes.size()}}};
    Imported imported = TRY(importListing(listing, bytes, options, task));
    return fitToShare(std::move(imported), {}, options);
}

} // namespace benchscope
