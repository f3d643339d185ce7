#pragma once

#include "core/inputs/study_import.h"
#include "ui/document/snapshot.h"
#include "ui/document/study_file.h"
#include "ui/running_task.h"

#include <QDateTime>
#include <QTimer>
#include <QUndoStack>

namespace benchscope {

inline const QString examplePath = QStringLiteral(":/example/example.benchscope");

/// The study that a window has open. Every change goes to the file at once, so there is nothing to lose; an
/// unnamed study has a file in the user's data folder. Runs that another process adds appear by themselves.
class StudyDocument : public QObject {
    Q_OBJECT
public:
    explicit StudyDocument(QObject* parent = nullptr);
    ~StudyDocument() override;

    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }
    [[nodiscard]] bool isUnnamed() const { return isUnnamedStudy(m_snapshot.path); }
    [[nodiscard]] static bool isUnnamedStudy(const QString& path);
    [[nodiscard]] static QString titleOf(const QString& path);
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    /// Whether it is being read, written or exported.
    [[nodiscard]] bool isBusy() const;

    /// As a `RunningTask`, which lasts until it is done or the study is destroyed. Exports end in the order of their
    /// start.
    template <typename Work, typename Done>
    void startExport(Work work, Done done) {
        adopt(new RunningTask(std::move(work), std::move(done), &m_exportThread));
    }

    void startNew();
    /// If that fails, the study that was open stays open.
    void open(const QString& path);
    /// A copy of it, as an unnamed study.
    void openExample();
    /// Reads inputs of any kind into this study.
    void importPaths(const QStringList& paths);
    void saveAs(const QString& path);
    void reload();

    // These can be undone.
    /// What belongs to a stored run joins it, unless that contradicts `given`. In the same step, `change` relabels the
    /// runs `earlier`.
    void import(Imported imported, const Params& given = {}, const std::vector<qint64>& earlier = {},
                const std::function<void(Run&)>& change = {});
    void add(Runs runs) { import({.runs = std::move(runs)}); }
    /// `change` edits the name, note, exclusion, parameters, roles or stated figures of a run, on another thread.
    void relabel(const std::vector<qint64>& ids, const std::function<void(Run&)>& change, const QString& action);
    /// An empty value takes the parameter away. A baseline that was declared by its old value follows it.
    void setParam(const std::vector<qint64>& ids, const QString& key, const QString& value);
    /// The run's note keeps the figure that it had.
    void setFigure(qint64 id, const QString& metric, std::optional<double> value);
    void remove(const std::vector<qint64>& ids);

    void setChecked(const std::vector<qint64>& ids, bool checked);
    void setFilter(const QString& filter);
    void setCut(const Cut& cut);
    void select(std::vector<qint64> ids);
    void setOptions(const ChartOptions& options);
    void setShowsPublished(bool shows);

signals:
    /// By another study, or by a new one.
    void replaced();
    void pathChanged();
    void runsChanged();
    /// By an import.
    void runsAdded();
    /// The runs, the check marks or the options.
    void shownChanged();
    void selectionChanged();
    void taskStarted(benchscope::RunningTask* task);
    void failed(const benchscope::Error& error);
    void announced(const QString& message);

private:
    using Change = StudyFile::Change;
    struct Step;
    struct Loaded;
    class Edit;

    template <typename Work, typename Done>
    void startStoring(Work work, Done done) {
        adopt(new RunningTask(std::move(work), std::move(done), &m_storageThread));
    }

    void adopt(RunningTask* task);
    void startUnnamed(const QString& suffix);
    [[nodiscard]] Step relabelling(const std::vector<qint64>& ids, const std::function<void(Run&)>& change) const;
    void take(const std::shared_ptr<Step>& step, bool forwards);
    void report(const ImportOutcome& outcome);
    void keepForRetry(const Step* step, bool forwards);
    void show(Loaded loaded);
    void switchTo(std::shared_ptr<StudyFile> file, const QString& path);
    void release(std::shared_ptr<StudyFile> file);
    void reloadIfChanged();

    Snapshot m_snapshot;
    StudyFile::Stamp m_seenStamp;
    /// Only the storage thread looks into it, so a change that is queued behind a Save as goes to the new file.
    std::shared_ptr<StudyFile> m_file;
    QUndoStack m_undo;
    QTimer m_watch;
    QThreadPool m_storageThread;
    QThreadPool m_exportThread;
};

} // namespace benchscope
