#include "core/import/table/row_positions.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/import/table/units.h"
#include "core/import/words/numbers.h"
#include "core/import/words/pattern.h"
#include "core/import/words/progress.h"

#include <QDateTime>

#include <cmath>

namespace benchscope::reading {

namespace {

using Role = Heading::Role;
using Position = ResultTable::Position;

constexpr std::size_t fewestRowsOfRun = 3;
constexpr double earliestEpoch = 1e8;

bool namesTime(const QString& title) {
    static const QRegularExpression time = onlyWords(
        R"((?:(?:elapsed|unix|wall|rel|relative|start|end|sample|interval) )?(?:t|ts|time(?: stamp)?|date(?: time)?|)"
        R"(epoch|elapsed|offset|clock|interval|progress|s|secs?|seconds?|minutes?)(?: [(\[]?(?:s|ms|sec\w*|min\w*)[)\]]?)?)");
    return title.contains(time) && title != "T";
}

/// Nothing unless every cell is a number, a time of day or a date with one.
std::optional<std::vector<double>> secondsOf(const Column& column) {
    static const QRegularExpression minutes = words("min|mins|minutes?");
    static const QRegularExpression dated(
        R"(^(\d{4}-\d\d-\d\d[T ])?(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(Z|UTC|[+-][\d:]+)?$)");
    const double unitS = column.title.contains(minutes) ? 60 : column.heading.unitMs.value_or(1000) / 1000;

    std::vector<double> seconds;
    for (const QString& cell : column.cells) {
        const auto clock = dated.match(cell);
        const auto quantity = quantityIn(cell);
        const double number = quantity ? parseNumber(quantity->number).value_or(-1) : -1;
        if (clock.hasCaptured(1)) {
            const QString zone = clock.captured(5).size() > 1 && clock.captured(5) != "UTC" ? clock.captured(5) : "Z";
            const auto time = QDateTime::fromString(
                cell.left(std::max(clock.capturedEnd(3), clock.capturedEnd(4))) + zone, Qt::ISODate);
            seconds.push_back(static_cast<double>(time.toMSecsSinceEpoch()) / 1000);
        } else if (clock.hasMatch()) {
            // "00:05" at the start is minutes and seconds; "10:05" is a time of day.
            const bool isElapsed = !clock.hasCaptured(4) && column.cells.front().section(u':', 0, 0).toInt() == 0;
            const int sixtieths = clock.captured(2).toInt() * 60 + clock.captured(3).toInt();
            seconds.push_back(isElapsed ? sixtieths : sixtieths * 60 + clock.captured(4).toDouble());
        } else if (number >= 0) {
            const auto ownMs = millisecondsIn(quantity->unit);
            seconds.push_back(number > 1e12 ? number / 1000 : number * (ownMs ? *ownMs / 1000 : unitS));
        } else {
            return std::nullopt;
        }
    }
    return seconds;
}

/// Nothing unless every cell is a rank such as "p99" or "99%", or a bare one under a heading that says so.
std::optional<std::vector<double>> ranksOf(const Column& column) {
    static const QRegularExpression heading = onlyWords("p|pct|pctl|perc|percentiles?|quantiles?|%ile");
    static const QRegularExpression rank = anyCase(R"(^(p)?(\d{1,3}(?:\.\d+)?)\s*(%|th)?$)");
    std::vector<double> ranks;
    for (const QString& cell : column.cells) {
        const auto match = rank.match(cell);
        const bool isMarked = match.hasCaptured(1) || match.captured(3) == "th" || column.title.contains(heading);
        if (!match.hasMatch() || !isMarked || match.captured(2).toDouble() > 100) {
            return std::nullopt;
        }
        ranks.push_back(match.captured(2).toDouble());
    }

    const bool areShares = std::ranges::max(ranks) <= 1;
    if (areShares) {
        for (double& value : ranks) {
            value = std::round(value * 1e6) / 1e4;
        }
    }
    return ranks;
}

/// Rows are of one run while their settings are the same and their value rises. Empty if a run has too few rows.
std::vector<Position> positionsAlong(const ResultTable& table, const Column& along, const std::vector<double>& values) {
    static const QRegularExpression repeat("^(?:run|rep|iter|tr[yi]|attempt|round|pass|test)");
    std::vector<const Column*> settings;
    for (const Column& column : table.columns) {
        const Role role = column.heading.role;
        const bool isWords = role == Role::Unknown && !column.holdsNumbers() && !namesTime(column.title);
        if (&column != &along &&
            (role == Role::Param || isWords || (role == Role::Counter && column.heading.key.contains(repeat)))) {
            settings.push_back(&column);
        }
    }

    std::map<QStringList, Position> latest;
    std::vector<std::size_t> rowsOfRun;
    std::vector<Position> positions;
    for (std::size_t row = 0; row < values.size(); ++row) {
        QStringList setup{table.rows[row].section};
        for (const Column* column : settings) {
            setup << column->cells[static_cast<qsizetype>(row)];
        }

        const auto [last, isNew] = latest.try_emplace(setup);
        if (isNew || values[row] <= last->second.value) {
            last->second.run = rowsOfRun.size();
            rowsOfRun.push_back(0);
        }
        last->second.value = values[row];
        ++rowsOfRun[last->second.run];
        positions.push_back(last->second);
    }
    return std::ranges::min(rowsOfRun) >= fewestRowsOfRun ? positions : std::vector<Position>();
}

/// The usual step from one row of a run to the next, if nearly all steps are that one.
std::optional<double> regularStep(const std::vector<Position>& positions) {
    std::map<std::size_t, double> previous;
    std::vector<double> steps;
    for (const Position& position : positions) {
        if (const auto [last, isNew] = previous.try_emplace(position.run, position.value); !isNew) {
            steps.push_back(position.value - std::exchange(last->second, position.value));
        }
    }

    std::ranges::sort(steps);
    const double step = steps[(steps.size() - 1) / 2];
    const auto usual =
        std::ranges::count_if(steps, [&](double one) { return std::abs(one - step) <= std::min(step / 4, 1.0); });
    return usual * 4 >= std::ssize(steps) * 3 ? std::optional(step) : std::nullopt;
}

/// Repeats have times of their own too, but a run's moments are close together and have no set-up in each row.
bool areMoments(const ResultTable& table, const Column& along, const std::vector<Position>& positions) {
    const auto step = positions.empty() ? std::nullopt : regularStep(positions);
    if (!step) {
        return false;
    }
    const bool hasClock = positions.front().value >= earliestEpoch || along.cells.front().contains(u':');
    if (!hasClock) {
        return *step <= 3600;
    }

    const auto describesRun = [](const Column& column) {
        return column.heading.key == metric::durationS || isSwept(column.heading.key);
    };
    return *step <= (std::ranges::any_of(table.columns, describesRun) ? 2.5 : 60);
}

/// A share of writes is a percentage too, but percentiles never fall.
bool arePercentiles(const ResultTable& table, const std::vector<Position>& positions) {
    const auto result = std::ranges::find_if(table.columns, [](const Column& of) { return of.heading.isResult(); });
    std::map<std::size_t, double> previous;
    for (std::size_t row = 0; result != table.columns.end() && row < positions.size(); ++row) {
        const auto quantity = quantityIn(result->cells[static_cast<qsizetype>(row)]);
        const double value = quantity ? parseNumber(quantity->number).value_or(0) : 0;
        if (value < std::exchange(previous[positions[row].run], value)) {
            return false;
        }
    }
    return !positions.empty();
}

Candidate withoutFigures(const Candidate& row) {
    const Run& run = row.run;
    Candidate candidate = row;
    candidate.run = {
        .origin = run.origin, .params = run.params, .warnings = run.warnings, .provenance = run.provenance};
    return candidate;
}

} // namespace

void findRowPositions(ResultTable& table) {
    for (Column& column : table.columns) {
        if (column.heading.role == Role::LeftOut || column.heading.isResult()) {
            continue;
        }

        const auto seconds = namesTime(column.title) ? secondsOf(column) : std::nullopt;
        const auto ranks = seconds || !table.positions.empty() ? std::nullopt : ranksOf(column);
        if (!seconds && !ranks) {
            continue;
        }
        std::vector<Position> positions = positionsAlong(table, column, seconds ? *seconds : *ranks);
        if (seconds ? !areMoments(table, column, positions) : !arePercentiles(table, positions)) {
            continue;
        }

        // Of two columns of time, the one with a clock says more.
        column.heading = {.role = seconds ? Role::Time : Role::Rank};
        if (table.positions.empty() || positions.front().value >= earliestEpoch) {
            table.positions = std::move(positions);
        }
    }
}

Result<Candidate> runOfMoments(std::span<const PositionedRow> rows) {
    // Times that begin with 0, and those of a clock, give the start of each interval; others give its end.
    const double first = rows.front().position;
    const double step = rows.size() > 1 ? rows[1].position - first : 1;
    const bool givesEnds = first > 0 && first < 1.5 * step;
    const double origin = givesEnds || first >= earliestEpoch ? 0 : first;

    std::vector<RateReport> rates;
    for (const auto& [row, position] : rows) {
        if (row.run.tps) {
            rates.push_back(
                {.time = position - origin, .tps = *row.run.tps, .latencyMs = row.run.latencyAvgMs, .line = row.line});
        }
    }
    if (rates.empty()) {
        return badInput(Tr::tr("its rows are the moments of a run, and give no tps"));
    }
    if (step < 0.75) {
        return badInput(Tr::tr("its rows are the moments of a run, and lie less than a second apart"));
    }

    Candidate candidate = withoutFigures(rows.front().candidate);
    candidate.kind = Candidate::Kind::Progress;
    candidate.run.timeline = TRY(givesEnds ? timelineOf(rates, {}) : timelineOfWindows(rates));
    candidate.run.detail = std::make_shared<RunDetail>();
    return candidate;
}

Candidate runOfPercentiles(std::span<const PositionedRow> rows) {
    Candidate candidate = withoutFigures(rows.front().candidate);
    candidate.doubt = Tr::tr("the rows of the table are percentiles of one run");

    for (const auto& [row, rank] : rows) {
        const QString percentile = u'p' + exactNumber(rank);
        for (const QString& key : availableMetrics(RunRefs{&row.run})) {
            const QString name = key == figure::latencyAvg ? percentile + "_ms" : percentile + u'_' + key;
            candidate.run.metrics[name] = metricValue(row.run, key).value_or(0);
        }
    }
    return candidate;
}

} // namespace benchscope::reading
