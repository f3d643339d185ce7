#pragma once

#include "core/bench/plan/plan.h"

#include <QHash>
#include <QPoint>

namespace benchscope {

/// The points of a plan, with a column for each value of the swept key and a row for each variant, and how far each
/// has got. It is cheap to copy.
class PlanGrid {
public:
    struct Cell {
        int planned = 0;
        int done = 0;
        int failed = 0;
        /// The tps of its runs, or the latency of a timed query. A search has none, as its runs are no repeats.
        std::vector<double> values;
        QString metric;
        /// Why its last failed run failed.
        QString failure;

        /// The mean with its unit, as in every chart and table; empty if there is none.
        [[nodiscard]] QString figure() const;
    };

    PlanGrid() = default;
    /// It has a cell for each point of `whole`. `finished` are the runs that are not made again, and `jobs` the rest.
    PlanGrid(const bench::Plan& whole, const Runs& finished, const std::vector<bench::Job>& jobs);

    [[nodiscard]] const QStringList& columns() const { return m_columns; }
    [[nodiscard]] const QStringList& rows() const { return m_rows; }
    [[nodiscard]] Cell cell(QPoint place) const { return m_cells.value(place); }
    /// That of the first run which has not ended.
    [[nodiscard]] std::optional<QPoint> nextPlace() const;

    void addJobs(const std::vector<bench::Job>& jobs);
    /// Runs end in the order of their jobs.
    void noteEnded(const Run& run);

private:
    void count(QPoint place, const Run& run);

    QStringList m_columns;
    QStringList m_rows;
    QHash<QPoint, Cell> m_cells;
    /// By the id of a job, without its repeat.
    QHash<QString, QPoint> m_places;
    QList<QPoint> m_order;
    qsizetype m_ended = 0;
};

} // namespace benchscope
