#include "core/import/group/agreement.h"

#include "core/data/keys.h"
#include "core/data/warnings.h"

#include <cmath>

namespace benchscope::reading {

namespace {

std::optional<double> lengthOf(const Run& run) {
    if (run.transactions && run.tps > 0) {
        return static_cast<double>(*run.transactions) / *run.tps;
    }
    return run.timeline ? std::optional(run.timeline->secondsAt(run.timeline->tps.size())) : std::nullopt;
}

/// Progress lines alone give a count only up to their last line.
Agreement withProgress(const Log& log, const Timeline& timeline) {
    const double count = transactionsIn(timeline);
    const double covered = timeline.secondsAt(timeline.tps.size());
    const double logged = static_cast<double>(log.totals.succeeded) / std::max(log.lengthS(), 1e-3);
    const bool sameRate = std::abs(logged - count / covered) <= 0.3 * logged;
    const bool sameLength = std::abs(log.lengthS() - covered) <= 2 * timeline.intervalS + 2;
    return sameRate && sameLength ? Agreement::Explained : Agreement::None;
}

bool isExact(const Log& log, const Run& run) {
    // 9.6 and 10 count skipped transactions as processed, and 9.6 also the one that a client aborted in.
    const qint64 missing = *run.transactions - log.totals.succeeded;
    const bool lostToAborts = hasWarning(run.warnings, code::aborted) && missing > 0 &&
                              static_cast<double>(missing) <= numberParam(run.params, param::clients);
    return missing == 0 || missing == log.totals.skipped || lostToAborts;
}

bool isExplained(const Log& log, const Run& run, std::optional<double> samplingRate) {
    const auto logged = static_cast<double>(log.totals.succeeded + log.totals.skipped);
    const auto processed = static_cast<double>(*run.transactions);
    if (log.layout.kind == LogKind::Aggregate) {
        const auto step = static_cast<double>(log.intervalS);
        const double unwritten = step > 0 ? run.tps.value_or(0) * (step + 1) * 1.5 : processed;
        return logged + unwritten >= processed && lengthOf(run) <= log.lengthS() + (step > 0 ? step + 2 : 1e9);
    }
    if (const auto asked = run.metrics.find(metric::samplingRate); asked != run.metrics.end()) {
        samplingRate = asked->second;
    }

    if (const auto share = samplingRate ? samplingRate : log.numbering.sampledShare()) {
        const double expected = processed * *share;
        return std::abs(logged - expected) <= 5 * std::sqrt(expected) + 0.2 * expected;
    }
    return false;
}

} // namespace

double transactionsIn(const Timeline& timeline) {
    double count = 0;
    for (const auto& rate : timeline.tps) {
        count += rate.value_or(0) * timeline.intervalS;
    }
    return count;
}

Agreement agreementOf(const Log& log, const Run& run, std::optional<double> samplingRate) {
    if (run.timeline && run.timeline->startEpoch) {
        const double start = *run.timeline->startEpoch;
        if (log.endEpoch() < start || log.beginEpoch() > start + run.timeline->secondsAt(run.timeline->tps.size())) {
            return Agreement::None;
        }
    }
    if (!run.transactions) {
        return run.timeline ? withProgress(log, *run.timeline) : Agreement::None;
    }

    const auto clients = numberParam(run.params, param::clients);
    if (log.totals.succeeded > *run.transactions ||
        (clients && static_cast<double>(log.numbering.highestClient) >= *clients)) {
        return Agreement::None;
    }
    if (isExact(log, run)) {
        return Agreement::Exact;
    }

    // The first interval of an aggregate log begins before the run, and with -C the two times differ.
    if (const auto length = lengthOf(run);
        length && log.lengthS() > *length * 1.25 + 2 + static_cast<double>(log.intervalS)) {
        return Agreement::None;
    }
    return isExplained(log, run, samplingRate) ? Agreement::Explained : Agreement::Part;
}

double distanceBetween(const Log& log, const Run& run) {
    const auto apart = [](std::optional<double> left, std::optional<double> right) {
        return left > 0 && right > 0 ? std::abs(std::log(*left / *right)) : 0.5;
    };
    return apart(log.meanMs(), run.latencyAvgMs) + apart(log.lengthS(), lengthOf(run));
}

Warning disagreement(const Log& log, const Run& run, bool joined) {
    const QString name = fileName(log.sources.front().path);
    const qint64 processed = run.transactions.value_or(0);
    if (joined) {
        return warningOf(Reason::LogShortOfSummary, name, log.totals.succeeded, processed);
    }
    return warningOf(Reason::LogUnlikeSummary, name, log.totals.succeeded, log.lengthS(), processed);
}

} // namespace benchscope::reading
