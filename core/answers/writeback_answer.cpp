#include "core/answers/questions.h"

namespace benchscope {
namespace {

Arrangement arrangementOf(const WritebackCase& setup, const Calibration& calibration, const Design& design) {
    const ContextRates rates = ratesOfContexts(setup, calibration.model);
    Arrangement arrangement{.setup = setup, .tps = rates.sharedTps, .contextGain = 1 + rates.gain()};
    for (const CalibratedCase& one : calibration.cases) {
        if (one.target.setup == setup) {
            arrangement.point = &*std::ranges::find(design.points, one.target.params, &DesignPoint::params);
            arrangement.tps = *arrangement.point->mean("tps");
        }
    }
    return arrangement;
}

/// The cases on one disk that lie furthest apart in tablespaces and flush alike, if possible as by default.
std::optional<std::pair<WritebackCase, WritebackCase>> widestPair(std::span<const CalibrationTarget> cases) {
    std::map<std::pair<bool, double>, std::pair<WritebackCase, WritebackCase>> pairs;
    for (const CalibrationTarget& few : cases) {
        for (const CalibrationTarget& many : cases) {
            const double span = static_cast<double>(many.setup.tablespaces) / few.setup.tablespaces;
            const int flushAfter = few.setup.flushAfter;
            if (few.setup.disks == 1 && many.setup.disks == 1 && span > 1 && flushAfter > 0 &&
                flushAfter == many.setup.flushAfter) {
                pairs[{flushAfter == defaultFlushAfter, span}] = {few.setup, many.setup};
            }
        }
    }
    return pairs.empty() ? std::nullopt : std::optional(pairs.rbegin()->second);
}

std::optional<Dispute> disputeOf(const Answer& answer) {
    const auto targets = calibrationTargets(answer.runs);
    if (!targets || !targets->assumedModel().span) {
        return {};
    }
    const auto pair = widestPair(targets->cases);
    const auto calibration = calibrate(targets->cases, targets->assumedModel());
    if (!pair || !calibration) {
        return {};
    }

    // The most disks that those tablespaces were run on, or else one each.
    const auto& [few, many] = *pair;
    WritebackCase spread = many;
    for (const CalibrationTarget& target : targets->cases) {
        if (target.setup.tablespaces == many.tablespaces && target.setup.flushAfter == many.flushAfter) {
            spread.disks = std::max(spread.disks, target.setup.disks);
        }
    }
    spread.disks = spread.disks > 1 ? spread.disks : many.tablespaces;

    const Design& design = *answer.design;
    return Dispute{*calibration, arrangementOf(few, *calibration, design), arrangementOf(many, *calibration, design),
                   arrangementOf(spread, *calibration, design)};
}

} // namespace

std::optional<Answer> writebackAnswer(Answer answer) {
    const Design& design = *answer.design;
    const bool variesOnlyCases =
        std::ranges::all_of(design.keys, [](const QString& key) { return caseKeys().contains(key); });
    if (design.runs.front()->origin != Origin::Emulated || !variesOnlyCases || answer.metric != "tps") {
        return {};
    }
    answer.dispute = disputeOf(answer);
    if (!answer.dispute) {
        return {};
    }

    // The contrast that the headline rests on comes last.
    const DesignPoint& few = *answer.dispute->few.point;
    const DesignPoint& many = *answer.dispute->oneDisk.point;
    std::vector<Match> matches;
    for (const DesignPoint& point : design.points) {
        if (&point != &few && &point != &many && !point.repeats.empty()) {
            matches.push_back({point.params, few.repeats, point.repeats});
        }
    }
    matches.push_back({many.params, few.repeats, many.repeats});

    answer.question = question::writeback;
    answer.contrasts = compareMatches(matches, {.key = answer.metric, .better = answer.better});
    answer.weight = answer.contrasts.back().magnitude();
    answer.causes = causesOfChange(answer.contrasts.back(), answer.better, answer.design->profiled);
    return answer;
}

} // namespace benchscope
