#include "core/wording/cost_text.h"

#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

std::optional<double> percentileIn(const ScriptFigures& figures, double percent) {
    return figures.latency ? figures.latency->percentileMs(percent) : std::nullopt;
}

QString latencyNameOf(const SpellCost& cost) {
    return metricName(cost.inside.figures.latency ? "p99_ms" : "latency_avg_ms");
}

/// "3100 tps inside against 4030 outside, p99 latency 12 ms against 3 ms"
QString sidesText(const SpellCost& cost) {
    const auto latencyOf = [&](const SpellSide& side) {
        return cost.inside.figures.latency ? percentileIn(side.figures, 99) : side.figures.latencyAvgMs;
    };

    QStringList parts{fill(Tr::tr("%1 inside against %2 outside"), metricText(*cost.inside.figures.tps, "tps"),
                           figureText(*cost.outside.figures.tps))};
    if (latencyOf(cost.inside) && latencyOf(cost.outside)) {
        parts << fill(Tr::tr("%1 %2 against %3"), latencyNameOf(cost), durationText(*latencyOf(cost.inside)),
                      durationText(*latencyOf(cost.outside)));
    }
    return listText(parts);
}

QString findingText(const SpellCost& cost) {
    const QString name = spellsName(cost.kind);
    if (cost.hasTooFew()) {
        return fill(Tr::tr("Too few %1 to tell their cost"), name);
    }
    if (cost.onTps.isCost) {
        const QString lost = shareText(1 - *cost.inside.figures.tps / *cost.outside.figures.tps);
        return fill(Tr::tr("The %1 cost %2 of the tps while they run"), name, lost);
    }
    if (cost.onLatency.isCost) {
        return fill(Tr::tr("The %1 raise the %2 of a typical moment (%3)"), name, latencyNameOf(cost),
                    changeText(std::exp(cost.onLatency.change->value)));
    }
    return fill(Tr::tr("No clear cost in %1 %2"), cost.spells.size(), name);
}

/// "10 s to 25 s"
QString spellTimes(const Spell& spell) {
    const QString from = momentText(std::max(0.0, std::round(spell.fromS)));
    if (!spell.isFinished) {
        return fill(Tr::tr("from %1 on, unfinished"), from);
    }
    const QString to = momentText(std::round(spell.toS));
    return from == to ? fill(Tr::tr("at %1"), from) : fill(Tr::tr("from %1 to %2"), from, to);
}

/// Only of one run's few spells.
QString timesSentence(const SpellCost& cost, std::size_t most) {
    if (cost.runs.size() > 1 || cost.spells.size() > most) {
        return {};
    }

    QStringList times;
    for (const Spell& spell : std::views::keys(cost.spells)) {
        times << spellTimes(spell);
    }
    if (times.size() == 1) {
        return fill(cost.kind == Logged::Checkpoint ? Tr::tr("The checkpoint ran %1.")
                                                    : Tr::tr("The autovacuum ran %1."),
                    times.first());
    }
    times.removeDuplicates();
    return fill(Tr::tr("The %1 ran %2."), spellsName(cost.kind), joinedClauses(times));
}

QString signedShare(double share) {
    return (share > 0 ? "+" : "") + percentText(share, std::abs(share) < 0.1 ? 1 : 0);
}

QString effectsSentence(const SpellCost& cost) {
    if (!cost.onTps.change) {
        return {};
    }

    const Interval tps = cost.onTps.change->interval(SpellEffect::alpha);
    QStringList clauses{fill(Tr::tr("Against the time around each, tps is lower in %1 of %2 (%3: %4 to %5)"),
                             cost.onTps.worse, cost.onTps.spells, percentText(1 - SpellEffect::alpha, 1),
                             signedShare(std::max(tps.low, -1.0)), signedShare(tps.high))};
    if (cost.onLatency.change) {
        clauses << fill(Tr::tr("%1 is higher in %2 of %3"), latencyNameOf(cost), cost.onLatency.worse,
                        cost.onLatency.spells);
    }
    return joinedSentences({asSentence(joinedClauses(clauses)), touchingSentence(cost)});
}

