#include "ui/document/study_document.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/inputs/inputs.h"
#include "core/wording/left_out_text.h"
#include "core/wording/phrases.h"

#include <QDir>
#include <QStandardPaths>

namespace benchscope {
namespace {

const QString exampleSuffix = QStringLiteral("-example.benchscope");

QDir unnamedFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unnamed"};
}

/// Takes back each label or figure that the change made, unless somebody has changed it since.
void revertLabels(Run& run, const Run& before, const Run& after) {
    const auto revert = [&](auto field) {
        if (run.*field == after.*field) {
            run.*field = before.*field;
        }
    };
    revert(&Run::name);
    revert(&Run::note);
    revert(&Run::excluded);
    revert(&Run::roles);
    revert(&Run::declaredWarmupS);
    revert(&Run::tps);
    revert(&Run::latencyAvgMs);
    revert(&Run::metrics);
    revert(&Run::statements);

    Params touched = before.params;
    touched.insert(after.params.begin(), after.params.end());
    for (const QString& key : std::views::keys(touched)) {
        if (textParam(run.params, key) != textParam(after.params, key)) {
            continue;
        }
        run.params.erase(key);
        if (const auto old = before.params.find(key); old != before.params.end()) {
            run.params.insert(*old);
        }
    }
}

StudyFile::Change inTurn(const StudyFile::Change& first, const StudyFile::Change& second) {
    return [=](Study& study) -> Result<void> {
        TRY(first(study));
        return second(study);
    };
}

/// Runs on their way into or out of a study. Only the storage thread touches one.
struct MovedRuns {
    std::vector<qint64> ids;
    /// Whole, while they are out of the study.
    Runs runs;

    Result<void> takeOut(Study& study) {
        Runs taken = TRY(study.wholeRuns(ids));
        TRY(study.remove(ids));
        runs = std::move(taken);
        return {};
    }

    Result<void> putBack(Study& study) {
        TRY(study.restore(runs));
        runs.clear();
        return {};
    }
};

} // namespace

/// One change and its reverse. Only the storage thread touches one.
struct StudyDocument::Step {
    Change apply;
    Change revert;
    /// The study that it was made for; nothing if any will do.
    std::optional<StudyMark> study;
    bool isApplied = false;
};

/// What the storage thread hands to the window after reading the study.
struct StudyDocument::Loaded {
    explicit Loaded(const StudyFile& file) : runs(file.runs()), styles(*runs), stamp(file.stamp()) {}

    std::shared_ptr<const Runs> runs;
    SeriesStyles styles;
    StudyFile::Stamp stamp;
};

class StudyDocument::Edit : public QUndoCommand {
public:
    Edit(StudyDocument& document, const QString& action, Step step)
        : QUndoCommand(action), m_document(document), m_step(std::make_shared<Step>(std::move(step))) {}

    void redo() override { m_document.take(m_step, true); }
    void undo() override { m_document.take(m_step, false); }
    [[nodiscard]] const Step* step() const { return m_step.get(); }

private:
    StudyDocument& m_document;
    std::shared_ptr<Step> m_step;
};

StudyDocument::StudyDocument(QObject* parent) : QObject(parent) {
    // A connection to the file belongs to the thread that opened it.
    m_storageThread.setMaxThreadCount(1);
    m_storageThread.setExpiryTimeout(-1);
    m_exportThread.setMaxThreadCount(1);

    startNew();
    // Polling also works on network file systems, where a benchmark host may be writing.
    connect(&m_watch, &QTimer::timeout, this, &StudyDocument::reloadIfChanged);
    m_watch.start(500);
}

StudyDocument::~StudyDocument() {
    disconnect();
    release(std::move(m_file));

    // Deleting the tasks first would drop the changes that are still to be written.
    std::ranges::for_each(findChildren<RunningTask*>(), &RunningTask::stop);
    m_storageThread.waitForDone();
    m_exportThread.waitForDone();
}

