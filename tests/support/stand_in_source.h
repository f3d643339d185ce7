#pragma once

#include "core/bench/builds/installation.h"
#include "core/platform/process.h"
#include "tests/support/paths.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTemporaryDir>

namespace benchscope::test {

/// A git repository with a source tree that builds in a moment, and whose server is the installed one.
class StandInSource {
public:
    StandInSource() {
        qputenv("REAL_BINDIR", QFileInfo(bench::findInstalled("postgres")->sibling("initdb")).path().toUtf8());
        mustRun({"cp", "-R", sourcePath("tests/fixtures/source-tree"), repository()});
        git({"init", "-q", "-b", "master"});
        commit();
    }

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QString repository() const { return path("my source"); }

    /// A patch that replaces a text of the server's one file, as `git diff` writes it.
    [[nodiscard]] QByteArray diff(const QByteArray& text, const QByteArray& replacement) const {
        change(text, replacement);
        const QByteArray patch = mustRun({"git", "-C", repository(), "diff", "--src-prefix=a/", "--dst-prefix=b/"});
        git({"checkout", "-q", "."});
        return patch;
    }

    void change(const QByteArray& text, const QByteArray& replacement) const {
        const QString file = repository() + "/src/backend/main.c";
        writeFile(file, readFile(file).replace(text, replacement));
    }

    void commit() const {
        git({"add", "-A"});
        git({"-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-q", "--allow-empty", "-m", "next"});
    }

    /// The name, time and content of each of its files and folders, git's own too.
    [[nodiscard]] QStringList state() const {
        QStringList files;
        QDirIterator all(repository(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
        while (all.hasNext()) {
            const QFileInfo file = all.nextFileInfo();
            const QByteArray content = file.isFile() ? readFile(file.filePath()) : QByteArray();
            files << file.filePath() + file.lastModified().toString(Qt::ISODateWithMs) +
                         QCryptographicHash::hash(content, QCryptographicHash::Md5).toHex();
        }
        files.sort();
        return files;
    }

private:
    static QByteArray mustRun(const QStringList& command) {
        const Finished finished = runProcess({.command = command}).value();
        if (finished.status != 0) {
            qFatal("%s", qPrintable(finished.output));
        }
        return finished.output.toUtf8();
    }

    void git(const QStringList& words) const { mustRun(QStringList{"git", "-C", repository()} + words); }

    QTemporaryDir m_folder;
};

} // namespace benchscope::test
