#include "core/inputs/inputs.h"

#include "core/data/run_json.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/inputs/detail_link.h"
#include "core/inputs/published.h"

namespace benchscope {
namespace {

Result<Runs> readStudy(const QString& path, Study::Detail detail, bool recovers, QStringList& losses) {
    const auto study = Study::open(path, Study::Access::Read);
    Result<Runs> runs = study ? study->runs(detail) : failure(study);
    if (runs && detail == Study::Detail::Skip) {
        linkToStudy(*runs, path);
    }
    if (runs || !recovers || runs.error().kind != ErrorKind::DamagedStudy) {
        return runs;
    }

    Salvage salvage = TRY(Study::salvage(path));
    for (const QString& loss : salvage.losses) {
        losses << fill("%1: %2", path, loss);
    }
    return std::move(salvage.runs);
}

Result<void> readRecordings(const QString& path, std::vector<reading::Recording>& recordings) {
    const Study study = TRY(Study::open(path, Study::Access::Read));
    return study.forEachRecording([&](const StoredRecording& stored) {
        if (auto recording = reading::Recording::fromBytes(stored.identity, stored.content)) {
            recordings.push_back(std::move(*recording));
        }
        return Result<void>();
    });
}

/// A study beside the files that it was made from holds each run once. Equal runs of one input are repeats.
class DistinctRuns {
public:
    void add(Runs input) {
        // Only a further input needs the fingerprints of those before it.
        for (; !input.empty() && m_counted < m_runs.size(); ++m_counted) {
            ++m_held[fingerprint(m_runs[m_counted])];
        }
        if (m_held.empty()) {
            std::ranges::move(input, std::back_inserter(m_runs));
            return;
        }

        std::map<QString, int> unmatched = m_held;
        for (Run& run : input) {
            int& copies = unmatched[fingerprint(run)];
            if (copies > 0) {
                --copies;
            } else {
                m_runs.push_back(std::move(run));
            }
        }
    }

    [[nodiscard]] Runs take() { return std::move(m_runs); }

private:
    Runs m_runs;
    std::size_t m_counted = 0;
    std::map<QString, int> m_held;
};

} // namespace

Result<Imported> readInputs(const QStringList& paths, const ImportOptions& options, Study::Detail detail,
                            const Task& task) {
    DistinctRuns distinct;
    QStringList files;
    QStringList studies;
    QStringList losses;
    std::vector<reading::Recording> recordings;
    for (const QString& path : paths) {
        if (!isReference(path) && !Study::isDatabase(path)) {
            files << path;
            continue;
        }

        const qsizetype earlierLosses = losses.size();
        Runs runs = TRY(isReference(path) ? publishedRuns(path) : readStudy(path, detail, options.recovers, losses));
        for (Run& run : runs) {
            supplyParams(run, options.given);
            if (!options.given.empty()) {
                removeSecrets(run);
            }
        }
        distinct.add(std::move(runs));
        studies << path;

        const bool isSoundStudy = !isReference(path) && losses.size() == earlierLosses;
        if (options.isForStudy && isSoundStudy && !readRecordings(path, recordings)) {
            losses << fill(
                Tr::tr("%1: the server logs and the monitoring are lost, apart from what the runs hold of them"), path);
        }
    }

    Imported all = TRY(files.isEmpty() ? Imported{} : importPaths(files, options, task));
    distinct.add(std::move(all.runs));
    all.runs = distinct.take();
    if (paths.size() > 1 || !Study::isDatabase(paths.value(0))) {
        for (qint64 id = 0; Run & run : all.runs) {
            run.id = ++id;
        }
    }

    std::ranges::move(recordings, std::back_inserter(all.recordings));
    all.files << studies;
    all.losses = losses;
    return all;
}

} // namespace benchscope
