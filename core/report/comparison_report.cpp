#include "core/report/comparison_report.h"

#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/report/design_json.h"
#include "core/wording/change_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

/// A share of 0 has no logarithm, so the interval is that of the difference.
void addGap(QJsonObject& object, const Comparison& point, const ShareGap& gap) {
    object["baseline_mean"] = gap.baselineMean;
    object["candidate_mean"] = gap.candidateMean;
    if (gap.baselineMean > 0) {
        object["ratio"] = gap.candidateMean / gap.baselineMean;
    }
    object["difference"] = gap.value;
    if (gap.estimate && std::isfinite(gap.estimate->interval95().high)) {
        object["difference_low"] = gap.estimate->interval95().low;
        object["difference_high"] = gap.estimate->interval95().high;
        object["p_adjusted"] = *point.adjustedP;
    }
}

QJsonObject pointJson(const Comparisons& all, const Candidate& candidate, const Comparison& point) {
    QJsonObject object{{"at", toJson(point.at)},
                       {"origin", originKey(point.origin)},
                       {"by", all.by},
                       {"metric", all.metric},
                       {"baseline", levelJson(all.by, all.baseline)},
                       {"candidate", levelJson(all.by, candidate.value)},
                       {"baseline_runs", static_cast<qint64>(point.baseline.size())},
                       {"candidate_runs", static_cast<qint64>(point.candidate.size())},
                       {"verdict", verdictKey(point.verdict)}};
    if (const auto& ratio = point.ratio) {
        object["ratio"] = ratio->value;
        object["baseline_mean"] = ratio->baselineMean;
        object["candidate_mean"] = ratio->candidateMean;
        if (ratio->pairs) {
            object["pairs"] = static_cast<qint64>(*ratio->pairs);
        }
        if (const auto interval = ratio->interval95()) {
            object["low"] = interval->low;
            object["high"] = interval->high;
            object["method"] = ratio->pairs ? "paired" : "welch";
            object["sequential"] = ratio->logEstimate->isSequential;
            object["p_adjusted"] = *point.adjustedP;
        }
    }

    if (const auto& gap = point.gap) {
        addGap(object, point, *gap);
    }
    if (point.fault) {
        object["fault"] = faultKey(*point.fault);
    }
    if (point.moreRepeats) {
        object["more_repeats"] = *point.moreRepeats;
    }
    return object;
}

/// Both means, the ratio and its bounds.
std::vector<Cell> ratioCells(const Comparison& point) {
    std::vector<Cell> cells;
    if (const auto& gap = point.gap) {
        cells = {roundedCell(gap->baselineMean), roundedCell(gap->candidateMean),
                 gap->baselineMean > 0 ? roundedCell(gap->candidateMean / gap->baselineMean, 4) : Cell()};
    }
    if (const auto& ratio = point.ratio) {
        cells = {roundedCell(ratio->baselineMean), roundedCell(ratio->candidateMean), roundedCell(ratio->value, 4)};
        if (const auto interval = ratio->interval95()) {
            cells.insert(cells.end(), {roundedCell(interval->low, 4), roundedCell(interval->high, 4)});
        }
    }
    cells.resize(5);
    return cells;
}

Cell pairsCell(const Comparison& point) {
    return point.ratio && point.ratio->pairs ? Cell(static_cast<double>(*point.ratio->pairs)) : Cell();
}

Cell faultCell(const Comparison& point) {
    return point.fault ? Cell(faultKey(*point.fault)) : Cell();
}

/// The point's parameters, then `before`, the ratio's cells and `after`.
std::vector<Cell> rowOf(const Comparison& point, const QStringList& keys, const std::vector<Cell>& before,
                        const std::vector<Cell>& after) {
    std::vector<Cell> row;
    for (const QString& key : keys) {
        row.push_back(paramCell(point.at, key));
    }
    for (const auto& cells : {before, ratioCells(point), after}) {
        row.insert(row.end(), cells.begin(), cells.end());
    }
    return row;
}

QString orUnset(const QString& value) {
    return value.isEmpty() ? Tr::tr("not set") : value;
}

} // namespace

