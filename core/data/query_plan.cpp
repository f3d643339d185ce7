#include "core/data/query_plan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace benchscope {

QString PlanStep::name() const {
    return operation + (index.isEmpty() ? "" : " using " + index) + (table.isEmpty() ? "" : " on " + table);
}

QString planText(const QueryPlan& plan) {
    QJsonArray steps;
    for (const PlanStep& step : plan) {
        steps << QJsonObject{{"depth", step.depth}, {"operation", step.operation},   {"table", step.table},
                             {"index", step.index}, {"partitions", step.partitions}, {"removed", step.removed},
                             {"rows", step.rows},   {"buffers", step.buffers},       {"executed", step.wasExecuted}};
    }
    return QString::fromUtf8(QJsonDocument(steps).toJson(QJsonDocument::Compact));
}

QueryPlan planFromText(const QString& text) {
    // Aligning two plans takes the product of their lengths, and no picture shows this many.
    constexpr std::size_t mostSteps = 2000;

    QueryPlan plan;
    for (const QJsonValue& step : QJsonDocument::fromJson(text.toUtf8()).array()) {
        plan.push_back({step["depth"].toInt(), step["operation"].toString(), step["table"].toString(),
                        step["index"].toString(), step["partitions"].toInt(), step["removed"].toInt(),
                        step["rows"].toDouble(), step["buffers"].toDouble(), step["executed"].toBool()});
    }
    plan.resize(std::min(plan.size(), mostSteps));
    return plan;
}

std::vector<PlanRow> alignedPlans(const QueryPlan& baseline, const QueryPlan& candidate) {
    const auto areAlike = [&](std::size_t left, std::size_t right) {
        return baseline[left].operation == candidate[right].operation &&
               baseline[left].table == candidate[right].table && baseline[left].index == candidate[right].index;
    };

    // The length of the longest common subsequence of what follows each two places.
    std::vector common(baseline.size() + 1, std::vector<int>(candidate.size() + 1));
    for (std::size_t left = baseline.size(); left-- > 0;) {
        for (std::size_t right = candidate.size(); right-- > 0;) {
            common[left][right] = areAlike(left, right) ? common[left + 1][right + 1] + 1
                                                        : std::max(common[left + 1][right], common[left][right + 1]);
        }
    }

    std::vector<PlanRow> rows;
    std::size_t left = 0;
    std::size_t right = 0;
    while (left < baseline.size() || right < candidate.size()) {
        const bool hasBoth = left < baseline.size() && right < candidate.size();
        if (hasBoth && areAlike(left, right)) {
            rows.push_back({&baseline[left++], &candidate[right++]});
        } else if (hasBoth ? common[left + 1][right] >= common[left][right + 1] : left < baseline.size()) {
            rows.push_back({.baseline = &baseline[left++]});
        } else {
            rows.push_back({.candidate = &candidate[right++]});
        }
    }
    return rows;
}

} // namespace benchscope
