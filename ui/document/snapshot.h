#pragma once

#include "core/charts/chart_options.h"

#include <QSet>

namespace benchscope {

/// The study and the user's choices at one moment. It is cheap to copy, and any thread may use a copy.
struct Snapshot {
    QString path;
    /// The files that were imported since the study was opened.
    QStringList inputs;
    /// Without detail.
    std::shared_ptr<const Runs> runs = std::make_shared<const Runs>();
    QSet<qint64> unchecked;
    /// Words that a run must all have: a part of its name, parameters or note, or a whole `key=value`.
    QString filter;
    std::vector<qint64> selected;
    /// Adds the built-in published figures to what is shown.
    bool showsPublished = false;
    ChartOptions options;

    [[nodiscard]] bool passesFilter(const Run& run) const;
    /// Copies of the checked runs that pass the filter.
    [[nodiscard]] Runs shown() const;
    [[nodiscard]] const Run* find(qint64 id) const;
    /// Loads the detail of those of `shownRuns` that a timeline would show.
    [[nodiscard]] Result<Runs> withTimelineDetail(Runs shownRuns) const;
};

} // namespace benchscope
