#include "core/wording/dispute_text.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

/// "50% less tps", "2.1× the tps".
QString tpsChangeText(double ratio) {
    constexpr double leastChange = 0.01;
    if (std::abs(ratio - 1) < leastChange) {
        return Tr::tr("the same tps");
    }
    if (ratio >= 2) {
        return fill(Tr::tr("%1 the tps"), amountText(ratio));
    }
    return fill(ratio > 1 ? Tr::tr("%1 more tps") : Tr::tr("%1 less tps"), percentText(std::abs(ratio - 1), 0));
}

/// Empty unless the disks were watched.
QString queueSentence(const Dispute& dispute) {
    const DesignPoint& few = *dispute.few.point;
    const DesignPoint& many = *dispute.oneDisk.point;
    QStringList figures;
    for (const QString& metric : {metric::diskWriteKb, metric::diskQueue}) {
        if (!few.mean(metric) || !many.mean(metric)) {
            return {};
        }
        figures << roundedNumber(*few.mean(metric), 2) << roundedNumber(*many.mean(metric), 2);
    }
    return fill(Tr::tr("Measured: with %1 in it, the disk's writes go from %2 to %3 kB, and its queue from %4 to %5 "
                       "requests."),
                sizeText(param::tablespaces, dispute.oneDisk.setup.tablespaces), figures[0], figures[1], figures[2],
                figures[3]);
}

} // namespace

QString disputeHeadline(const Dispute& dispute) {
    const Arrangement& spread = dispute.manyDisks;
    const QString pattern = spread.point ? Tr::tr("Against %3, %1 give %2 on one disk, and %4 on %5")
                                         : Tr::tr("Against %3, %1 give %2 on one disk, and by the model %4 on %5");
    return fill(pattern, sizeText(param::tablespaces, dispute.oneDisk.setup.tablespaces),
                tpsChangeText(dispute.oneDisk.tps / dispute.few.tps),
                sizeText(param::tablespaces, dispute.few.setup.tablespaces),
                tpsChangeText(spread.tps / dispute.few.tps), sizeText(param::disks, spread.setup.disks));
}

QString disputeReason(const Dispute& dispute) {
    const QString context =
        fill(Tr::tr("A checkpoint gathers the pages that it writes in one list for all tablespaces, "
                    "the writeback context, and sends it to disk every %1 pages."),
             dispute.oneDisk.setup.flushAfter);
    const QString proposal =
        fill(Tr::tr("Modelled: a context for each tablespace would give %1 on one disk, and %2 on %3."),
             tpsChangeText(dispute.oneDisk.contextGain), tpsChangeText(dispute.manyDisks.contextGain),
             sizeText(param::disks, dispute.manyDisks.setup.disks));
    return joinedSentences({context, queueSentence(dispute), proposal});
}

QString arrangementName(const Arrangement& arrangement) {
    return fill(Tr::tr("%1 on %2"), sizeText(param::tablespaces, arrangement.setup.tablespaces),
                sizeText(param::disks, arrangement.setup.disks));
}

} // namespace benchscope
