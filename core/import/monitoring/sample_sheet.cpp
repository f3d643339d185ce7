#include "core/import/monitoring/sample_sheet.h"

#include "core/data/text.h"
#include "core/import/source/limits.h"

#include <cmath>
#include <numeric>

namespace benchscope::reading {

namespace {

std::optional<double> medianStep(std::span<const double> times) {
    std::vector<double> steps;
    for (std::size_t row = 1; row < times.size(); ++row) {
        if (const double step = std::abs(times[row] - times[row - 1]); step > 0) {
            steps.push_back(step);
        }
    }
    if (steps.empty()) {
        return std::nullopt;
    }

    const auto middle = steps.begin() + (std::ssize(steps) - 1) / 2;
    std::ranges::nth_element(steps, middle);
    return *middle;
}

/// A counter falls only when it is reset, which is rare and takes it far down.
bool behavesAsCounter(std::span<const double> values) {
    qint64 steps = 0;
    qint64 rises = 0;
    qint64 resets = 0;
    std::optional<double> last;
    for (const double value : values) {
        if (std::isnan(value)) {
            continue;
        }
        if (value < 0 || (last > value && value > *last / 2)) {
            return false;
        }
        steps += last ? 1 : 0;
        rises += last && value > *last ? 1 : 0;
        resets += last > value ? 1 : 0;
        last = value;
    }
    return rises >= 3 && (resets == 0 || (2 * rises >= steps && resets <= 1 + rises / 20));
}

/// What was counted up to a reset is lost, and nothing is known of a gap's seconds, so both have no rate.
void turnIntoRates(std::span<const double> times, double stepS, std::vector<double>& values) {
    for (std::size_t row = values.size() - 1; row > 0; --row) {
        const double grown = values[row] - values[row - 1];
        const double seconds = times[row] - times[row - 1];
        values[row] = grown >= 0 && seconds <= Recording::mostStepsApart * stepS ? grown / seconds : std::nan("");
    }
    values.front() = std::nan("");
}

void keepRows(std::span<const std::size_t> rows, std::vector<double>& values) {
    std::vector<double> kept;
    for (const std::size_t row : rows) {
        kept.push_back(values[row]);
    }
    values = std::move(kept);
}

} // namespace

SampleSheet::Group& SampleSheet::groupFor(const QString& name, const QStringList& columns) {
    for (auto [index, end] = std::as_const(m_byName).equal_range(name); index != end; ++index) {
        if (m_groups[*index].columns == columns) {
            return m_groups[*index];
        }
    }

    m_byName.insert(name, m_groups.size());
    m_lanes += columns.size();
    m_groups.push_back({.name = name, .columns = columns});
    m_groups.back().values.resize(static_cast<std::size_t>(columns.size()));
    return m_groups.back();
}

Result<void> SampleSheet::add(const Stamp& stamp, const QString& group, const QStringList& columns,
                              std::span<const double> values, qint64 line) {
    if (columns.isEmpty() || m_zone.value_or(stamp.zone) != stamp.zone) {
        m_unreadable.add(line);
        return {};
    }
    if (!m_zone) {
        m_zone = stamp.zone;
        m_start = columns.join(u' ') + u' ' + exactNumber(std::fmin(stamp.monthFirst, stamp.dayFirst));
    }

    // An idle machine gives the same few rows as another, so many go into the identity.
    constexpr qint64 identifyingRows = 5;
    Group& rows = groupFor(group, columns);
    rows.monthFirst.push_back(stamp.monthFirst);
    rows.dayFirst.push_back(stamp.dayFirst);
    for (std::size_t column = 0; column < values.size(); ++column) {
        rows.values[column].push_back(values[column]);
        if (m_rows < identifyingRows) {
            m_start += u' ' + QString::number(values[column], 'g', 15);
        }
    }

    ++m_rows;
    m_values += values.size();
    if (m_lanes > limit::columns || m_values > limit::samples) {
        return badInput(
            fill(Tr::tr("the monitoring passes the limit of %1 lanes or %2 values; keep fewer columns, or a "
                        "shorter time"),
                 limit::columns, limit::samples),
            {}, line);
    }
    return {};
}

std::optional<double> SampleSheet::stepS() const {
    // A row that is missing from most samples, as that of a rare wait, must not seem to last long.
    std::optional<double> least;
    for (const Group& group : m_groups) {
        for (const auto step : {medianStep(group.monthFirst), medianStep(group.dayFirst)}) {
            if (step && (!least || step < least)) {
                least = step;
            }
        }
    }
    return least;
}

/// Leaves the times in `monthFirst`, and gives `Recording::dayFirstShiftS`. Past midnight, the wrong order leaps a
/// month.
Result<double> SampleSheet::settleOrderOfDates() {
    const auto lengthAs = [&](std::vector<double> Group::* order) {
        double first = HUGE_VAL;
        double last = -HUGE_VAL;
        for (const Group& group : m_groups) {
            for (const double time : group.*order) {
                first = std::min(first, time);
                last = std::isnan(time) ? HUGE_VAL : std::max(last, time);
            }
        }
        return last == HUGE_VAL ? HUGE_VAL : last - first;
    };

    const double monthFirstS = lengthAs(&Group::monthFirst);
    const double dayFirstS = lengthAs(&Group::dayFirst);
    if (std::min(monthFirstS, dayFirstS) == HUGE_VAL) {
        return badInput(Tr::tr("some of its dates have the day first, and others the month"));
    }
    if (std::abs(monthFirstS - dayFirstS) < 1) {
        return m_groups.front().dayFirst.front() - m_groups.front().monthFirst.front();
    }
    if (dayFirstS < monthFirstS) {
        for (Group& group : m_groups) {
            group.monthFirst = group.dayFirst;
        }
    }
    return 0;
}

/// Of the rows that a group has for one time, the first is kept. Gives the number of the others.
qint64 SampleSheet::sortByTime() {
    qint64 repeated = 0;
    for (Group& group : m_groups) {
        const std::vector<double>& times = group.monthFirst;
        if (std::ranges::adjacent_find(times, std::greater_equal()) == times.end()) {
            continue;
        }

        std::vector<std::size_t> rows(times.size());
        std::iota(rows.begin(), rows.end(), 0);
        const auto timeOf = [&](std::size_t row) { return times[row]; };
        std::ranges::stable_sort(rows, {}, timeOf);
        const auto copies = std::ranges::unique(rows, {}, timeOf);
        repeated += std::ssize(copies);
        rows.erase(copies.begin(), copies.end());

        keepRows(rows, group.monthFirst);
        for (std::vector<double>& values : group.values) {
            keepRows(rows, values);
        }
    }
    return repeated;
}

Result<Evidence> SampleSheet::finish(const QString& path, const KindOf& kindOf) {
    const std::optional<double> step = stepS();
    if (!step) {
        const auto line = m_unreadable.lines.empty() ? std::nullopt : std::optional(m_unreadable.lines.front());
        return badInput(line ? Tr::tr("the line is no sample that can be read, and the monitoring has fewer than two")
                             : Tr::tr("the monitoring has fewer than two samples, apart from averages since boot"),
                        path, line);
    }

    Evidence evidence;
    Recording recording{.path = path, .identity = identityOf(m_start), .zone = *m_zone, .stepS = *step};
    recording.dayFirstShiftS = TRY(settleOrderOfDates());
    m_unreadable.list(evidence.leftOut, path);
    if (const qint64 repeated = sortByTime(); repeated > 0) {
        const QString cause = fill(Tr::tr("rows that repeat the time of an earlier one (%1)"), repeated);
        evidence.leftOut.push_back({.cause = cause, .file = path});
    }

    for (Group& group : m_groups) {
        SampleSeries& series = recording.series.emplace_back(SampleSeries{std::move(group.monthFirst)});
        for (std::size_t index = 0; const QString& column : std::as_const(group.columns)) {
            std::vector<double>& values = group.values[index++];
            if (std::ranges::all_of(values, [](double value) { return std::isnan(value); })) {
                continue;
            }

            const SampleKind kind = kindOf ? kindOf(column) : SampleKind::Level;
            const bool seemsCounter = kind == SampleKind::Unknown && behavesAsCounter(values);
            if (seemsCounter) {
                warn(recording.warnings, warningOf(Reason::TakenForCounter, column));
            }
            if (seemsCounter || kind == SampleKind::Counter) {
                turnIntoRates(series.times, *step, values);
            }

            // Two columns may have one heading, as `count` in a query.
            QString name = group.name + u'.' + column;
            if (series.lanes.contains(name)) {
                name += fill("_%1", index);
            }
            series.lanes[name] = std::move(values);
        }
    }
    evidence.recordings.push_back(std::move(recording));
    return evidence;
}

} // namespace benchscope::reading
