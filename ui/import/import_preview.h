#pragma once

#include "ui/import/likeness.h"
#include "ui/import/open_guesses.h"

#include <variant>

namespace benchscope {

/// Paths, or pasted bytes.
using ImportSource = std::variant<QStringList, QByteArray>;

/// Where something stands in the input.
struct SourcePlace {
    /// The end of the file's path, as runs name their sources.
    QString file;
    /// From 1; 0 for the file as a whole.
    qint64 line = 0;
};

struct ImportNote {
    QString text;
    SourcePlace place;
};

/// All that the import dialog shows of one reading of an input.
struct ImportPreview {
    Runs runs;
    /// One of each for each run. A key finds the same run in another reading of the input.
    std::vector<SourcePlace> places;
    QStringList keys;
    /// It becomes a part of a stored run.
    std::vector<bool> joins;
    /// The server logs and the monitoring that the study would take.
    std::vector<reading::Recording> recordings;
    /// The parameters that any run has, and the first of the metrics.
    QStringList paramKeys;
    QStringList metricKeys;
    /// Those that were read.
    QStringList files;

    /// In the order of their paths. Of very many files, some have none.
    std::vector<Excerpt> excerpts;
    /// A note for each reason why something was left out, and for each warning.
    std::vector<ImportNote> notes;
    /// Why there is no run, or no run with a figure that is known.
    QString refusal;

    OpenGuesses guesses;
    Likeness likeness;
};

/// Reads the input and sets it beside the runs of the study. It takes long, so it is for a worker thread.
[[nodiscard]] ImportPreview previewImport(const ImportSource& source, ImportOptions options, const Runs& study,
                                          const QString& studyPath, const Task& task);

} // namespace benchscope
