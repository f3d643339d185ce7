#pragma once

#include "core/import/evidence/options.h"
#include "core/store/study.h"

namespace benchscope {

/// What it takes to undo an import, and to do it again.
struct ImportUndo {
    /// What is in the study now.
    std::vector<qint64> ids;
    QStringList identities;
    /// What was there before, whole.
    Runs runs;
    std::vector<StoredRecording> recordings;

    /// Has the two change places.
    [[nodiscard]] Result<void> swap(Study& study);
};

/// What an import did to a study.
struct ImportOutcome {
    /// The ids of the new runs, and of the stored ones that gained something.
    std::vector<qint64> added;
    std::vector<qint64> joined;
    /// The runs and recordings that the study held already.
    qint64 held = 0;
    /// The files that are kept until a run with a clock comes.
    QStringList waiting;
    /// The recordings that fit no run.
    std::vector<Error> leftOut;
    /// The parameters of each run that is new or has new warnings, with only those. A file that joins a run may
    /// settle its own doubts.
    Runs warned;

    ImportUndo undo;
};

/// Stores what was read with `ImportOptions::isForStudy`, in one transaction. A file that belongs to a stored run joins
/// it. If all there is are recordings that fit no run, that is an error.
[[nodiscard]] Result<ImportOutcome> importIntoStudy(Study& study, Imported imported, const ImportOptions& options);

/// What `importIntoStudy` would make of the same.
struct ImportForecast {
    struct Fate {
        /// The study has all that it holds.
        bool isHeld = false;
        bool joins = false;
    };

    /// One for each run.
    std::vector<Fate> fates;
    /// The files of the recordings that overlap a run, and of those that would wait for one.
    QStringList placed;
    QStringList waiting;
    std::vector<Error> leftOut;
};

/// The study need not exist yet.
[[nodiscard]] Result<ImportForecast> forecastImport(const QString& studyPath, const Imported& imported);

} // namespace benchscope
