#pragma once

#include "core/charts/chart_options.h"

#include <QSet>

namespace benchscope {

/// The study and the user's choices at one moment. It is cheap to copy, and any thread may use a copy.
struct Snapshot {
    QString path;
    /// Without detail.
    std::shared_ptr<const Runs> runs = std::make_shared<const Runs>();
    QSet<qint64> unchecked;
    std::vector<qint64> selected;
    /// Adds the built-in published figures to what is shown.
    bool showsPublished = false;
    ChartOptions options;

    /// Copies of the checked runs.
    [[nodiscard]] Runs shown() const;
    [[nodiscard]] const Run* find(qint64 id) const;
    /// Loads the detail of those of `shownRuns` that a timeline would show.
    [[nodiscard]] Result<Runs> withTimelineDetail(Runs shownRuns) const;
};

} // namespace benchscope
