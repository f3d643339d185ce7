#include "core/analysis/spells.h"

#include <array>
#include <cmath>
#include <numeric>

namespace benchscope {
namespace {

/// Adds the spell with its times, if they overlap the timeline.
void placeSpell(std::vector<Spell>& spells, Spell spell, double startEpoch, std::optional<double> endEpoch) {
    constexpr double leastLength = 0.1;
    const Timeline& timeline = *spell.run->timeline;
    const auto count = static_cast<double>(timeline.tps.size());
    const double first = (startEpoch - *timeline.startEpoch) / timeline.intervalS;
    const double last = std::max(first, endEpoch ? (*endEpoch - *timeline.startEpoch) / timeline.intervalS : count);
    if (!(first < count && last > 0)) {
        return;
    }

    spell.fromS = timeline.offsetS + first * timeline.intervalS;
    spell.toS = timeline.offsetS + last * timeline.intervalS;
    spell.isFinished = endEpoch.has_value();
    spell.begin = static_cast<std::size_t>(std::clamp(std::ceil(first - 0.5), 0.0, count));
    spell.end = static_cast<std::size_t>(std::clamp(std::ceil(last - 0.5), 0.0, count));
    if (last - first < leastLength) {
        spell.end = spell.begin;
    } else if (spell.begin == spell.end) {
        spell.begin = static_cast<std::size_t>(std::midpoint(std::max(first, 0.0), std::min(last, count)));
        spell.end = spell.begin + 1;
    }
    spells.push_back(std::move(spell));
}

} // namespace

QString spellsKey(Logged kind) {
    constexpr std::array keys{"checkpoints", "vacuums", "lock_waits"};
    return keys.at(static_cast<std::size_t>(kind));
}

std::vector<Spell> spellsOf(const Run& run, Logged kind) {
    std::vector<Spell> spells;
    if (!run.timeline || !run.timeline->startEpoch || run.timeline->tps.empty()) {
        return spells;
    }

    for (const Checkpoint& checkpoint : run.checkpoints) {
        if (const auto start = checkpoint.knownStart(); start && kind == Logged::Checkpoint) {
            placeSpell(spells, {.kind = kind, .run = &run, .checkpoint = &checkpoint}, *start, checkpoint.knownEnd());
        }
    }
    for (const Activity& activity : run.activities) {
        if (kind == (activity.kind == Activity::Kind::Vacuum ? Logged::Vacuum : Logged::LockWait)) {
            const Spell spell{.kind = kind, .run = &run, .subject = activity.subject};
            placeSpell(spells, spell, activity.startEpoch, activity.endEpoch);
        }
    }

    std::ranges::stable_sort(spells, {}, &Spell::fromS);
    return spells;
}

std::vector<bool> spellMask(const Run& run, Logged kind) {
    std::vector<bool> mask;
    for (const Spell& spell : spellsOf(run, kind)) {
        mask.resize(run.timeline->tps.size());
        std::fill_n(mask.begin() + static_cast<std::ptrdiff_t>(spell.begin), spell.end - spell.begin, true);
    }
    return mask;
}

} // namespace benchscope
