#include "core/report/stall_json.h"

#include "core/analysis/stalls.h"
#include "core/analysis/tails.h"

namespace benchscope {
namespace {

QJsonObject stallJson(const Stalls& stalls) {
    QJsonObject object{{"stall_tps", stalls.stallTps},
                       {"episodes", static_cast<qint64>(stalls.episodes.size())},
                       {"longest_s", stalls.longest().lengthS},
                       {"share", stalls.all.share()}};
    if (const auto rhythm = stalls.rhythm()) {
        object["period_s"] = rhythm->periodS;
    }
    if (const auto& modes = stalls.modes) {
        object["two_modes"] =
            QJsonObject{{"low_tps", modes->lowTps}, {"high_tps", modes->highTps}, {"low_share", modes->lowShare}};
    }
    if (stalls.comparesCheckpoints()) {
        object["share_in_checkpoints"] = stalls.inCheckpoints.share();
        object["share_outside_checkpoints"] = stalls.outsideCheckpoints.share();
    }

    if (const auto ratio = stalls.checkpointRatio()) {
        object["checkpoint_ratio"] = *ratio;
    }
    return object;
}

} // namespace

void addStalls(QJsonObject& object, const Run& run, std::optional<double> stallTps) {
    if (const auto stalls = findStalls(run, stallTps)) {
        object["stalls"] = stallJson(*stalls);
    }
    if (const auto tail = findTail(std::array{&run}); tail && tail->fixedRateP99Ms) {
        object["fixed_rate_p99_estimate_ms"] = *tail->fixedRateP99Ms;
    }
}

} // namespace benchscope
