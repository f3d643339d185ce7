#include "core/import/listing.h"

#include "core/data/text.h"
#include "core/import/content.h"
#include "core/import/source/limits.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace benchscope::reading {

namespace {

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

class Lister {
public:
    explicit Lister(const Task& task) : m_task(task) {}

    Result<void> add(const QString& path) {
        const QFileInfo info(path);
        if (path == standardInputPath) {
            addOnce({.source = {path}}, path);
        } else if (!info.exists()) {
            return badInput(Tr::tr("there is no such file or folder"), path);
        } else if (info.isDir()) {
            return addTree(QDir::cleanPath(path));
        } else {
            const QString chosen = info.dir().absolutePath().section(u'/', -1) + u'/' + info.fileName();
            addOnce({{path, chosen}, info.isFile() ? info.size() : 0}, info.isFile() ? info.canonicalFilePath() : path);
        }
        return {};
    }

    [[nodiscard]] Listing take() { return std::move(m_listing); }

private:
    Result<void> addTree(const QString& root) {
        std::map<QString, QFileInfo> files;
        for (QStringList folders{root}; !folders.isEmpty();) {
            TRY(walk(folders.takeLast(), files, folders));
        }
        if (files.empty() && QFileInfo(root).isReadable()) {
            m_listing.leftOut.push_back({.cause = Tr::tr("the folder is empty"), .file = root});
        }

        const QString own = QDir(QDir(root).absolutePath()).dirName();
        for (const auto& [key, file] : files) {
            const QString below = file.filePath().mid(root.size() + (root.endsWith(u'/') ? 0 : 1));
            addOnce({{file.filePath(), own + u'/' + below, below}, file.size()}, file.canonicalFilePath());
        }
        return {};
    }

    Result<void> walk(const QString& folder, std::map<QString, QFileInfo>& files, QStringList& folders) {
        if (!QFileInfo(folder).isReadable()) {
            m_listing.leftOut.push_back({.cause = Tr::tr("the folder cannot be read"), .file = folder});
        }

        QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System);
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            if (!clutterIn(entry.fileName()).isEmpty()) {
                m_listing.leftOut.push_back(clutterLeftOut(entry.filePath()));
            } else if (entry.isFile()) {
                files[sortKey(entry.filePath())] = entry;
            } else if (entry.isDir() && !entry.isSymLink()) {
                folders << entry.filePath();
            } else {
                const QString cause = Tr::tr("it is a link to a folder, or no ordinary file; name it to have it read");
                m_listing.leftOut.push_back({.cause = cause, .file = entry.filePath()});
            }

            if (files.size() > limit::files) {
                return tooManyFiles();
            }
            if (m_task.stop.stop_requested()) {
                return cancelled();
            }
        }
        return {};
    }

    void addOnce(ListedFile file, const QString& identity) {
        if (!m_seen.contains(identity)) {
            m_seen.insert(identity);
            m_listing.files.push_back(std::move(file));
        }
    }

    const Task& m_task;
    Listing m_listing;
    QSet<QString> m_seen;
};

} // namespace

Result<Listing> listFiles(const QStringList& paths, const Task& task) {
    Lister lister(task);
    for (const QString& path : paths) {
        TRY(lister.add(path));
    }
    return lister.take();
}

} // namespace benchscope::reading