void StudyDocument::adopt(RunningTask* task) {
    task->setParent(this);
    connect(task, &RunningTask::finished, task, &QObject::deleteLater);
    emit taskStarted(task);
}

bool StudyDocument::isBusy() const {
    return std::ranges::any_of(findChildren<RunningTask*>(), &RunningTask::isDue);
}

bool StudyDocument::isUnnamedStudy(const QString& path) {
    return QFileInfo(path).absolutePath() == unnamedFolder().absolutePath();
}

QString StudyDocument::titleOf(const QString& path) {
    if (!isUnnamedStudy(path)) {
        return QFileInfo(path).completeBaseName();
    }
    return path.endsWith(exampleSuffix) ? Tr::tr("Example: PG 11 against 18") : Tr::tr("Unnamed study");
}

void StudyDocument::startNew() {
    startUnnamed(".benchscope");
}

void StudyDocument::startUnnamed(const QString& suffix) {
    unnamedFolder().mkpath(".");
    const QString path =
        unnamedFolder().filePath(QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz") + suffix);
    switchTo(std::make_shared<StudyFile>(path), path);
    emit runsChanged();
    emit shownChanged();
}

void StudyDocument::switchTo(std::shared_ptr<StudyFile> file, const QString& path) {
    m_snapshot = {.path = path};
    release(std::exchange(m_file, std::move(file)));
    m_seenStamp = StudyFile::stampOf(path);
    m_undo.clear();

    emit replaced();
    emit pathChanged();
    emit selectionChanged();
}

/// A connection is closed on the thread that opened it.
void StudyDocument::release(std::shared_ptr<StudyFile> file) {
    if (file) {
        startStoring(
            [file = std::move(file)](const Task&) {
                *file = StudyFile({});
                return true;
            },
            [](bool) {});
    }
}

void StudyDocument::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const auto file = std::make_shared<StudyFile>(absolute);
    startStoring([file](const Task&) { return file->read().map([&] { return Loaded(*file); }); },
                 [this, file, absolute](Result<Loaded> loaded) {
                     if (!loaded) {
                         emit failed(loaded.error());
                         return;
                     }
                     switchTo(file, absolute);
                     show(std::move(*loaded));
                 });
}

void StudyDocument::openExample() {
    startUnnamed(exampleSuffix);
    QFile original(examplePath);
    if (!original.open(QIODevice::ReadOnly)) {
        emit failed({.cause = original.errorString(), .file = examplePath});
        return;
    }
    if (const auto copied = replaceFile(m_snapshot.path, original.readAll()); !copied) {
        emit failed(copied.error());
        return;
    }
    reload();
}

void StudyDocument::reload() {
    startStoring([file = m_file](const Task&) { return file->read().map([&] { return Loaded(*file); }); },
                 [this, file = m_file](Result<Loaded> loaded) {
                     if (!loaded) {
                         emit failed(loaded.error());
                     } else if (file == m_file) {
                         show(std::move(*loaded));
                     }
                 });
}

void StudyDocument::reloadIfChanged() {
    const auto stamp = StudyFile::stampOf(m_snapshot.path);
    if (stamp != m_seenStamp && stamp.second > 0 && !isBusy()) {
        m_seenStamp = stamp;
        reload();
    }
}

void StudyDocument::show(Loaded loaded) {
    m_seenStamp = loaded.stamp;
    m_snapshot.runs = std::move(loaded.runs);
    m_snapshot.options.styles = std::move(loaded.styles);
    std::erase_if(m_snapshot.selected, [&](qint64 id) { return !m_snapshot.find(id); });

    emit runsChanged();
    emit shownChanged();
    emit selectionChanged();
}