QJsonObject comparisonJson(std::span<const Comparisons> together) {
    QJsonArray comparisons;
    QJsonArray differing;
    QJsonArray sentences;
    for (const Comparisons& all : together) {
        for (const Candidate& candidate : all.candidates) {
            for (const Comparison& point : candidate.comparisons) {
                comparisons.append(pointJson(all, candidate, point));
            }
            // The differences are listed once, however many metrics there are.
            if (all.metric == together.front().metric) {
                for (const Difference& difference : candidate.differences) {
                    differing.append(QJsonObject{{"candidate", levelJson(all.by, candidate.value)},
                                                 {"name", difference.name},
                                                 {"in_baseline", difference.baseline},
                                                 {"in_candidate", difference.candidate}});
                }
            }
            sentences.append(comparisonHeadline(all, candidate));
        }
    }

    return {{"by", together.front().by},  {"margin", together.front().margin},
            {"comparisons", comparisons}, {"differences", differing},
            {"sentences", sentences},     {"notes", QJsonArray::fromStringList(comparisonNotes(together))}};
}

Table fullComparisonTable(std::span<const Comparisons> together) {
    Params everyParam;
    for (const Comparisons& all : together) {
        for (const Candidate& candidate : all.candidates) {
            for (const Comparison& point : candidate.comparisons) {
                everyParam.insert(point.at.begin(), point.at.end());
            }
        }
    }

    const QStringList keys = orderedKeys(everyParam);
    Table table{.headings =
                    keys + QStringList{"origin", "metric", "baseline", "candidate", "baseline_mean", "candidate_mean",
                                       "ratio", "low", "high", "pairs", "baseline_runs", "candidate_runs", "p_adjusted",
                                       "verdict", "more_repeats", "fault", "by", "difference"}};
    for (const Comparisons& all : together) {
        for (const Candidate& candidate : all.candidates) {
            for (const Comparison& point : candidate.comparisons) {
                table.rows.push_back(rowOf(point, keys,
                                           {originKey(point.origin), all.metric, all.baseline, candidate.value},
                                           {pairsCell(point), static_cast<double>(point.baseline.size()),
                                            static_cast<double>(point.candidate.size()), numberCell(point.adjustedP),
                                            verdictKey(point.verdict), numberCell(point.moreRepeats), faultCell(point),
                                            all.by, point.gap ? Cell(point.gap->value) : Cell()}));
            }
        }
    }
    return table;
}

Table comparisonTable(const Comparisons& all) {
    const QStringList keys = pointKeys(all);
    const bool oneCandidate = all.candidates.size() == 1;
    const QString candidateHeading = oneCandidate ? sideText(all.by, all.candidates.front().value) : all.metric;
    Table table{.headings = {Tr::tr("point"), all.by, Tr::tr("ratio"), Tr::tr("verdict"), Tr::tr("95% interval"),
                             sideText(all.by, all.baseline), candidateHeading, Tr::tr("runs")}};
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            const std::optional<Ratio>& ratio = point.ratio;
            const auto interval = ratio ? ratio->interval95() : std::nullopt;
            table.rows.push_back({pointText(point, keys), oneCandidate ? Cell() : candidate.value,
                                  ratio ? RoundedCell{ratio->value, changeText(ratio->value)} : Cell(),
                                  verdictText(point), interval ? intervalText(*interval) : Cell(),
                                  ratio ? roundedCell(ratio->baselineMean) : Cell(),
                                  ratio ? roundedCell(ratio->candidateMean) : Cell(),
                                  fill("%1+%2", point.baseline.size(), point.candidate.size())});
        }
    }
    table.dropEmptyColumns();
    return table;
}

Table differenceTable(const Comparisons& all) {
    const bool oneCandidate = all.candidates.size() == 1;
    Table table{.headings = {all.by, Tr::tr("setting"), sideText(all.by, all.baseline),
                             oneCandidate ? sideText(all.by, all.candidates.front().value) : Tr::tr("candidate")}};
    for (const Candidate& candidate : all.candidates) {
        for (const Difference& difference : candidate.differences) {
            table.rows.push_back({oneCandidate ? Cell() : candidate.value, difference.name,
                                  orUnset(difference.baseline), orUnset(difference.candidate)});
        }
    }
    table.dropEmptyColumns();
    return table;
}

} // namespace benchscope
