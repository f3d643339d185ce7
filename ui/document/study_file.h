#pragma once

#include "core/platform/files.h"
#include "core/store/study.h"

#include <QDateTime>

namespace benchscope {

/// What a study was at one moment: enough to tell it from another that has taken its place.
struct StudyMark {
    /// Counts the files that others have put in the study's place.
    int lineage = 0;
    /// By id.
    std::map<qint64, QString> fingerprints;

    [[nodiscard]] static StudyMark of(const Runs& runs, int lineage = -1);

    /// Other programs may have added, relabelled and removed runs since.
    [[nodiscard]] bool isSameStudyAs(const StudyMark& earlier) const;
};

/// The file behind a window's study, and the runs that were last read from it. It belongs to one thread.
class StudyFile {
public:
    using Change = std::function<Result<void>(Study&)>;
    using Stamp = std::pair<QDateTime, qint64>;

    explicit StudyFile(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] static Stamp stampOf(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Without detail and warm-ups.
    [[nodiscard]] const std::shared_ptr<const Runs>& runs() const { return m_runs; }
    /// As of the last reading.
    [[nodiscard]] const Stamp& stamp() const { return m_stamp; }
    [[nodiscard]] StudyMark mark() const;

    /// Reads the runs that have changed. After a failure, the runs stay as they were.
    [[nodiscard]] Result<void> read();

    /// Makes the change and reads the result. It is refused if the file is no longer the study of `expected`.
    /// A file that has gone is first written again.
    [[nodiscard]] Result<void> write(const Change& change, const std::optional<StudyMark>& expected);

    /// Writes the runs to `path`, whatever became of the file, and goes on with that one.
    /// Tells whether the old file holds nothing that the new one lacks.
    [[nodiscard]] Result<bool> saveAs(const QString& path, const QStringList& inputs);

private:
    [[nodiscard]] Runs shownWithDetail() const;

    QString m_path;
    std::shared_ptr<const Runs> m_runs = std::make_shared<const Runs>();
    /// With their warm-ups. They are the same object as `m_runs` unless one has such.
    std::shared_ptr<const Runs> m_stored = m_runs;
    RunVersions m_versions;
    Stamp m_stamp;
    FileIdentity m_identity;
    int m_lineage = 0;
    /// Also of runs that were removed, which an undo may bring back.
    qint64 m_highestId = 0;
    /// Keeps the runs' detail within reach when the file is moved or removed.
    std::optional<Study> m_held;
};

} // namespace benchscope
