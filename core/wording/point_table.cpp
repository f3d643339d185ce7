#include "core/answers/questions.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/wording/card.h"
#include "core/wording/change_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/cost_text.h"
#include "core/wording/history_text.h"
#include "core/wording/phrases.h"
#include "core/wording/query_text.h"
#include "core/wording/rate_text.h"

#include <QMap>

#include <set>

namespace benchscope {
namespace {

struct Row {
    Params params;
    RunRefs runs;
    /// Those beside them, where both sides share a row.
    RunRefs baseline;
    const Comparison* contrast = nullptr;
    const PointStalls* stalls = nullptr;
    /// In place of a verdict, where there is no contrast.
    QString role;
};

/// A sweep sets its two sides next to each other, in half as many rows.
bool hasPairedRows(const Answer& answer) {
    if (answer.comparisons) {
        return answer.comparisons->candidates.size() == 1 && answer.contrasts.size() > 1;
    }
    return answer.question == question::partitions &&
           std::ranges::all_of(answer.contrasts,
                               [](const Comparison& point) { return isPlainTable(point.baseline.front()->params); });
}

bool isOnBaselineSide(const Answer& answer, const Params& params) {
    const auto& all = answer.comparisons;
    return all ? textParam(params, all->by) == all->baseline : isPlainTable(params);
}

/// A row for each contrast, and one for each point that those leave out.
std::vector<Row> rowsOf(const Answer& answer, bool isPaired) {
    std::vector<Row> rows;
    std::set<const Run*> shown;
    std::set<const Run*> baselines;
    for (const Comparison& contrast : answer.contrasts) {
        const RunRefs& own = contrast.candidate.empty() ? contrast.failed : contrast.candidate;
        if (!own.empty() || isPaired) {
            const Params params = own.empty() ? contrast.at : own.back()->params;
            rows.push_back({params, contrast.candidate, isPaired ? contrast.baseline : RunRefs(), &contrast});
        }
        shown.insert(own.begin(), own.end());
        std::set<const Run*>& ofBaseline = isPaired ? shown : baselines;
        ofBaseline.insert(contrast.baseline.begin(), contrast.baseline.end());
    }
    for (const PointStalls& stalls : answer.stalls) {
        rows.push_back({.params = stalls.point->params, .runs = stalls.point->repeats, .stalls = &stalls});
        shown.insert(stalls.point->repeats.begin(), stalls.point->repeats.end());
    }

    for (const DesignPoint& point : answer.design->points) {
        const RunRefs runs = point.allRuns();
        if (std::ranges::any_of(runs, [&](const Run* run) { return shown.contains(run); })) {
            continue;
        }

        Row& row = rows.emplace_back(Row{point.params});
        RunRefs& side = isPaired && isOnBaselineSide(answer, point.params) ? row.baseline : row.runs;
        side = point.repeats;
        if (point.repeats.empty()) {
            row.role = Tr::tr("failed");
        } else if (baselines.contains(runs.front())) {
            row.role = answer.question == question::ranking && answer.better ? Tr::tr("best") : Tr::tr("baseline");
        }
    }
    return rows;
}

/// The lines come first, then the axis, and then the sides, which so lie next to each other.
QStringList rowKeys(const Answer& answer, const std::vector<Row>& rows, bool isPaired) {
    const QString by = answer.comparisons ? answer.comparisons->by : QString();
    std::vector<Params> places;
    for (const Row& row : rows) {
        places.push_back(row.params);
        if (isPaired) {
            places.back().erase(by);
        }
    }

    QStringList keys = tellingKeys(places, QStringList{by} + answer.design->keys);
    for (const QString& last : {answer.x, by}) {
        if (keys.removeOne(last)) {
            keys << last;
        }
    }
    return keys;
}

void sortRows(std::vector<Row>& rows, const Answer& answer, const QStringList& keys) {
    std::vector<Factor> factors;
    for (const QString& key : keys) {
        factors.push_back(factorOf(answer.design->runs, key));
    }

    const bool isRanked = answer.question == question::ranking && (keys.size() > 1 || answer.x.isEmpty());
    const auto placeOf = [&](const Row& row) {
        std::vector<double> place;
        if (isRanked && row.contrast != nullptr) {
            place.push_back(row.contrast->magnitude());
        } else if (isRanked) {
            // The best comes first, and those that failed come last.
            place.push_back(row.runs.empty() ? HUGE_VAL : -1);
        }
        for (const Factor& factor : factors) {
            const bool isBaseline = answer.comparisons && factor.key == answer.comparisons->by && !row.contrast;
            place.push_back(isBaseline ? -HUGE_VAL : factor.positionOf(row.params).value_or(-HUGE_VAL));
        }
        return place;
    };

    std::multimap<std::vector<double>, Row> sorted;
    for (Row& row : rows) {
        std::vector<double> place = placeOf(row);
        sorted.emplace(std::move(place), std::move(row));
    }
    std::ranges::move(std::views::values(sorted), rows.begin());
}

Cell meanCell(const RunRefs& runs, const QString& metric) {
    const std::vector<double> values = metricValues(runs, metric);
    if (values.empty()) {
        return {};
    }
    if (metric == metric::stallShare) {
        const double share = sampleOf(values).mean;
        return RoundedCell{share, shareText(share)};
    }
    return roundedCell(pointMean(values));
}

/// The standard deviation of the repeats: as a share of their mean, unless they are shares themselves.
QString spreadText(const RunRefs& runs, const QString& metric) {
    const std::vector<double> values = metricValues(runs, metric);
    const Sample sample = values.size() < 2 ? Sample() : sampleOf(values);
    if (!(sample.mean > 0)) {
        return {};
    }
    const double spread = std::sqrt(sample.variance) / (metric == metric::stallShare ? 1 : sample.mean);
    return " ±" + percentText(spread, spread < 0.0995 ? 1 : 0);
}

QString signedPoints(double gap) {
    return (gap > 0 ? "+" : "") + exactNumber(std::round(gap * 1000) / 10);
}

Cell ratioCell(const Row& row) {
    if (row.contrast != nullptr && row.contrast->gap) {
        const double gap = row.contrast->gap->value;
        return RoundedCell{gap, fill(Tr::tr("%1 points"), signedPoints(gap))};
    }
    const auto ratio = row.contrast ? row.contrast->ratio : std::nullopt;
    return ratio ? RoundedCell{ratio->value, changeText(ratio->value)} : Cell();
}

Cell intervalCell(const Row& row) {
    if (row.contrast == nullptr || !row.contrast->adjustedP) {
        return {};
    }
    if (const auto& gap = row.contrast->gap) {
        const Interval interval = gap->estimate->interval95();
        return std::isinf(interval.high)
                   ? Cell()
                   : fill(Tr::tr("%1 to %2"), signedPoints(interval.low), signedPoints(interval.high));
    }
    const auto interval = row.contrast->ratio->interval95();
    return interval ? intervalText(*interval) : Cell();
}

/// "tps", "latency (ms)", "UPDATE (ms)".
QString figureHeading(const QString& metric) {
    const QMap<QString, QString> shortNames{{"latency_avg_ms", Tr::tr("latency")}, {"p99_ms", "p99"}};
    const QString name = shortNames.value(metric, metricName(metric));
    return metricOf(metric).unit == "ms" ? fill("%1 (ms)", name) : name;
}

/// Builds the table a column at a time.
class PointColumns {
public:
    PointColumns(const Answer& answer, std::vector<Row> rows) : m_answer(answer), m_rows(std::move(rows)) {
        m_table.rows.resize(m_rows.size());
    }

