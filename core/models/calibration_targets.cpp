#include "core/models/calibration_targets.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/models/described_model.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

const QString flushAfterSetting = QStringLiteral("checkpoint_flush_after");

/// A server setting such as "256kB" or "5min", in the unit whose factor is 1.
std::optional<double> settingValue(const Run& run, const QString& name, const std::map<QString, double>& units) {
    static const QRegularExpression pattern(R"(^\s*(\d+(?:\.\d+)?)\s*(\w*)\s*$)");
    const auto match = pattern.match(settingOf(run, name));
    const auto unit = units.find(match.captured(2));
    if (!match.hasMatch() || unit == units.end()) {
        return std::nullopt;
    }
    return match.captured(1).toDouble() * unit->second;
}

int wholeNumber(double value) {
    return static_cast<int>(std::clamp(std::round(value), -1e9, 1e9));
}

WritebackCase caseOf(const Run& run) {
    WritebackCase setup{.tablespaces = wholeNumber(numberParam(run.params, param::tablespaces).value_or(1)),
                        .disks = wholeNumber(numberParam(run.params, param::disks).value_or(1))};
    if (const auto devices = run.provenance.facts.find(fact::tablespaceDevices);
        devices != run.provenance.facts.end()) {
        QStringList distinct = devices->second.split(", ");
        distinct.removeDuplicates();
        setup.disks = static_cast<int>(distinct.size());
    }

    const auto pages = settingValue(run, flushAfterSetting, {{"", 1}, {"kB", 1.0 / 8}, {"MB", 128}});
    setup.flushAfter = wholeNumber(pages.value_or(defaultFlushAfter));
    return setup;
}

std::optional<double> checkpointInterval(const Run& run) {
    std::vector<double> starts;
    for (const Checkpoint& checkpoint : run.checkpoints) {
        if (checkpoint.startEpoch) {
            starts.push_back(*checkpoint.startEpoch);
        }
    }

    // What happened counts before what was configured: the size of the WAL and CHECKPOINT start checkpoints too.
    if (starts.size() >= 2) {
        const double spanS = std::ranges::max(starts) - std::ranges::min(starts);
        return std::max(spanS / static_cast<double>(starts.size() - 1), 1.0);
    }
    return settingValue(run, "checkpoint_timeout", {{"", 1}, {"s", 1}, {"min", 60}, {"h", 3600}, {"d", 86400}});
}

/// Whether the run stalls, and no more often during its logged checkpoints than between them.
bool stallsOutsideCheckpoints(const Run& run) {
    const Timeline& timeline = *run.timeline;
    const auto stallTps = defaultStallTps({&run});
    if (!timeline.startEpoch || run.checkpoints.empty() || !stallTps) {
        return false;
    }

    std::vector<bool> isInside(timeline.tps.size());
    const auto intervalAt = [&](double epoch) {
        const double place = std::round((epoch - *timeline.startEpoch) / timeline.intervalS);
        return static_cast<std::ptrdiff_t>(std::clamp(place, 0.0, static_cast<double>(isInside.size())));
    };
    for (const Checkpoint& checkpoint : run.checkpoints) {
        const auto begin = intervalAt(checkpoint.knownStart().value_or(HUGE_VAL));
        const auto end = std::max(begin, intervalAt(checkpoint.knownEnd().value_or(HUGE_VAL)));
        std::fill(isInside.begin() + begin, isInside.begin() + end, true);
    }

    struct Count {
        double all = 0;
        double stalled = 0;
    };
    Count inside;
    Count outside;
    for (std::size_t interval = timeline.steadyBegin(); interval < timeline.steadyEnd(); ++interval) {
        Count& count = isInside[interval] ? inside : outside;
        ++count.all;
        count.stalled += timeline.tps[interval].value_or(HUGE_VAL) <= *stallTps ? 1 : 0;
    }
    return inside.all > 0 && outside.stalled > 0 && inside.stalled / inside.all <= outside.stalled / outside.all;
}

