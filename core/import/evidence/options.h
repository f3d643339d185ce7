#pragma once

#include "core/data/run.h"
#include "core/data/task.h"
#include "core/import/evidence/excerpt.h"
#include "core/import/evidence/recording.h"
#include "core/import/logs/log_line.h"
#include "core/import/words/numbers.h"

namespace benchscope {

struct ImportOptions {
    /// From `--set`: what the files do not say.
    Params given;
    /// Logs of different processes that cover the same seconds are one run.
    bool merge = false;
    /// A table's own heading, and the heading to read it as ("Durchsatz" as "tps").
    std::map<QString, QString> columns;
    /// Names the parts of paths, as `{kernel}/{repeat}/{workload}-{clients}.log` does.
    QString layout;
    /// Patterns of files not to read.
    QStringList skip;
    /// The headings of a table that has none.
    QStringList header;
    /// The metric of a table's unnamed figures.
    QString cells;
    /// What holds for a number such as 1,234 where it would otherwise be guessed.
    std::optional<reading::DecimalMark> decimalMark;
    /// These too take the place of a guess: what a log's seventh field is, and whether an old pgbench ran with -C.
    reading::SeventhField seventhField = reading::SeventhField::Unknown;
    std::optional<bool> reconnects;
    /// That of the server logs and the monitoring that do not make theirs clear; see `timeZonesCalled`.
    QString timeZone;
    /// The result goes to `importIntoStudy`. Recordings are then handed on, and are enough without a run.
    bool isForStudy = false;
    /// Gives `Imported::proposedLayout` also where the paths say just one thing.
    bool alwaysProposesLayout = false;
    /// If set, it is called on any thread for each file that was looked into, even if the import then fails.
    std::function<void(Excerpt)> onExcerpt;
    /// A table with no known heading gives runs too, so that its columns can be mapped afterwards.
    bool keepUnknownTables = false;
    /// A damaged study gives its sound runs, and is not refused.
    bool recovers = false;
    /// 0 uses every core.
    unsigned threads = 0;
};

/// The names in `a,b,tps`.
[[nodiscard]] QStringList headerNames(const QString& typed);

struct Imported {
    Runs runs;
    /// Only with `ImportOptions::isForStudy`; otherwise the runs have been given them.
    std::vector<reading::Recording> recordings;
    /// The line at which each run that was read from a file begins; 0 if it has none.
    std::vector<qint64> firstLines;
    /// Each file, table, column and row that gave no run, with the reason.
    std::vector<Error> leftOut;
    /// A layout that describes the paths of all the runs, where their names say several things. Else empty.
    QString proposedLayout;
    /// Table headings that are in no vocabulary.
    QStringList unknownColumns;
    /// The files that were read, which must not be overwritten.
    QStringList files;
    /// A sentence for each run that a damaged study has lost.
    QStringList losses;
};

} // namespace benchscope
