#include "core/data/text.h"
#include "core/wording/bottleneck_text.h"
#include "core/wording/card.h"
#include "core/wording/headline.h"
#include "core/wording/phrases.h"
#include "core/wording/profile_words.h"
#include "core/wording/query_text.h"
#include "core/wording/script_text.h"
#include "core/wording/stall_text.h"
#include "core/wording/sweep_text.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// "26 with 25 partitions", or the figure alone where the other side needs no name.
QString figureWith(const QString& figure, const QString& other) {
    return other.isEmpty() ? figure : fill(Tr::tr("%1 with %2"), figure, other);
}

/// In a sweep of partitions, the other side could be another line as well as the start of this one.
QString otherSideOf(const Answer& answer, const Cause& cause) {
    if (answer.question != question::partitions) {
        return {};
    }
    const Sweep& sweep = answer.sweeps.front();
    return cause.at == sweep.reach.baseline.front()->params ? QString() : referenceOf(answer, sweep);
}

Remark wordsOf(const WaitCause& wait) {
    const QString share = percentText(wait.share, 0);
    if (waitClassOf(wait.state) == WaitClass::Cpu) {
        return {"bottleneck", fill(wait.isOfChange ? Tr::tr("%1 of the added time is spent on the CPU, not in waits.")
                                                   : Tr::tr("%1 of the backends' time is spent on the CPU."),
                                   share)};
    }
    return {"bottleneck", fill(wait.isOfChange ? Tr::tr("%1 of the added time is spent waiting for %2.")
                                               : Tr::tr("%1 of the backends' time is spent waiting for %2."),
                               share, wait.state)};
}

Remark wordsOf(const FunctionCause& cause, const QString& other) {
    const Gap& gap = cause.gap;
    return {"function", fill(Tr::tr("%1 of the added CPU time is in %2, which takes %3 a transaction against %4."),
                             percentText(cause.share, 0), gap.name, costText(gap.candidate, gap.unit),
                             figureWith(costText(gap.baseline, gap.unit), other))};
}

Remark wordsOf(const LockCause& cause, const QString& other) {
    const double locks = std::round(cause.locks);
    if (cause.otherLocks) {
        const QString against = figureWith(exactNumber(std::round(*cause.otherLocks)), other);
        return {"locks", fill(Tr::tr("Each transaction holds %1 locks, against %2."), locks, against)};
    }
    return {"locks", fill(Tr::tr("Each transaction holds %1 locks, %2 of them in the shared lock table."), locks,
                          std::round(cause.shared))};
}

Remark wordsOf(const StatementCause& statement, const QString& other) {
    // A script may have several of one kind, which their tables tell apart.
    static const QRegularExpression target(R"(^\s*((?:UPDATE|INSERT INTO|DELETE FROM) [\w."]{1,40}))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString named = target.match(statement.sql).captured(1);
    const QString name = named.isEmpty() ? metricName(statement.metric) : named;
    const QString share = percentText(statement.share, 0);
    const QString latency = durationText(statement.latencyMs);
    if (statement.otherLatencyMs) {
        return {"statement", fill(Tr::tr("%1 carries %2 of the change: it takes %3, against %4."), name, share, latency,
                                  figureWith(durationText(*statement.otherLatencyMs), other))};
    }
    return {"statement", fill(Tr::tr("%1 takes %2 of the time (%3)."), name, share, latency)};
}

Remark wordsOf(const ModelledLocks& model) {
    const QString locks = model.isStatementKnown
                              ? fill(Tr::tr("each %1 takes %2 locks"),
                                     statementKey(model.statement.statement).toUpper(), model.locks.relation)
                              : fill(Tr::tr("any statement takes at least %1 locks"), model.locks.relation);
    const QString pattern =
        model.isVersionKnown
            ? Tr::tr("The lock model (not measured) says that %1 in PostgreSQL %2.")
            : Tr::tr("The lock model (not measured) says that %1, if the server is PostgreSQL %2 or older.");
    return {"locks", fill(pattern, locks, model.statement.version)};
}

Remark wordsOf(const Collapse& collapse) {
    return {"scalability", fill(Tr::tr("The rate falls by %1 from %2 to %3 clients, and so the gap widens."),
                                percentText(collapse.lost, 0), collapse.peakClients, collapse.mostClients)};
}

Remark wordsOf(const Bottleneck& bottleneck) {
    return {"bottleneck", bottleneckSentence(bottleneck)};
}

Remark wordsOf(const Stalls& stalls) {
    return {"stalls", checkpointSentence(stalls)};
}

Remark wordsOf(const Rhythm& rhythm) {
    return {"stalls", fill(Tr::tr("The stalls keep the pace of checkpoint_timeout, %1."), secondsText(rhythm.periodS))};
}

Remark wordsOf(const QueryCause& cause) {
    return {"plan", querySentences(cause)};
}

Remark wordsOf(const SlowScript& slow) {
    const double latency = *latencyOf(slow.figures, slow.metric);
    return {"scripts", fill(Tr::tr("The mix hides %1, whose %2 is %3, or %4× that of the mix."),
                            scriptLabel(slow.number, slow.figures), metricName(slow.metric), durationText(latency),
                            roundedNumber(latency / slow.ofMix, 2))};
}

/// The other causes give no figure of the other side.
Remark wordsOf(const auto& figures, const QString& /*other*/) {
    return wordsOf(figures);
}

} // namespace

Remark remarkOf(const Answer& answer, const Cause& cause) {
    const QString other = otherSideOf(answer, cause);
    Remark remark = std::visit([&](const auto& figures) { return wordsOf(figures, other); }, cause.figures);
    if (const QString label = labelIn(answer, cause.at); !label.isEmpty()) {
        remark.text = fill(Tr::tr("For %1, %2"), label, continuing(remark.text));
    }
    return remark;
}

} // namespace benchscope