QString slowestSentence(const SpellCost& cost) {
    if (!cost.slowest) {
        return {};
    }

    const SlowestTransactions& slowest = *cost.slowest;
    QString place = fill(Tr::tr("outside the %1"), spellsName(cost.kind));
    if (slowest.spell) {
        place = fill(cost.kind == Logged::Checkpoint ? Tr::tr("in the checkpoint %1") : Tr::tr("in the autovacuum %1"),
                     spellTimes(*slowest.spell));
    }
    QString longest = fill(Tr::tr("%1, at %2"), durationText(slowest.longestMs), momentText(slowest.atS));
    if (cost.runs.size() > 1) {
        longest = listText({longest, fill(Tr::tr("run %1"), slowest.run->id)});
    }

    if (slowest.count == 1) {
        return fill(Tr::tr("The slowest transaction (%1) ended %2."), longest, place);
    }
    return fill(Tr::tr("The %1 slowest transactions (up to %2) all ended %3."), slowest.count, longest, place);
}

} // namespace

QString spellsName(Logged kind) {
    return kind == Logged::Checkpoint ? Tr::tr("checkpoints") : Tr::tr("autovacuums");
}

QString touchingSentence(const SpellCost& cost) {
    const bool someTouch = cost.spells.size() > cost.onTps.spells && cost.onTps.spells > 0;
    return someTouch ? Tr::tr("Those that touch count as one.") : QString();
}

QString costHeadline(const SpellCost& cost) {
    if (cost.outside.rates.empty()) {
        return fill(Tr::tr("The %1 ran all the time, so nothing tells their cost"), spellsName(cost.kind));
    }
    return about(findingText(cost), sidesText(cost));
}

QString costEvidence(const SpellCost& cost) {
    constexpr std::size_t mostTimes = 4;
    return joinedSentences({timesSentence(cost, mostTimes), effectsSentence(cost), slowestSentence(cost)});
}

std::vector<Remark> costDetails(const SpellCost& cost, std::optional<double> stallTps) {
    constexpr std::size_t mostTimes = 8;
    const QString kind = spellsKey(cost.kind);
    const QString name = spellsName(cost.kind);
    std::vector<Remark> details;
    if (const QString times = timesSentence(cost, mostTimes); !times.isEmpty()) {
        details.push_back({kind, times});
    }

    const auto inside = summarise(cost.inside.rates, stallTps);
    const auto outside = summarise(cost.outside.rates, stallTps);
    if (outside && (inside->stallShare > 0 || outside->stallShare > 0)) {
        details.push_back({kind, fill(Tr::tr("%1 of the time in %2 is at or under %3, and %4 of the time outside."),
                                      shareText(*inside->stallShare), name, metricText(*stallTps, "tps"),
                                      shareText(*outside->stallShare))});
    }
    return details;
}

std::vector<Remark> briefSpells(const Run& run) {
    std::vector<Remark> remarks;
    for (const Logged kind : {Logged::Checkpoint, Logged::Vacuum}) {
        const std::vector<Spell> spells = spellsOf(run, kind);
        if (!spells.empty() && std::ranges::all_of(spells, [](const Spell& one) { return one.begin == one.end; })) {
            remarks.push_back({spellsKey(kind), fill(Tr::tr("The %1 (%2) were too brief to show a cost."),
                                                     spellsName(kind), spells.size())});
        }
    }
    return remarks;
}

Table spellTable(const SpellCost& cost) {
    const bool hasLog = cost.inside.figures.latency.has_value();
    Table table{.headings = {Tr::tr("run"), Tr::tr("from (s)"), Tr::tr("to (s)"), Tr::tr("table"), Tr::tr("buffers"),
                             Tr::tr("write (s)"), Tr::tr("sync (s)"), "tps",
                             hasLog ? "p99 (ms)" : Tr::tr("latency (ms)"), Tr::tr("slowest (ms)")},
                .dispensable = {Tr::tr("slowest (ms)")}};
    const auto timeCell = [](double seconds) { return Cell(RoundedCell{seconds, QString::number(seconds, 'f', 1)}); };
    for (const auto& [spell, figures] : cost.spells) {
        static const Checkpoint none;
        const Checkpoint& logged = spell.checkpoint ? *spell.checkpoint : none;
        table.rows.push_back({cost.runs.size() > 1 ? Cell(static_cast<double>(spell.run->id)) : Cell(),
                              timeCell(spell.fromS), spell.isFinished ? timeCell(spell.toS) : Tr::tr("unfinished"),
                              spell.subject.isEmpty() ? Cell() : spell.subject, numberCell(logged.buffers),
                              roundedCell(logged.writeS), roundedCell(logged.syncS), roundedCell(figures.tps),
                              roundedCell(hasLog ? percentileIn(figures, 99) : figures.latencyAvgMs),
                              roundedCell(percentileIn(figures, 100))});
    }
    table.dropEmptyColumns();
    return table;
}

} // namespace benchscope
