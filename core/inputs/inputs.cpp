#include "core/inputs/inputs.h"

#include "core/inputs/published.h"

#include <QFileInfo>

namespace benchscope {
namespace {

Result<Runs> readStudy(const QString& path, Study::Detail detail) {
    return Study::open(path, Study::Access::Read).and_then([&](const Study& study) { return study.runs(detail); });
}

} // namespace

Result<Imported> readInputs(const QStringList& paths, const ImportOptions& options, Study::Detail detail,
                            const Task& task) {
    Runs stored;
    QStringList files;
    QStringList seen;
    for (const QString& path : paths) {
        if (!isReference(path) && !Study::isDatabase(path)) {
            files << path;
            continue;
        }
        const QString identity = isReference(path) ? path : QFileInfo(path).canonicalFilePath();
        if (seen.contains(identity)) {
            continue;
        }
        seen << identity;
        auto runs = isReference(path) ? publishedRuns(path) : readStudy(path, detail);
        if (!runs) {
            return failure(runs);
        }
        for (Run& run : *runs) {
            run.params.insert(options.given.begin(), options.given.end());
            stored.push_back(std::move(run));
        }
    }
    auto all = files.isEmpty() ? Imported{} : importPaths(files, options, task);
    if (all) {
        all->runs.insert(all->runs.begin(), std::move_iterator(stored.begin()), std::move_iterator(stored.end()));
        for (qint64 id = 0; Run & run : all->runs) {
            run.id = ++id;
        }
    }
    return all;
}

} // namespace benchscope