    void add(const QString& heading, const std::function<Cell(const Row&)>& cellOf) {
        m_table.headings << heading;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            m_table.rows[index].push_back(cellOf(m_rows[index]));
        }
    }

    /// A column that is added later is the first to go where room is short.
    void addDispensable(const QString& heading, const std::function<Cell(const Row&)>& cellOf) {
        add(heading, cellOf);
        m_table.dispensable.prepend(heading);
    }

    /// Several factors that make the lines of a sweep share a column.
    void addKeys(QStringList keys) {
        const qsizetype lineKeys = keys.indexOf(m_answer.x);
        if (lineKeys > 1) {
            add(Tr::tr("series"), [&](const Row& row) { return describe(onlyKeys(row.params, keys.first(lineKeys))); });
            keys.remove(0, lineKeys);
        }
        for (const QString& key : keys) {
            add(key, [&](const Row& row) { return paramCell(row.params, key); });
        }
    }

    /// Measured rows beside others have to be told from them.
    void addOrigins() {
        const Origin first = m_answer.runs.front()->origin;
        if (std::ranges::count(m_answer.runs, first, &Run::origin) < std::ssize(m_answer.runs)) {
            add("origin", [](const Row& row) {
                const RunRefs& runs = row.runs.empty() ? row.baseline : row.runs;
                return runs.empty() ? Cell() : originKey(runs.front()->origin);
            });
        }
    }

