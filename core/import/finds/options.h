#pragma once

#include "core/data/run.h"
#include "core/data/task.h"

namespace benchscope {

struct ImportOptions {
    /// From `--set`: what the files do not say.
    Params given;
    /// Logs of different processes that cover the same seconds are one run.
    bool merge = false;
    /// A table's own heading, and the heading to read it as ("Durchsatz" as "tps").
    std::map<QString, QString> columns;
    /// A table with no known heading gives runs too, so that its columns can be mapped afterwards.
    bool keepUnknownTables = false;
    /// A damaged study gives its sound runs, and is not refused.
    bool recovers = false;
    /// 0 uses every core.
    unsigned threads = 0;
};

struct Imported {
    Runs runs;
    /// Files that could not be read, beside others that could.
    std::vector<Error> skipped;
    /// Table headings that are in no vocabulary.
    QStringList unknownColumns;
    /// The files that were read, which must not be overwritten.
    QStringList files;
    /// A sentence for each run that a damaged study has lost.
    QStringList losses;
};

} // namespace benchscope
