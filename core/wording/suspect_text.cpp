#include "core/wording/suspect_text.h"

#include "core/data/grouping.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"
#include "core/wording/script_text.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// Of tables, locks or waits.
constexpr std::size_t mostOfAKind{2};

/// One that is nearly always under way coincides with anything.
QString checkpointText(const Spell& spell, double fromS, double toS) {
    const double syncS = spell.checkpoint->syncS.value_or(0);
    if (spell.isFinished && syncS >= (toS - fromS) / 4 && spell.toS - syncS < toS) {
        return fill(Tr::tr("the sync of a checkpoint (%1)"), secondsText(syncS));
    }

    const std::vector<bool> mask = spellMask(*spell.run, Logged::Checkpoint);
    const Timeline& timeline = *spell.run->timeline;
    const auto steady = mask | std::views::take(timeline.steadyEnd()) | std::views::drop(timeline.steadyBegin());
    const double share =
        static_cast<double>(std::ranges::count(steady, true)) / std::max<double>(static_cast<double>(steady.size()), 1);
    return fill(Tr::tr("a checkpoint (they run %1 of the time)"), percentText(share, 0));
}

QStringList spellTexts(const std::vector<Spell>& spells, double fromS, double toS) {
    QStringList texts;
    for (const std::vector<Spell>& ofKind : groupedBy(spells, [](const Spell& spell) { return spell.kind; })) {
        auto bySubject = groupedBy(ofKind, [](const Spell& spell) { return spell.subject; });
        std::ranges::stable_sort(bySubject, std::greater(), &std::vector<Spell>::size);
        for (const std::vector<Spell>& alike : bySubject | std::views::take(mostOfAKind)) {
            const Spell& first = alike.front();
            if (first.kind == Logged::Checkpoint) {
                texts << checkpointText(first, fromS, toS);
            } else if (first.kind == Logged::Vacuum) {
                texts << fill(Tr::tr("an autovacuum of %1"), first.subject);
            } else {
                texts << Tr::tr("%n logged lock wait(s) for %1", nullptr, pluralCount(alike.size())).arg(first.subject);
            }
        }
    }
    return texts;
}

/// What falls along with the rate mostly follows from it, so rises come first. One tool's columns move together, and
/// must leave room for the others'.
std::vector<Moved> tellingLanes(std::vector<Moved> lanes, std::size_t most) {
    if (std::ranges::any_of(lanes, &Moved::rose)) {
        std::erase_if(lanes, std::not_fn(&Moved::rose));
    }

    // How much was read or written says more than the sizes, merges and queues that follow from it.
    static const QRegularExpression volume(R"(\.(b[io]|[rw][kM]B/s)$|bytes)");
    std::ranges::stable_partition(lanes, [](const Moved& lane) { return lane.name.contains(volume); });

    std::multimap<std::size_t, Moved> byTurn;
    std::map<QString, std::size_t> turns;
    for (const Moved& lane : lanes) {
        byTurn.emplace(turns[lane.name.section(u'.', 0, 0)]++, lane);
    }
    lanes.clear();
    std::ranges::copy(std::views::values(byTurn) | std::views::take(most), std::back_inserter(lanes));
    return lanes;
}

QString slowedScriptSentence(const Incident& incident) {
    if (!incident.suspects.slowedScript) {
        return {};
    }
    const auto& [script, latency] = *incident.suspects.slowedScript;
    return fill(Tr::tr("Only %1 slowed, from %2 to %3."), scriptLabel(script + 1, incident.run->perScript.at(script)),
                durationText(latency.usual), durationText(latency.value));
}

} // namespace

QString suspectsText(const Suspects& suspects, double fromS, double toS) {
    QStringList texts = spellTexts(suspects.spells, fromS, toS);
    for (const Moved& wait : suspects.waits | std::views::take(mostOfAKind)) {
        texts << fill(Tr::tr("%1 backends in %2 (usually %3)"), roundedNumber(wait.departure.value, 2), wait.name,
                      roundedNumber(wait.departure.usual, 2));
    }

    // Where the server says what it waited for, the lanes add less.
    const bool hasWait =
        !suspects.waits.empty() || std::ranges::count(suspects.spells, Logged::LockWait, &Spell::kind) > 0;
    const std::vector<Moved> named = tellingLanes(suspects.lanes, hasWait ? 1 : 3);
    for (const Moved& lane : named) {
        texts << fill(Tr::tr("%1 at %2 (usually %3)"), lane.name, figureText(lane.departure.value),
                      figureText(lane.departure.usual));
    }
    if (suspects.lanes.size() > named.size()) {
        texts << Tr::tr("and %n more lane(s)", nullptr, pluralCount(suspects.lanes.size() - named.size()));
    }
    return listText(texts);
}

QString incidentSentence(const Incident& incident) {
    const QString from = momentText(incident.fromS);
    const QString to = momentText(incident.toS);
    const QString tps = metricText(incident.tps, "tps");
    const QString suspects = suspectsText(incident.suspects, incident.fromS, incident.toS);
    if (incident.kind == Incident::Kind::Burst) {
        return fill(Tr::tr("From %1 to %2, at %3 against a median of %4, the monitoring shows a burst: %5."), from, to,
                    tps, figureText(incident.usualTps), suspects);
    }

    const QString subject = incident.kind == Incident::Kind::Stall
                                ? fill(Tr::tr("The stall from %1 to %2"), from, to)
                                : fill(Tr::tr("The dip to %1 from %2 to %3"), tps, from, to);
    if (!suspects.isEmpty()) {
        return joinedSentences(
            {fill(Tr::tr("%1 coincides with %2."), subject, suspects), slowedScriptSentence(incident)});
    }
    if (incident.suspects.slowedScript) {
        return joinedSentences(
            {fill(Tr::tr("%1 has no suspect among what was recorded."), subject), slowedScriptSentence(incident)});
    }
    return fill(Tr::tr("%1 has no suspect: nothing that was recorded moved with it."), subject);
}

QStringList incidentSentences(std::span<const Incident> incidents, const QString& label) {
    QStringList sentences;
    for (const Incident& incident : incidents) {
        sentences << about(label, incidentSentence(incident));
    }
    if (std::ranges::any_of(incidents, [](const Incident& incident) { return !incident.suspects.isEmpty(); })) {
        sentences << Tr::tr("A coincidence is no proof.");
    }
    return sentences;
}

} // namespace benchscope