    /// Means with their spreads, padded so that the means line up.
    void addSide(const QString& heading, RunRefs Row::* side) {
        qsizetype widest = 0;
        for (const Row& row : m_rows) {
            widest = std::max(widest, spreadText(row.*side, m_answer.metric).size());
        }

        add(heading, [&](const Row& row) {
            Cell cell = meanCell(row.*side, m_answer.metric);
            if (auto* mean = std::get_if<RoundedCell>(&cell)) {
                mean->text += spreadText(row.*side, m_answer.metric).leftJustified(widest);
            }
            return cell;
        });
    }

    void addVerdicts() {
        add(m_answer.metric == metric::stallShare ? Tr::tr("change") : Tr::tr("ratio"), ratioCell);
        addDispensable(Tr::tr("95% interval"), intervalCell);
        const auto verdictOf = [](const Row& row) { return row.contrast ? verdictText(*row.contrast) : row.role; };
        add(Tr::tr("verdict"), verdictOf);

        // The caveat says as much.
        const auto saysMore = [](const Row& row) {
            return row.contrast && (row.contrast->adjustedP || row.contrast->fault);
        };
        if (std::ranges::none_of(m_rows, saysMore)) {
            m_table.dispensable.prepend(Tr::tr("verdict"));
        }
    }

    void addStalls() {
        const auto ofStalls = [](Cell (*cellOf)(const PointStalls&)) {
            return [cellOf](const Row& row) { return row.stalls ? cellOf(*row.stalls) : Cell(); };
        };
        add(Tr::tr("median"), ofStalls([](const PointStalls& point) { return roundedCell(point.medianTps); }));
        addDispensable(Tr::tr("lowest"),
                       ofStalls([](const PointStalls& point) { return roundedCell(point.lowestTps); }));
        add(Tr::tr("stalled"),
            ofStalls([](const PointStalls& point) { return Cell(RoundedCell{point.share, shareText(point.share)}); }));
        addDispensable(Tr::tr("stalls"), ofStalls([](const PointStalls& point) {
                           const auto count = static_cast<double>(point.stalls.episodes.size());
                           return count > 0 ? Cell(count) : Cell();
                       }));
        addDispensable(Tr::tr("longest (s)"), ofStalls([](const PointStalls& point) {
                           return point.stalls.episodes.empty() ? Cell() : roundedCell(point.stalls.longest().lengthS);
                       }));
    }

    void addModel(const Calibration& calibration) {
        const auto ofCase = [&](Cell (*cellOf)(const CalibratedCase&)) {
            return [&calibration, cellOf](const Row& row) {
                const auto isOfRow = [&](const CalibratedCase& one) { return one.target.params == row.params; };
                const auto found = std::ranges::find_if(calibration.cases, isOfRow);
                return found == calibration.cases.end() ? Cell() : cellOf(*found);
            };
        };
        add(Tr::tr("stalled"), ofCase([](const CalibratedCase& one) {
                const double share = one.target.measured.stallShare.value_or(0);
                return Cell(RoundedCell{share, shareText(share)});
            }));
        m_table.dispensable << Tr::tr("stalled");
        add(Tr::tr("modelled tps"), ofCase([](const CalibratedCase& one) { return roundedCell(one.modelled.mean); }));
        addDispensable(Tr::tr("error"), ofCase([](const CalibratedCase& one) {
                           return Cell(RoundedCell{one.meanError(), changeText(1 + one.meanError())});
                       }));
    }

