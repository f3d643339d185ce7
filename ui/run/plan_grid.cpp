#include "ui/run/plan_grid.h"

#include "core/bench/plan/further_jobs.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/design/design.h"
#include "core/wording/phrases.h"

#include <set>

namespace benchscope {
namespace {

/// A plain table stands in the column of its partition count. Threads that merely follow the clients say nothing.
Params gridParamsOf(const bench::Plan& plan, const bench::Job& job) {
    Params params = job.params;
    if (job.point.baseline) {
        params[param::partitions] = params.at(param::scale);
        params[param::table] = Tr::tr("plain table");
        params.erase(param::scale);
    }

    const auto sweepsThreads = [](const bench::Sweep& sweep) { return sweep.axes.contains(param::threads); };
    if (std::ranges::none_of(plan.experiment.sweeps, sweepsThreads)) {
        params.erase(param::threads);
    }
    return params;
}

struct GridKeys {
    QString column;
    QStringList row;
};

/// The columns go along a size or a load if one varies, and else along the key with the most values.
GridKeys gridKeysOf(const std::vector<Params>& points) {
    std::map<QString, std::set<ParamValue>> levels;
    std::map<QString, std::size_t> uses;
    for (const Params& params : points) {
        for (const auto& [key, value] : params) {
            levels[key].insert(value);
            ++uses[key];
        }
    }

    GridKeys keys;
    std::pair<bool, std::size_t> best{false, 1};
    for (const auto& [key, values] : levels) {
        const bool isEverywhere = uses[key] == points.size();
        if (values.size() == 1 && isEverywhere) {
            continue;
        }

        keys.row << key;
        const std::pair rank{isSwept(key), values.size()};
        if (isEverywhere && key != param::variant && rank > best) {
            best = rank;
            keys.column = key;
        }
    }
    keys.row.removeAll(keys.column);
    return keys;
}

/// Gives each heading its position, in the order in which they first come.
class GridHeadings {
public:
    int positionOf(const QString& heading) {
        const auto [known, isNew] = m_positions.try_emplace(heading, static_cast<int>(m_headings.size()));
        if (isNew) {
            m_headings << heading;
        }
        return known->second;
    }

    [[nodiscard]] const QStringList& all() const { return m_headings; }

private:
    std::map<QString, int> m_positions;
    QStringList m_headings;
};

} // namespace

QString PlanGrid::Cell::figure() const {
    return values.empty() ? QString() : metricText(pointMean(values), metric);
}

PlanGrid::PlanGrid(const bench::Plan& whole, const Runs& finished, const std::vector<bench::Job>& jobs) {
    std::vector<Params> points;
    for (const bench::Job& job : whole.jobs) {
        points.push_back(gridParamsOf(whole, job));
    }
    const GridKeys keys = gridKeysOf(points);

    GridHeadings columns;
    GridHeadings rows;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const bench::Job& job = whole.jobs[index];
        const QString column = describe(onlyKeys(points[index], {keys.column}));
        const QString row = describe(onlyKeys(points[index], keys.row));
        m_places[bench::withoutRepeat(job.id)] = {columns.positionOf(column.isEmpty() ? whole.experiment.name : column),
                                                  rows.positionOf(row.isEmpty() ? whole.builds[job.build].name : row)};
    }
    m_columns = columns.all();
    m_rows = rows.all();

    for (const Run& run : finished) {
        const QPoint place = m_places.value(bench::withoutRepeat(run.job));
        ++m_cells[place].planned;
        count(place, run);
    }
    addJobs(jobs);
}

void PlanGrid::addJobs(const std::vector<bench::Job>& jobs) {
    for (const bench::Job& job : jobs) {
        m_order << m_places.value(bench::withoutRepeat(job.id));
        ++m_cells[m_order.back()].planned;
    }
}

std::optional<QPoint> PlanGrid::nextPlace() const {
    return m_ended < m_order.size() ? std::optional(m_order.at(m_ended)) : std::nullopt;
}

void PlanGrid::noteEnded(const Run& run) {
    if (const auto place = nextPlace()) {
        count(*place, run);
        ++m_ended;
    }
}

void PlanGrid::count(QPoint place, const Run& run) {
    Cell& counted = m_cells[place];
    if (run.failure) {
        ++counted.failed;
        counted.failure = *run.failure;
    } else {
        ++counted.done;
        counted.metric = isTimedQuery(run) ? "latency_avg_ms" : "tps";
        if (factOf(run, fact::rateSearch).isEmpty()) {
            counted.values.push_back(metricValue(run, counted.metric).value_or(0));
        }
    }
}

} // namespace benchscope
