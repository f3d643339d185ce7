#include "core/report/history_report.h"

#include "core/data/run_json.h"
#include "core/report/design_json.h"

#include <QJsonArray>

namespace benchscope {
namespace {

/// A change of level or a newest night, with what it is of.
struct ListedStep {
    const Answer* answer;
    const HistoryLine* line;
    const Step* step;
    bool isChange;
};

std::vector<ListedStep> listedSteps(std::span<const Answer> answers) {
    std::vector<ListedStep> steps;
    for (const Answer& answer : answers) {
        for (const History& history : answer.histories) {
            for (const Step& change : history.changes) {
                steps.push_back({&answer, &history.line, &change, true});
            }
            if (history.newest) {
                steps.push_back({&answer, &history.line, &*history.newest, false});
            }
        }
    }
    return steps;
}

QJsonObject stepJson(const ListedStep& listed) {
    const auto& [answer, line, step, isChange] = listed;
    QJsonObject item{{"series", toJson(line->series.params)},
                     {"origin", originKey(line->series.origin)},
                     {"metric", answer->metric},
                     {"along", line->along},
                     {"at", levelJson(line->along, step->night.at)},
                     {"before", step->before},
                     {"verdict", verdictKey(step->verdict)}};
    if (step->after > 0) {
        item["after"] = step->after;
        item["ratio"] = step->ratio();
    }

    for (const auto& [key, commit] :
         {std::pair{"commit", step->night.commit}, {"previous_commit", step->previousCommit}}) {
        if (!commit.isEmpty()) {
            item[key] = commit;
        }
    }
    return item;
}

} // namespace

QJsonObject historyJson(std::span<const Answer> answers) {
    QJsonArray changes;
    QJsonArray newest;
    for (const ListedStep& listed : listedSteps(answers)) {
        QJsonArray& list = listed.isChange ? changes : newest;
        list << stepJson(listed);
    }
    return {{"changes", changes}, {"newest", newest}};
}

Table historyTable(std::span<const Answer> answers) {
    Table table{.headings = {"kind", "series", "origin", "metric", "at", "before", "after", "ratio", "verdict",
                             "commit", "previous_commit"}};
    for (const auto& [answer, line, step, isChange] : listedSteps(answers)) {
        const bool hasResult = step->after > 0;
        table.rows.push_back({QString(isChange ? "change" : "newest"), describe(line->series.params),
                              originKey(line->series.origin), answer->metric, step->night.at, roundedCell(step->before),
                              hasResult ? roundedCell(step->after) : Cell(),
                              hasResult ? roundedCell(step->ratio(), 4) : Cell(), verdictKey(step->verdict),
                              step->night.commit, step->previousCommit});
    }
    return table;
}

} // namespace benchscope