void StudyDocument::importPaths(const QStringList& paths) {
    startStoring(
        [paths](const Task& task) { return readInputs(paths, {.isForStudy = true}, Study::Detail::Load, task); },
        [this](Result<Imported> imported) {
            if (!imported) {
                emit failed(imported.error());
                return;
            }
            const std::vector<Error> leftOut = imported->leftOut;
            import(std::move(*imported));
            if (!leftOut.empty()) {
                emit failed({.cause = leftOutLines(leftOut, 3).join(u'\n')});
            }
        });
}

void StudyDocument::saveAs(const QString& path) {
    const QString to = QFileInfo(path).absoluteFilePath();
    const auto save = [to, file = m_file, inputs = m_snapshot.inputs](const Task&) -> Result<Loaded> {
        const QString from = file->path();
        const bool isWhollySaved = TRY(file->saveAs(to, inputs));
        if (isWhollySaved && isUnnamedStudy(from)) {
            QFile::remove(from);
        }
        return Loaded(*file);
    };

    startStoring(save, [this, to, file = m_file](Result<Loaded> saved) {
        if (!saved) {
            emit failed(saved.error());
            return;
        }
        if (file == m_file) {
            m_snapshot.path = to;
            show(std::move(*saved));
            emit pathChanged();
        }
        emit announced(fill(Tr::tr("Saved as %1."), to));
    });
}

void StudyDocument::take(const std::shared_ptr<Step>& step, bool forwards) {
    const auto write = [step, forwards, file = m_file](const Task&) -> Result<Loaded> {
        if (step->isApplied != forwards) {
            TRY(file->write(forwards ? step->apply : step->revert, step->study));
            step->isApplied = forwards;
            step->study = file->mark();
        }
        return Loaded(*file);
    };

    startStoring(write, [this, step, forwards, file = m_file](Result<Loaded> written) {
        if (!written) {
            keepForRetry(step.get(), forwards);
            emit failed(written.error());
        } else if (file == m_file) {
            show(std::move(*written));
        }
    });
}

/// Moves the undo stack back over a step that failed. That writes nothing for the step, which was never taken.
void StudyDocument::keepForRetry(const Step* step, bool forwards) {
    for (int index = 0; index < m_undo.count(); ++index) {
        if (static_cast<const Edit*>(m_undo.command(index))->step() != step) {
            continue;
        }
        if (forwards && m_undo.index() == index + 1) {
            m_undo.undo();
        } else if (!forwards && m_undo.index() <= index) {
            m_undo.setIndex(index + 1);
        }
    }
}

void StudyDocument::import(Imported imported, const Params& given, const std::vector<qint64>& earlier,
                           const std::function<void(Run&)>& change) {
    m_snapshot.inputs << imported.files;
    const auto state = std::make_shared<std::variant<Imported, ImportUndo>>(std::move(imported));
    const auto toggle = [this, state, given](Study& study) -> Result<void> {
        if (auto* undo = std::get_if<ImportUndo>(state.get())) {
            return undo->swap(study);
        }

        ImportOutcome outcome = TRY(importIntoStudy(study, std::get<Imported>(*state), {.given = given}));
        *state = std::exchange(outcome.undo, {});
        QMetaObject::invokeMethod(this, [this, outcome] { report(outcome); });
        return {};
    };

    Step step{toggle, toggle};
    if (!earlier.empty()) {
        const Step naming = relabelling(earlier, change);
        step = {inTurn(toggle, naming.apply), inTurn(naming.revert, toggle), naming.study};
    }
    m_undo.push(new Edit(*this, Tr::tr("import"), step));
    emit runsAdded();
}

void StudyDocument::report(const ImportOutcome& outcome) {
    QStringList sentences{
        fill(Tr::tr("Runs added: %1. Already in the study: %2."), outcome.added.size(), outcome.held)};
    if (!outcome.joined.empty()) {
        sentences << fill(Tr::tr("Runs that gained files: %1."), outcome.joined.size());
    }
    std::ranges::transform(outcome.waiting, std::back_inserter(sentences), waitingText);
    emit announced(joinedSentences(sentences));

    if (!outcome.leftOut.empty()) {
        emit failed({.cause = leftOutLines(outcome.leftOut, 3).join(u'\n')});
    }
}

