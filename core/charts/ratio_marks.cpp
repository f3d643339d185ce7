#include "core/charts/ratio_marks.h"

#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/phrases.h"

#include <set>

namespace benchscope {
namespace {

constexpr std::size_t mostRatioRows = 3;

struct DrawnPoint {
    const ChartSpec* chart;
    ChartSeries* series;
    ChartPoint* point;
};

/// By run. Where statements draw a run again, its first point is that of the panel's own metric.
std::map<qint64, DrawnPoint> drawnPoints(Panel& panel) {
    std::map<qint64, DrawnPoint> points;
    for (ChartSpec& chart : panel.charts) {
        for (ChartSeries& series : chart.series) {
            for (ChartPoint& point : series.points) {
                for (const qint64 id : point.runIds) {
                    points.try_emplace(id, DrawnPoint{&chart, &series, &point});
                }
            }
        }
    }
    return points;
}

const DrawnPoint* candidateAmong(const std::map<qint64, DrawnPoint>& points, const Comparison& contrast) {
    const auto found = contrast.ratio ? points.find(contrast.candidate.front()->id) : points.end();
    return found == points.end() || found->second.series->baseline ? nullptr : &found->second;
}

} // namespace

bool markRatios(Panel& panel, std::span<const Comparison> contrasts) {
    const std::map<qint64, DrawnPoint> points = drawnPoints(panel);
    std::map<const ChartSpec*, std::set<const ChartSeries*>> ratioRows;
    for (const Comparison& contrast : contrasts) {
        if (const DrawnPoint* drawn = candidateAmong(points, contrast)) {
            ratioRows[drawn->chart].insert(drawn->series);
        }
    }

    bool marked = false;
    for (const Comparison& contrast : contrasts) {
        const DrawnPoint* drawn = candidateAmong(points, contrast);
        if (drawn == nullptr) {
            continue;
        }

        const QString mark = changeText(contrast.ratio->value);
        if (drawn->series->mark == Mark::Row) {
            drawn->series->end.name += " · " + mark;
        } else if (ratioRows.at(drawn->chart).size() <= mostRatioRows) {
            drawn->point->ratio = RatioMark{contrast.ratio->value, mark};
        } else if (drawn->point == &drawn->series->points.back()) {
            drawn->series->end.value += " · " + mark;
        }
        marked = true;
    }
    return marked;
}

void markBest(Panel& panel, const RunRefs& best, const QString& metric) {
    const std::map<qint64, DrawnPoint> points = drawnPoints(panel);
    if (const auto drawn = points.find(best.front()->id); drawn != points.end()) {
        ChartPoint& point = *drawn->second.point;
        point.note = fill(Tr::tr("best: %1"), metricText(point.y, metric));
    }
}

void markReach(Panel& panel, const Comparison& reach) {
    const std::map<qint64, DrawnPoint> points = drawnPoints(panel);
    const DrawnPoint* drawn = candidateAmong(points, reach);
    if (drawn == nullptr) {
        return;
    }

    if (drawn->series->mark == Mark::Row) {
        markRatios(panel, {&reach, 1});
    } else {
        drawn->point->ratio = RatioMark{reach.ratio->value, amountText(reach.ratio->value), reach.ratio->baselineMean};
    }
}

} // namespace benchscope
