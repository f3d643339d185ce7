#include "core/data/text.h"
#include "core/import/formats/formats.h"
#include "core/import/logs/aggregate_log.h"

namespace benchscope::reading {

namespace {

/// Threads have clients of their own, and in an aggregate log sums of their own.
QString markOf(const Log& log) {
    const double own =
        log.intervals.empty() ? static_cast<double>(log.numbering.highestClient) : log.intervals.begin()->second.sumUs;
    return fill("%1 %2", log.totals.beginUs, exactNumber(own));
}

} // namespace

std::optional<Result<Evidence>> readPgbenchLog(const Content& content) {
    const auto layout = layoutOfText(content.head);
    if (!layout) {
        return std::nullopt;
    }

    const LogInput input{content.stream, content.source, *layout, content.meter, content.fileBytes};
    const bool isAggregate = layout->kind == LogKind::Aggregate;
    std::vector<Log> logs =
        TRY(isAggregate ? readAggregateLog(input) : readTransactionLog(input, {.threads = content.options.threads}));

    Evidence evidence;
    for (Log& log : logs) {
        if (log.seconds.empty() && log.intervals.empty()) {
            return badInput(Tr::tr("the log changed while it was read"));
        }

        const double intervals = log.lengthS() / static_cast<double>(std::max<std::int64_t>(log.intervalS, 1));
        const auto timelines = static_cast<double>(std::max<std::size_t>(log.totals.scripts, 1));
        TRY(content.meter.countTimeline(intervals * timelines,
                                        isAggregate ? std::ssize(log.intervals) : log.totals.lines()));
        log.seventh = content.options.seventhField;
        log.parts[markOf(log)] = log.totals.lines();
        evidence.add(std::move(log));
    }
    return evidence;
}

} // namespace benchscope::reading