/// The model is about what checkpoints do to the rate, so a run must have seen some reach a disk. Nothing if it has.
std::optional<QString> whyUnfit(const Run& run) {
    constexpr double leastSeconds = 30;
    constexpr std::size_t fewestCheckpoints = 2;
    if (const QString fsync = settingOf(run, "fsync"); fsync == "off" || fsync == "false") {
        return Tr::tr("it ran with fsync off");
    }

    // Of a summary line, nothing more is known.
    if (!run.timeline) {
        return std::nullopt;
    }
    const double seconds = static_cast<double>(run.timeline->steadyTps().size()) * run.timeline->intervalS;
    const bool checkpointsAreKnown = !run.checkpoints.empty() || wasMadeHere(run);
    if (checkpointsAreKnown && run.checkpoints.size() < fewestCheckpoints) {
        return fill(Tr::tr("it saw %1 checkpoints, and %2 are needed"), run.checkpoints.size(), fewestCheckpoints);
    }

    if (stallsOutsideCheckpoints(run)) {
        return Tr::tr("its stalls lie outside its checkpoints, so writeback does not explain them");
    }

    const double intervalS = checkpointInterval(run).value_or(WritebackConstants().intervalS);
    const double neededS = checkpointsAreKnown ? leastSeconds : std::max(leastSeconds, fewestCheckpoints * intervalS);
    if (seconds < neededS) {
        return fill(Tr::tr("it measured %1 s, and %2 s with %3 checkpoints are needed"), seconds, neededS,
                    fewestCheckpoints);
    }
    return std::nullopt;
}

struct MeasuredCase {
    WritebackCase setup;
    Runs repeats;
};

using CasesByLoad = std::map<std::pair<Origin, Params>, std::vector<MeasuredCase>>;

void addToCase(CasesByLoad& loads, const Run& run) {
    Params load = run.params;
    for (const QString& key : caseKeys()) {
        load.erase(key);
    }

    std::vector<MeasuredCase>& cases = loads[{run.origin, load}];
    const WritebackCase setup = caseOf(run);
    const auto known = std::ranges::find(cases, setup, &MeasuredCase::setup);
    if (known == cases.end()) {
        cases.push_back({setup, {run}});
    } else {
        known->repeats.push_back(run);
    }
}

/// The seconds of all repeats together, or the stated summary of the first if they have no timelines.
TpsSummary summaryOf(const Runs& repeats, std::optional<double> stallTps) {
    std::vector<double> seconds;
    for (const Run& run : repeats) {
        if (run.timeline) {
            std::ranges::copy(run.timeline->steadyTps(), std::back_inserter(seconds));
        }
    }
    return seconds.empty() ? *perSecond(repeats.front(), stallTps) : *summarise(seconds, stallTps);
}

} // namespace

WritebackModel CalibrationTargets::assumedModel() const {
    WritebackModel model;
    model.constants.intervalS = intervalS.value_or(model.constants.intervalS);
    return describedModel(runs.front(), model.constants.intervalS).value_or(model);
}

QStringList caseKeys() {
    return {param::tablespaces, param::disks, flushAfterSetting};
}

Result<CalibrationTargets> calibrationTargets(const RunRefs& runs) {
    CasesByLoad loads;
    std::size_t candidates = 0;
    std::optional<QString> refusal;
    for (const Run* candidate : runs) {
        const Run& run = *candidate;
        const auto summary = perSecond(run, {});
        if (!isUsable(run) || run.origin == Origin::Modelled || !summary || summary->q3 <= 0) {
            continue;
        }

        ++candidates;
        if (const auto reason = whyUnfit(run)) {
            refusal = refusal.value_or(
                fill(Tr::tr("no run can carry a calibration; as for %1, %2"), displayName(run), *reason));
            continue;
        }

        addToCase(loads, run);
    }

    if (loads.empty() && refusal) {
        return badInput(*refusal);
    }
    if (loads.empty()) {
        return badInput(Tr::tr("there is nothing to calibrate on: no run has a per-second rate, which comes from a "
                               "log, from progress lines or from a summary line"));
    }

    const auto& cases =
        std::ranges::max_element(loads, {}, [](const auto& load) { return load.second.size(); })->second;
    Runs used;
    for (const MeasuredCase& measured : cases) {
        std::ranges::copy(measured.repeats, std::back_inserter(used));
    }

    CalibrationTargets targets{
        .runs = used, .intervalS = checkpointInterval(used.front()), .runsLeftOut = candidates - used.size()};
    const auto stallTps = defaultStallTps(refsOf(used));
    for (const MeasuredCase& measured : cases) {
        targets.cases.push_back({measured.setup, summaryOf(measured.repeats, stallTps), used.front().origin,
                                 measured.repeats.front().params});
    }

    std::ranges::stable_sort(targets.cases, {}, [](const CalibrationTarget& target) {
        const WritebackCase& setup = target.setup;
        return std::tuple(setup.tablespaces, setup.flushAfter == defaultFlushAfter, -setup.disks);
    });
    return targets;
}

} // namespace benchscope
