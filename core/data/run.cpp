#include "core/data/run.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

#include <QFileInfo>

#include <array>

namespace benchscope {
namespace {

constexpr std::array originKeys{"measured", "emulated", "published", "modelled"};

/// The median, unless the run is stalled for most of its time: then that of the rest.
double usualRate(std::vector<double> tps) {
    std::ranges::sort(tps);
    const double collapsed = tps.empty() ? 0 : quantile(tps, 0.9) / 10;
    if (medianRate(tps) < collapsed) {
        std::erase_if(tps, [&](double rate) { return rate < collapsed; });
    }
    return medianRate(tps);
}

} // namespace

std::optional<double> Checkpoint::knownStart() const {
    return !startEpoch && endEpoch && totalS ? *endEpoch - *totalS : startEpoch;
}

std::optional<double> Checkpoint::knownEnd() const {
    return !endEpoch && startEpoch && totalS ? *startEpoch + *totalS : endEpoch;
}

void Roles::correct(const Roles& later) {
    if (!later.by.isEmpty() && later.by != by) {
        baseline.clear();
    }

    for (const auto role : {&Roles::by, &Roles::baseline, &Roles::x}) {
        if (!(later.*role).isEmpty()) {
            this->*role = later.*role;
        }
    }

    for (const auto& [metric, direction] : later.better) {
        better[metric] = direction;
    }
}

RunRefs refsOf(std::span<const Run> runs) {
    RunRefs refs;
    for (const Run& run : runs) {
        refs.push_back(&run);
    }
    return refs;
}

std::vector<qint64> idsOf(std::span<const Run* const> runs) {
    std::vector<qint64> ids;
    std::ranges::transform(runs, std::back_inserter(ids), &Run::id);
    return ids;
}

QString displayName(const Run& run) {
    if (!run.name.isEmpty()) {
        return run.name;
    }
    Params telling = run.params;
    telling.erase(param::experiment);
    std::erase_if(telling, [](const auto& entry) { return !leaderOf(entry.first).isEmpty(); });
    if (!telling.empty()) {
        return describe(telling);
    }
    return run.provenance.sources.isEmpty() ? "run" : QFileInfo(run.provenance.sources.first()).fileName();
}

Result<std::shared_ptr<const RunDetail>> detailOf(const Run& run) {
    return run.detail || !run.readDetail ? run.detail : run.readDetail();
}

std::shared_ptr<const RunDetail> detailOrEmpty(const Run& run) {
    const std::shared_ptr<const RunDetail> detail = detailOf(run).value_or(nullptr);
    return detail ? detail : std::make_shared<const RunDetail>();
}

RunDetail& changeDetail(Run& run) {
    const auto detail = std::make_shared<RunDetail>(run.detail ? *run.detail : RunDetail());
    run.detail = detail;
    return *detail;
}

bool isUsable(const Run& run) {
    return !run.excluded && !run.profiled && !run.failure;
}

bool isTimedQuery(const Run& run) {
    return run.params.contains(param::query) && run.metrics.contains(metric::planningMs);
}

bool wasMadeHere(const Run& run) {
    return !run.job.isEmpty();
}

QString factOf(const Run& run, const QString& name) {
    const auto found = run.provenance.facts.find(name);
    return found == run.provenance.facts.end() ? QString() : found->second;
}

QString settingOf(const Run& run, const QString& name) {
    const auto stored = run.provenance.settings.find(name);
    return textParam(run.params, name).value_or(stored == run.provenance.settings.end() ? QString() : stored->second);
}

void forgetDerivedParams(Run& run) {
    for (const QString& key : std::as_const(run.derivedKeys)) {
        run.params.erase(key);
    }
    run.derivedKeys.clear();
}

void supplyParams(Run& run, const Params& given) {
    for (const auto& [key, value] : given) {
        const ParamValue& held = run.params.try_emplace(key, value).first->second;
        if (toText(held) != toText(value)) {
            warn(run.warnings, warningOf(Reason::GivenValueIgnored, key, toText(value), toText(held)));
        }
    }
}

double lostShare(const Run& run) {
    const auto lost = static_cast<double>(run.failed.value_or(0)) + static_cast<double>(run.skipped.value_or(0));
    return lost > 0 && run.transactions ? lost / (lost + static_cast<double>(*run.transactions)) : 0;
}

bool hasFixedRate(const Run& run) {
    return numberParam(run.params, param::rate) > 0 || run.metrics.contains(metric::lagAvgMs) || run.skipped > 0 ||
           run.provenance.facts.contains(fact::fixedRate);
}

std::optional<TpsSummary> perSecond(const Run& run, std::optional<double> stallTps) {
    return run.timeline ? summarise(run.timeline->steadyTps(), stallTps) : run.statedSummary;
}

std::optional<double> defaultStallTps(const RunRefs& runs) {
    // By the lowest median, a variant that is merely slower than another does not count as stalled.
    std::optional<double> lowestMedian;
    for (const Run* run : runs) {
        if (!isUsable(*run)) {
            continue;
        }

        // A stated share cannot be worked out again for another threshold.
        const TpsSummary stated = run->statedSummary.value_or(TpsSummary());
        if (!run->timeline && stated.stallTps) {
            return stated.stallTps;
        }
        if (const double median = run->timeline ? usualRate(run->timeline->steadyTps()) : stated.median; median > 0) {
            lowestMedian = std::min(lowestMedian.value_or(median), median);
        }
    }

    if (!lowestMedian) {
        return std::nullopt;
    }
    return significant(*lowestMedian / 2, 2);
}

QString originKey(Origin origin) {
    return originKeys.at(static_cast<std::size_t>(origin));
}

std::optional<Origin> originFromKey(const QString& key) {
    const auto found = std::ranges::find_if(originKeys, [&](const char* name) { return key == name; });
    return found == originKeys.end() ? std::nullopt : std::optional(static_cast<Origin>(found - originKeys.begin()));
}

} // namespace benchscope
