#include "core/import/logs/aggregate_log.h"

#include "core/import/limits.h"
#include "core/import/source/line_blocks.h"
#include "core/import/warnings.h"

namespace benchscope::reading {

namespace {

void add(Log& log, const AggregateLine& line) {
    log.intervals[line.start].add({line.succeeded, line.sumUs, line.sumSquaresUs, 1});
    log.totals.add({.succeeded = line.succeeded,
                    .skipped = line.skipped,
                    .failed = line.failed,
                    .retried = line.retried,
                    .sumUs = line.sumUs,
                    .beginUs = line.start * 1'000'000,
                    .endUs = line.start * 1'000'000,
                    .seventhSum = line.lagUs});
}

} // namespace

Result<Log> readAggregateLog(const LogInput& input) {
    Log log{.layout = input.layout, .sources = {input.source}};
    LineBlocks blocks(input.stream);
    std::string buffer;
    UnreadableLines unreadable;
    std::map<std::int64_t, qint64> steps;
    std::optional<std::int64_t> previous;
    qint64 number = 0;
    auto block = blocks.next(buffer);
    for (; block && !block->empty(); block = blocks.next(buffer)) {
        for (std::string_view rest = *block; !rest.empty();) {
            const std::string_view text = takeLine(rest);
            const auto line = parseAggregateLine(text);
            ++number;
            if (line && line->fields == input.layout.fields) {
                add(log, *line);
                if (log.lengthS() > limit::spanS) {
                    return spanTooLong(number);
                }
                if (previous && line->start > *previous) {
                    ++steps[line->start - *previous];
                }
                previous = line->start;
            } else if (!isBlank(text)) {
                unreadable.add(number);
            }
        }
    }
    if (!block) {
        return failure(block);
    }
    if (!steps.empty()) {
        log.intervalS = std::ranges::max_element(steps, {}, [](const auto& step) { return step.second; })->first;
    }
    log.totals.endUs += std::max<std::int64_t>(log.intervalS, 1) * 1'000'000;
    unreadable.report(log.warnings, input.source.path);
    if (blocks.endsMidLine()) {
        warn(log.warnings, cutOffLine(input.source.path, number + 1));
    }
    return log;
}

} // namespace benchscope::reading