    /// Beside two sides, they would be taken for either's; only a plain table's partner is the subject of its row.
    void addOtherFigures(bool isPaired) {
        QStringList metrics = isPaired ? QStringList() : QStringList{"tps", "latency_avg_ms", "p99_ms"};
        if (m_answer.question == question::run || m_answer.question == question::partitions) {
            metrics << workingStatementMetrics(*m_answer.runs.front());
        }
        for (const QString& count : {metric::late, QString("retried"), QString("failed"), QString("skipped")}) {
            const auto hasAny = [&](const Run* run) { return metricValue(*run, count) > 0; };
            if (!isPaired && std::ranges::any_of(m_answer.runs, hasAny)) {
                metrics << count;
            }
        }

        metrics.removeAll(m_answer.metric);
        for (const QString& metric : metrics) {
            addDispensable(figureHeading(metric), [&](const Row& row) { return meanCell(row.runs, metric); });
        }
    }

    void addRunCounts() {
        const auto countOf = [](const Row& row) {
            return static_cast<double>(std::max(row.runs.size(), row.baseline.size()));
        };
        if (std::ranges::any_of(m_rows, [&](const Row& row) { return countOf(row) > 1; })) {
            addDispensable(Tr::tr("runs"), [&](const Row& row) {
                const bool differ =
                    !row.runs.empty() && !row.baseline.empty() && row.runs.size() != row.baseline.size();
                return differ ? RoundedCell{countOf(row), fill("%1+%2", row.baseline.size(), row.runs.size())}
                              : Cell(countOf(row));
            });
        }
    }

    [[nodiscard]] Table finish() {
        m_table.dropEmptyColumns();
        return std::move(m_table);
    }

private:
    const Answer& m_answer;
    std::vector<Row> m_rows;
    Table m_table;
};

/// "patched (tps)", "plain (ms)".
QString sideHeading(const QString& side, const QString& metric) {
    const QString unit = metricOf(metric).unit;
    return fill("%1 (%2)", side, unit.isEmpty() ? metricName(metric) : unit);
}

} // namespace

Table pointTable(const Answer& answer) {
    if (answer.cost) {
        return spellTable(*answer.cost);
    }
    if (answer.question == question::history) {
        return levelTable(answer);
    }
    if (answer.rates) {
        return rateTable(answer);
    }
    if (answer.question == question::queries && !answer.comparisons) {
        return queryTable(answer);
    }

    const bool isPaired = hasPairedRows(answer);
    std::vector<Row> rows = rowsOf(answer, isPaired);
    const QStringList keys = rowKeys(answer, rows, isPaired);
    sortRows(rows, answer, keys);

    PointColumns columns(answer, std::move(rows));
    columns.addKeys(keys);
    columns.addOrigins();
    if (isPaired) {
        const auto& all = answer.comparisons;
        const QString baseline = all ? sideText(all->by, all->baseline) : Tr::tr("plain");
        const QString candidate = all ? sideText(all->by, all->candidates.front().value) : Tr::tr("partitioned");
        columns.addSide(sideHeading(baseline, answer.metric), &Row::baseline);
        columns.addSide(sideHeading(candidate, answer.metric), &Row::runs);
    } else {
        columns.addSide(figureHeading(answer.metric), &Row::runs);
    }

    columns.addStalls();
    columns.addVerdicts();
    if (answer.dispute) {
        columns.addModel(answer.dispute->calibration);
    }
    columns.addRunCounts();
    columns.addOtherFigures(isPaired);
    return columns.finish();
}

} // namespace benchscope