void StudyDocument::relabel(const std::vector<qint64>& ids, const std::function<void(Run&)>& change,
                            const QString& action) {
    m_undo.push(new Edit(*this, action, relabelling(ids, change)));
}

StudyDocument::Step StudyDocument::relabelling(const std::vector<qint64>& ids,
                                               const std::function<void(Run&)>& change) const {
    const auto changes = std::make_shared<std::map<qint64, std::pair<Run, Run>>>();

    const auto apply = [=](Study& study) {
        return study.relabel(ids, [&](Run& run) {
            const Run before = run;
            change(run);
            (*changes)[run.id] = {before, run};
        });
    };
    const auto revert = [=](Study& study) {
        return study.relabel(ids, [&](Run& run) {
            if (const auto made = changes->find(run.id); made != changes->end()) {
                revertLabels(run, made->second.first, made->second.second);
            }
        });
    };
    return {apply, revert, StudyMark::of(*m_snapshot.runs)};
}

void StudyDocument::setParam(const std::vector<qint64>& ids, const QString& key, const QString& value) {
    const auto change = [key, value](Run& run) {
        const bool isBaseline =
            (run.roles.by.isEmpty() || run.roles.by == key) && textParam(run.params, key) == run.roles.baseline;
        if (isBaseline) {
            run.roles.baseline = value;
        }
        run.params.erase(key);
        if (!value.isEmpty()) {
            run.params[key] = paramValue(key, value);
        }
    };
    relabel(ids, change, Tr::tr("set a parameter"));
}

void StudyDocument::setFigure(qint64 id, const QString& metric, std::optional<double> value) {
    const auto change = [metric, value](Run& run) {
        // A figure that was typed must not pass for one that was read.
        const auto old = metricValue(run, metric);
        const QString remark = old ? fill(Tr::tr("%1 was edited from %2."), metricName(metric), exactNumber(*old))
                                   : fill(Tr::tr("%1 was typed in."), metricName(metric));
        run.note = joinedSentences({run.note, remark});
        setMetricValue(run, metric, value);
    };
    relabel({id}, change, Tr::tr("edit a figure"));
}

void StudyDocument::remove(const std::vector<qint64>& ids) {
    const auto moved = std::make_shared<MovedRuns>(MovedRuns{.ids = ids});
    const auto takeOut = [moved](Study& study) { return moved->takeOut(study); };
    const auto putBack = [moved](Study& study) { return moved->putBack(study); };
    m_undo.push(new Edit(*this, Tr::tr("delete"), {takeOut, putBack, StudyMark::of(*m_snapshot.runs)}));
    emit announced(Tr::tr("%n run(s) deleted. Undo brings them back.", nullptr, static_cast<int>(ids.size())));
}

void StudyDocument::setChecked(const std::vector<qint64>& ids, bool checked) {
    const QSet<qint64> changed(ids.begin(), ids.end());
    m_snapshot.unchecked = checked ? m_snapshot.unchecked - changed : m_snapshot.unchecked + changed;
    emit shownChanged();
}

void StudyDocument::setFilter(const QString& filter) {
    m_snapshot.filter = filter;
    emit shownChanged();
}

void StudyDocument::setCut(const Cut& cut) {
    m_snapshot.cut = cut;
    emit shownChanged();
}

void StudyDocument::select(std::vector<qint64> ids) {
    std::erase_if(ids, [&](qint64 id) { return !m_snapshot.find(id); });
    if (ids != m_snapshot.selected) {
        m_snapshot.selected = std::move(ids);
        emit selectionChanged();
    }
}

void StudyDocument::setOptions(const ChartOptions& options) {
    m_snapshot.options = options;
    emit shownChanged();
}

void StudyDocument::setShowsPublished(bool shows) {
    m_snapshot.showsPublished = shows;
    emit shownChanged();
}

} // namespace benchscope
