#pragma once

#include "core/analysis/cost_gaps.h"
#include "core/analysis/function_growth.h"
#include "core/report/document.h"

#include <QJsonObject>

namespace benchscope {

/// What `why` prints: all of it as data, and the top of it for people.
struct WhyReport {
    QJsonObject json;
    Table table;
    Document document;
};

[[nodiscard]] WhyReport gapsReport(std::span<const SideGaps> points);

[[nodiscard]] WhyReport growthReport(std::span<const ProfiledSweep> sweeps, const QString& x);

/// The pooled stacks of each point that has a profile. Several points stand under a frame each, which names them.
[[nodiscard]] Result<QByteArray> foldedStacks(std::span<const Run> runs);

} // namespace benchscope
