#pragma once

#include "core/charts/chart_options.h"
#include "core/data/cut.h"

#include <QSet>

namespace benchscope {

/// The study and the user's choices at one moment. It is cheap to copy, and any thread may use a copy.
struct Snapshot {
    QString path;
    /// The files that were imported since the study was opened.
    QStringList inputs;
    /// Without detail, which `detailOf` reads, and without their warm-ups.
    std::shared_ptr<const Runs> runs = std::make_shared<const Runs>();
    QSet<qint64> unchecked;
    /// Words that a run must all have: a part of its name, parameters or note, or a whole `key=value`.
    QString filter;
    /// The part of each run that all views show.
    Cut cut;
    std::vector<qint64> selected;
    /// Adds the built-in published figures to what is shown.
    bool showsPublished = false;
    ChartOptions options;

    [[nodiscard]] bool passesFilter(const Run& run) const;
    /// Those parts of the checked runs that pass the filter. Runs that have no such part are added to `leftOut`.
    [[nodiscard]] Runs shown(std::vector<Error>* leftOut = nullptr) const;
    [[nodiscard]] Runs partsOf(Runs whole, std::vector<Error>* leftOut = nullptr) const;
    [[nodiscard]] const Run* find(qint64 id) const;
};

/// Loads the detail of those of `runs` that a timeline can show.
[[nodiscard]] Result<Runs> withTimelineDetail(Runs runs);

} // namespace benchscope
