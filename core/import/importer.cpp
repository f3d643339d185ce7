#include "core/import/importer.h"

#include "core/data/keys.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/import/content.h"
#include "core/import/group/grouping.h"
#include "core/import/source/limits.h"

#include <QBuffer>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace benchscope {

using namespace reading;

namespace {

const QString standardInput = QStringLiteral("-");

struct Input {
    Source source;
    /// 0 for a pipe.
    qint64 bytes = 0;
};

/// The digits of a name count as numbers: c2 comes before c16.
QString sortKey(const QString& path) {
    static const QRegularExpression digits(R"(\d+)");
    QString key;
    qsizetype done = 0;
    for (const auto& match : digits.globalMatch(path)) {
        key += path.mid(done, match.capturedStart() - done) + match.captured().rightJustified(20, u'0');
        done = match.capturedEnd();
    }
    return key + path.mid(done) + QChar(0) + path;
}

/// The files that some paths name, each once.
class Listing {
public:
    Result<void> add(const QString& path, const Task& task) {
        const QFileInfo info(path);
        if (path == standardInput) {
            addOnce({.source = {standardInput}}, path);
        } else if (!info.exists()) {
            return badInput(Tr::tr("there is no such file or folder"), path);
        } else if (info.isDir()) {
            return addFolder(QDir::cleanPath(path), task);
        } else {
            addOnce({{path, info.dir().absolutePath().section(u'/', -1) + u'/' + info.fileName()},
                     info.isFile() ? info.size() : 0},
                    info.isFile() ? info.canonicalFilePath() : path);
        }
        return {};
    }

    std::vector<Input> inputs;
    std::vector<Error> skipped;

private:
    Result<void> addFolder(const QString& folder, const Task& task) {
        const QString own = QDir(QDir(folder).absolutePath()).dirName();
        std::map<QString, QFileInfo> files;
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            if (entry.isFile()) {
                files[sortKey(entry.filePath())] = entry;
            } else if (!entry.isReadable()) {
                skipped.push_back({.cause = Tr::tr("the folder cannot be read"), .file = entry.filePath()});
            }
            if (task.stop.stop_requested() || files.size() > limit::files) {
                return files.size() > limit::files ? tooManyFiles() : cancelled();
            }
        }

        if (files.empty()) {
            skipped.push_back({.cause = QFileInfo(folder).isReadable() ? Tr::tr("the folder is empty")
                                                                       : Tr::tr("the folder cannot be read"),
                               .file = folder});
        }

        for (const auto& [key, file] : files) {
            if (const QString below = file.filePath().mid(folder.size()); !isClutter(below)) {
                addOnce({{file.filePath(), own + below}, file.size()}, file.canonicalFilePath());
            }
        }
        return {};
    }

    void addOnce(Input input, const QString& identity) {
        if (!m_seen.contains(identity)) {
            m_seen.insert(identity);
            inputs.push_back(std::move(input));
        }
    }

    QSet<QString> m_seen;
};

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

Imported fitToShare(Imported imported, const QString& folder) {
    for (Run& run : imported.runs) {
        for (QString& source : run.provenance.sources) {
            if (source.startsWith(folder)) {
                source.remove(0, folder.size());
            }
        }
        removeSecrets(run);
    }
    return imported;
}

Result<Finds> readInput(const Input& input, ContentReader& reader, Meter& meter) {
    const bool isStandard = input.source.path == standardInput;
    const Source source = isStandard ? Source{no_file::standardInput} : input.source;
    const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    QFile file(isStandard ? QString() : source.path);
    if (!(isStandard ? file.open(stdin, mode) : file.open(mode))) {
        return badInput(unreadable(file).value().cause, source.path);
    }
    meter.beginFile(source.path);
    DeviceStream stream(file, meter);
    return reader.read(stream, source, input.bytes);
}

} // namespace

Result<Imported> importPaths(const QStringList& paths, const ImportOptions& options, const Task& task) {
    Listing listing;
    for (const QString& path : paths) {
        TRY(listing.add(path, task));
    }
    qint64 totalBytes = 0;
    for (const Input& input : listing.inputs) {
        totalBytes += input.bytes;
    }
    Meter meter(task, totalBytes);
    ContentReader reader(options, meter);
    Finds finds{.skipped = listing.skipped};
    QStringList files;
    for (const Input& input : listing.inputs) {
        auto found = readInput(input, reader, meter);
        if (found) {
            finds.add(std::move(*found));
            files << (input.source.path == standardInput ? "/dev/stdin" : input.source.path);
        } else if (found.error().kind == ErrorKind::Cancelled || paths.contains(input.source.path) ||
                   input.source.path == standardInput) {
            // What the user named must be read; in a folder, one bad file does not lose the others.
            return failure(found);
        } else {
            finds.skipped.push_back(found.error());
        }
        if (finds.runs.size() + finds.logs.size() > limit::runs) {
            return tooManyRuns();
        }
    }

    Imported imported = TRY(groupRuns(std::move(finds), options, task));
    imported.files = files;
    return fitToShare(std::move(imported), commonFolder(paths));
}

Result<Imported> importBytes(const QByteArray& bytes, const QString& name, const ImportOptions& options,
                             const Task& task) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    Meter meter(task, bytes.size());
    meter.beginFile(name);
    DeviceStream stream(buffer, meter);
    Finds finds = TRY(ContentReader(options, meter).read(stream, {name}));
    Imported imported = TRY(groupRuns(std::move(finds), options, task));
    return fitToShare(std::move(imported), {});
}

} // namespace benchscope
