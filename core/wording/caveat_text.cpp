#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/wording/card.h"
#include "core/wording/cost_text.h"
#include "core/wording/phrases.h"
#include "core/wording/stall_text.h"
#include "core/wording/warning_text.h"

namespace benchscope {
namespace {

/// Puts each kind of caveat into words, with advice for the tool that made the runs.
struct CaveatWords {
    const Answer& answer;
    const RunRefs& runs;
    Tool tool;
    bool figuresVary;

    Remark operator()(const Confounded& confounded) const {
        constexpr std::size_t mostNamed = 4;
        constexpr qsizetype longestValue = 30;
        const auto valueText = [](const QString& value) { return value.isEmpty() ? Tr::tr("not set") : value; };
        QStringList parts;
        for (const auto& [name, baseline, candidate] : confounded.differences | std::views::take(mostNamed)) {
            const bool isLong = std::max(baseline.size(), candidate.size()) > longestValue;
            parts << (isLong ? name
                             : fill(Tr::tr("%1 (%2 against %3)"), name, valueText(candidate), valueText(baseline)));
        }
        if (confounded.differences.size() > mostNamed) {
            parts << fill(Tr::tr("and %1 more"), confounded.differences.size() - mostNamed);
        }
        return {.text = fill(Tr::tr("The sides also differ in %1."), listText(parts)),
                .advice = Tr::tr("Run them again with the same values.")};
    }

    Remark operator()(const FailedRuns& failed) const {
        return {.text = Tr::tr("%n run(s) gave no result: %1", nullptr, pluralCount(runs.size())).arg(failed.message)};
    }

    Remark operator()(const UnevenLosses& losses) const {
        return {.text =
                    fill(Tr::tr("%1 of the transactions failed, against %2 in the baseline, and the figures cover only "
                                "the others."),
                         shareText(losses.candidateLost), shareText(losses.baselineLost)),
                .advice = Tr::tr("Look for serialization failures and deadlocks.")};
    }

    Remark operator()(const NotRepeated& single) const {
        const QString text = single.seconds ? fill(Tr::tr("Not repeated: one run of %1 each, so there is no interval."),
                                                   secondsText(*single.seconds))
                                            : Tr::tr("Not repeated: one run each, so there is no interval.");
        return {.text = text,
                .advice = fill(Tr::tr("Run each point three times or more%1."), keyText(tool, "--set repeats=3", {}))};
    }

    Remark operator()(const TooNoisy& noisy) const {
        const QString text = noisy.allPoints == 1
                                 ? Tr::tr("The runs are too noisy for a verdict.")
                                 : fill(Tr::tr("At %1 of %2 points, the runs are too noisy for a verdict."),
                                        noisy.points, noisy.allPoints);
        if (!noisy.repeatsToDecide()) {
            return {.text = text,
                    .advice = fill(Tr::tr("A few more will hardly decide; run for longer%1, on a quiet machine."),
                                   keyText(tool, isTimedQuery(*runs.back()) ? "executions" : "duration", "-T"))};
        }

        const QString key = "--set " + noisy.assignments().join(" --set ");
        return {.text = text,
                .advice = Tr::tr("Add about %n repeat(s)%1.", nullptr, pluralCount(noisy.moreRepeats))
                              .arg(keyText(tool, key, {}))};
    }

    Remark operator()(const CodeLayout& /*unused*/) const {
        return {.text = Tr::tr("Code layout may explain an effect this small: any change moves the code in the binary, "
                               "which can be worth up to 3%."),
                .advice = Tr::tr("Believe it if a profile names a function that the change touches.")};
    }

    Remark operator()(const TooFewSpells& /*unused*/) const {
        const SpellCost& cost = *answer.cost;
        const QString count = fill(Tr::tr("A verdict needs %1 %2 with time outside them, and has %3."), fewestSpells,
                                   spellsName(cost.kind), cost.onTps.spells);
        return {.text = joinedSentences({count, touchingSentence(cost)}),
                .advice = cost.outside.rates.empty() && cost.kind == Logged::Checkpoint
                              ? Tr::tr("Raise max_wal_size, or lower checkpoint_completion_target.")
                              : fill(Tr::tr("Run for longer%1, or repeat the run."), keyText(tool, "duration", "-T"))};
    }

    Remark operator()(const NoStallSeen& calm) const {
        const QString pointer =
            Tr::tr("The example study shows the stalls, from the preset slow-disks on emulated disks.");
        if (calm.sawCheckpoint) {
            return {.text = Tr::tr("No run stalled: these disks keep up with the checkpoints."), .advice = pointer};
        }
        return {.text = Tr::tr("No checkpoint fell inside these runs, and tablespaces matter mostly during one."),
                .advice = joinedSentences({warningAdvice(warningOf(Reason::NoCheckpoint), tool), pointer})};
    }

    Remark operator()(const OpenSearch& open) const {
        if (open.nextRate) {
            return {.text = fill(Tr::tr("Nothing between %1 and %2 was run, so a higher rate may hold too."),
                                 metricText(open.rate, "tps"), metricText(*open.nextRate, "tps"))};
        }
        return {.text = fill(Tr::tr("The search ended before it had confirmed %1 with a second run."),
                             metricText(open.rate, "tps"))};
    }

    Remark operator()(const UnsteadyLimit& unsteady) const {
        return {.text = fill(Tr::tr("The lower rate of %1 missed the limit, so the latency is not steady."),
                             metricText(unsteady.rate, "tps")),
                .advice = fill(Tr::tr("Run for longer%1, and look for stalls or other load."),
                               keyText(tool, "duration", "-T"))};
    }

    Remark operator()(const NotInterleaved& /*unused*/) const {
        return {.text = Tr::tr("The sides are not known to have run in turns, so a drift of the machine could pass for "
                               "a change."),
                .advice = Tr::tr("benchscope run interleaves them.")};
    }

    Remark operator()(const FixedRate& /*unused*/) const {
        return {.text = Tr::tr("Runs at a fixed rate have the same tps by design."),
                .advice = Tr::tr("Compare their latency (--metric latency_avg_ms).")};
    }

    Remark operator()(const NoDirection& /*unused*/) const {
        return {.text = fill(Tr::tr("Whether more %1 is better is not known, so it gets no verdict."), answer.metric),
                .advice = fill(Tr::tr("Say which with --better %1=higher or --better %1=lower."), answer.metric)};
    }

    Remark operator()(const Warning& warning) const {
        QString text = warningFact(warning);
        const std::size_t all = answer.design->runs.size();
        // A message in another's words is left as it is.
        if (figuresVary && warning.reason != Reason::Quoted) {
            text = fill(Tr::tr("%1 of %2 runs have this warning; in one, %3"), runs.size(), all, continuing(text));
        } else if (runs.size() < all && warning.reason != Reason::Quoted) {
            text = fill(Tr::tr("In %1 of %2 runs, %3"), runs.size(), all, continuing(text));
        }
        return {.text = text, .advice = warningAdvice(warning, tool)};
    }

    Remark operator()(const Tail& tail) const {
        return {"tail", hiddenTailSentence(tail),
                fill(Tr::tr("Run at a fixed rate%1 to measure it."), keyText(tool, "rate", "-R"))};
    }
};

} // namespace

Remark remarkOf(const Answer& answer, const Caveat& caveat) {
    Remark remark =
        std::visit(CaveatWords{answer, caveat.runs, toolOf(*caveat.runs.back()), caveat.figuresVary}, caveat.figures);
    remark.runs = caveat.runs;
    if (remark.kind.isEmpty()) {
        remark.kind = "validity";
    }
    return remark;
}

} // namespace benchscope
