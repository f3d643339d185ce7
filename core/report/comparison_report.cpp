#include "core/report/comparison_report.h"

#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

/// A number stays a number, as it is in `params`.
QJsonValue sideJson(const QString& by, const QString& value) {
    return toJson(Params{{by, paramValue(by, value)}}).value(by);
}

QJsonObject pointJson(const Comparisons& all, const Candidate& candidate, const Comparison& point) {
    QJsonObject object{{"at", toJson(point.at)},
                       {"origin", originKey(point.origin)},
                       {"metric", all.metric},
                       {"baseline", sideJson(all.by, all.baseline)},
                       {"candidate", sideJson(all.by, candidate.value)},
                       {"baseline_runs", static_cast<qint64>(point.baselineIds.size())},
                       {"candidate_runs", static_cast<qint64>(point.candidateIds.size())},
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
            object["p_adjusted"] = *point.adjustedP;
        }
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
std::vector<Cell> ratioCells(const std::optional<Ratio>& ratio) {
    std::vector<Cell> cells;
    if (ratio) {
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
    for (const auto& cells : {before, ratioCells(point.ratio), after}) {
        row.insert(row.end(), cells.begin(), cells.end());
    }
    return row;
}

QString orUnset(const QString& value) {
    return value.isEmpty() ? Tr::tr("not set") : value;
}

} // namespace

QJsonObject comparisonJson(const Comparisons& all) {
    QJsonArray comparisons;
    QJsonArray differing;
    QJsonArray sentences;
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            comparisons.append(pointJson(all, candidate, point));
        }
        for (const Difference& difference : candidate.differences) {
            differing.append(QJsonObject{{"candidate", sideJson(all.by, candidate.value)},
                                         {"name", difference.name},
                                         {"in_baseline", difference.baseline},
                                         {"in_candidate", difference.candidate}});
        }
        sentences.append(comparisonSentence(all, candidate));
    }

    return {{"by", all.by},
            {"margin", all.margin},
            {"comparisons", comparisons},
            {"differences", differing},
            {"sentences", sentences},
            {"notes", QJsonArray::fromStringList(comparisonNotes(all))}};
}

Table fullComparisonTable(const Comparisons& all) {
    Params everyParam;
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            everyParam.insert(point.at.begin(), point.at.end());
        }
    }

    const QStringList keys = orderedKeys(everyParam);
    Table table{.headings = keys + QStringList{"origin", "metric", "baseline", "candidate", "baseline_mean",
                                               "candidate_mean", "ratio", "low", "high", "pairs", "baseline_runs",
                                               "candidate_runs", "p_adjusted", "verdict", "more_repeats", "fault"}};
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            table.rows.push_back(rowOf(point, keys,
                                       {originKey(point.origin), all.metric, all.baseline, candidate.value},
                                       {pairsCell(point), static_cast<double>(point.baselineIds.size()),
                                        static_cast<double>(point.candidateIds.size()), numberCell(point.adjustedP),
                                        verdictKey(point.verdict), numberCell(point.moreRepeats), faultCell(point)}));
        }
    }
    return table;
}

Table comparisonTable(const Comparisons& all) {
    const QStringList keys = pointKeys(all);
    const bool oneCandidate = all.candidates.size() == 1;
    const QString candidateHeading = oneCandidate ? sideText(all.by, all.candidates.front().value) : all.metric;
    Table table{.headings = keys + QStringList{all.by, sideText(all.by, all.baseline), candidateHeading, "ratio", "low",
                                               "high", "pairs", "runs", "verdict", "more_repeats", "fault"}};
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& point : candidate.comparisons) {
            const Cell pairs = pairsCell(point);
            const Cell runs =
                cellNumber(pairs) ? Cell() : fill("%1+%2", point.baselineIds.size(), point.candidateIds.size());
            table.rows.push_back(
                rowOf(point, keys, {oneCandidate ? Cell() : candidate.value},
                      {pairs, runs, verdictName(point.verdict), numberCell(point.moreRepeats), faultCell(point)}));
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

QStringList comparisonRemarks(const Comparisons& all) {
    QStringList answers;
    QStringList methods;
    for (const Candidate& candidate : all.candidates) {
        answers << comparisonSentence(all, candidate);
        methods << comparisonEvidence(all, candidate);
    }
    methods.removeDuplicates();
    return answers + methods + comparisonNotes(all);
}

QStringList differenceRemarks(const Comparisons& all) {
    QStringList remarks;
    for (const Candidate& candidate : all.candidates) {
        QStringList parts;
        for (const Difference& difference : candidate.differences) {
            parts << fill(Tr::tr("%1 (%2 against %3)"), difference.name, orUnset(difference.candidate),
                          orUnset(difference.baseline));
        }
        if (!parts.isEmpty()) {
            remarks << fill(Tr::tr("%1 also differs from %2 in: %3."), sideText(all.by, candidate.value),
                            sideText(all.by, all.baseline), listText(parts));
        }
    }
    return remarks;
}

} // namespace benchscope
