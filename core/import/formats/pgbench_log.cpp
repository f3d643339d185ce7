#include "core/data/text.h"
#include "core/import/formats/formats.h"
#include "core/import/logs/aggregate_log.h"

namespace benchscope::reading {

std::optional<Result<Finds>> readPgbenchLog(const Content& content) {
    const auto layout = layoutOfText(content.head);
    if (!layout) {
        return std::nullopt;
    }

    const LogInput input{content.stream, content.source, *layout, content.meter, content.fileBytes};
    auto log = layout->kind == LogKind::Transactions ? readTransactionLog(input, {.threads = content.options.threads})
                                                     : readAggregateLog(input);
    if (log && log->seconds.empty() && log->intervals.empty()) {
        return badInput(Tr::tr("the log changed while it was read"));
    }
    if (log) {
        const auto intervals = log->lengthS() / static_cast<double>(std::max<std::int64_t>(log->intervalS, 1));
        const qint64 lines = log->intervals.empty() ? log->totals.lines() : std::ssize(log->intervals);
        TRY(content.meter.countTimeline(intervals, lines));
    }

    return std::move(log).map([](Log whole) {
        Finds finds;
        finds.add(std::move(whole));
        return finds;
    });
}

} // namespace benchscope::reading
