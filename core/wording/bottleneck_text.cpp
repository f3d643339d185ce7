#include "core/wording/bottleneck_text.h"

#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

QString causeSentence(const Bottleneck& bottleneck, const QString& knee) {
    const QString& state = bottleneck.state;
    switch (*bottleneck.cause) {
    case WaitClass::Cpu:
        return fill(Tr::tr("Past %1 the limit is CPU: the added backends compete for the cores."), knee);
    case WaitClass::Lock:
        return fill(Tr::tr("Past %1 the limit is a lock: the added backends wait for %2."), knee, state);
    case WaitClass::Wal:
        return fill(Tr::tr("Past %1 the limit is WAL: the added backends wait for %2."), knee, state);
    case WaitClass::Io:
        return fill(Tr::tr("Past %1 the limit is I/O: the added backends wait for %2."), knee, state);
    case WaitClass::Pgbench:
        if (bottleneck.sharesCpu) {
            return fill(Tr::tr("Past %1 the limit is CPU, which the server shares with pgbench: the added backends "
                               "wait for pgbench or for a core."),
                        knee);
        }
        return fill(Tr::tr("Past %1 the limit is pgbench itself, or the network to it: the added backends wait for "
                           "their next command."),
                    knee);
    case WaitClass::Other:
        return fill(Tr::tr("Past %1 the added backends wait for %2."), knee, state);
    }
    Q_UNREACHABLE();
}

QString suspectsSentence(const Bottleneck& bottleneck, const QString& knee) {
    QStringList sentences{fill(Tr::tr("The knee at %1 need not come from a lock in the server."), knee)};
    if (bottleneck.fewThreads) {
        sentences << fill(
            Tr::tr("%n pgbench thread(s) drove %1 clients.", nullptr, pluralCount(*bottleneck.fewThreads)),
            bottleneck.mostClients);
    }
    if (bottleneck.hasDebugOutput) {
        sentences << Tr::tr("pgbench wrote debug output.");
    }
    if (bottleneck.fewCores) {
        sentences << Tr::tr("The machine has only %n core(s).", nullptr, pluralCount(*bottleneck.fewCores));
    }
    return sentences.join(u' ');
}

} // namespace

QString bottleneckSentence(const Bottleneck& bottleneck) {
    const QString knee = sizeText(param::clients, bottleneck.kneeClients);
    return bottleneck.cause ? causeSentence(bottleneck, knee) : suspectsSentence(bottleneck, knee);
}

QString bottleneckEvidence(const Bottleneck& bottleneck) {
    if (!bottleneck.cause) {
        return Tr::tr("No waits were sampled, so these are suspects only. The same sweep under benchscope run would "
                      "show what the backends wait for.");
    }

    QString evidence = fill(Tr::tr("From %1 to %2 clients, backends in %3 rose from %4 to %5; this kind of state makes "
                                   "%6 of the rise in all states."),
                            bottleneck.kneeClients, bottleneck.mostClients, bottleneck.state,
                            roundedNumber(bottleneck.backendsBefore, 2), roundedNumber(bottleneck.backendsAfter, 2),
                            percentText(bottleneck.share, 0));
    if (bottleneck.cpuPercent) {
        evidence += u' ' + fill(Tr::tr("The machine's CPU was %1 busy."), percentText(*bottleneck.cpuPercent / 100, 0));
    }
    return evidence;
}

} // namespace benchscope
