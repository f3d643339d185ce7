#include "core/report/stall_json.h"

#include "core/analysis/incidents.h"
#include "core/analysis/spell_cost.h"
#include "core/analysis/stalls.h"
#include "core/analysis/tails.h"
#include "core/data/run_json.h"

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

QJsonArray suspectsJson(const Suspects& suspects) {
    constexpr std::array kinds{"checkpoint", "vacuum", "lock_wait"};
    QJsonArray items;
    for (const Spell& spell : suspects.spells) {
        QJsonObject item{{"kind", kinds.at(static_cast<std::size_t>(spell.kind))}, {"from_s", spell.fromS}};
        if (spell.isFinished) {
            item["to_s"] = spell.toS;
        }
        if (!spell.subject.isEmpty()) {
            item["name"] = spell.subject;
        }
        items << item;
    }

    for (const auto& [kind, list] : {std::pair{"wait", &suspects.waits}, {"lane", &suspects.lanes}}) {
        for (const auto& [name, departure] : *list) {
            items << QJsonObject{
                {"kind", kind}, {"name", name}, {"value", departure.value}, {"usual", departure.usual}};
        }
    }
    return items;
}

QJsonArray incidentsJson(const Run& run, std::optional<double> stallTps) {
    constexpr std::size_t mostIncidents = 100;
    constexpr std::array kinds{"stall", "dip", "burst"};
    QJsonArray items;
    for (const Incident& incident : findIncidents(run, stallTps, mostIncidents)) {
        QJsonObject item{{"kind", kinds.at(static_cast<std::size_t>(incident.kind))},
                         {"from_s", incident.fromS},
                         {"to_s", incident.toS},
                         {"tps", incident.tps}};
        if (incident.suspects.wasWatched) {
            item["suspects"] = suspectsJson(incident.suspects);
        }
        items << item;
    }
    return items;
}

QJsonObject sideJson(const SpellSide& side, const Run& run, std::optional<double> stallTps) {
    QJsonObject object = toJson(side.figures);
    object["seconds"] = static_cast<double>(side.rates.size()) * run.timeline->intervalS;
    if (const auto share = summarise(side.rates, stallTps)->stallShare) {
        object["stall_share"] = *share;
    }
    return object;
}

const char* spellVerdictKey(const SpellCost& cost) {
    if (cost.hasTooFew()) {
        return "too_few";
    }
    return cost.isCost() ? "slower" : "unknown";
}

void addCost(QJsonObject& object, const Run& run, Logged kind, std::optional<double> stallTps) {
    const auto cost = costOf({&run}, kind);
    if (!cost) {
        return;
    }

    const QString name = spellsKey(kind);
    QJsonObject inside = sideJson(cost->inside, run, stallTps);
    inside["count"] = static_cast<qint64>(cost->spells.size());
    inside["verdict"] = spellVerdictKey(*cost);
    object["in_" + name] = inside;
    if (!cost->outside.rates.empty()) {
        object["outside_" + name] = sideJson(cost->outside, run, stallTps);
    }
}

} // namespace

void addStalls(QJsonObject& object, const Run& run, std::optional<double> stallTps) {
    if (const auto stalls = findStalls(run, stallTps)) {
        object["stalls"] = stallJson(*stalls);
    }
    if (const QJsonArray incidents = incidentsJson(run, stallTps); !incidents.isEmpty()) {
        object["incidents"] = incidents;
    }
    addCost(object, run, Logged::Checkpoint, stallTps);
    addCost(object, run, Logged::Vacuum, stallTps);
    if (const auto tail = findTail(std::array{&run}); tail && tail->fixedRateP99Ms) {
        object["fixed_rate_p99_estimate_ms"] = *tail->fixedRateP99Ms;
    }
}

} // namespace benchscope
