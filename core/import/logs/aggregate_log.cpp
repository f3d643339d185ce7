#include "core/import/logs/aggregate_log.h"

#include "core/data/text.h"
#include "core/import/source/limits.h"
#include "core/import/source/line_blocks.h"
#include "core/import/source/warnings.h"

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

/// How often the time went on by so many seconds from one line to the next, and where it first did.
struct Step {
    qint64 count = 0;
    qint64 firstLine = 0;
};
using Steps = std::map<std::int64_t, Step>;

/// pgbench writes a line for an empty interval too, so a longer step is no stall.
void warnOfGap(const Steps& steps, Log& log) {
    if (const auto& [seconds, step] = *steps.rbegin(); seconds > log.intervalS) {
        warn(log.warnings, warningOf(Reason::TimeJumps, fileName(log.sources.front().path), seconds, step.firstLine));
    }
}

} // namespace

Result<Log> readAggregateLog(const LogInput& input) {
    Log log{.layout = input.layout, .sources = {input.source}};
    LineBlocks blocks(input.stream);
    std::string buffer;
    UnreadableLines unreadable;
    Steps steps;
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
                    ++steps.try_emplace(line->start - *previous, Step{.firstLine = number}).first->second.count;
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
        log.intervalS = std::ranges::max_element(steps, {}, [](const auto& step) { return step.second.count; })->first;
        warnOfGap(steps, log);
    }

    log.totals.endUs += std::max<std::int64_t>(log.intervalS, 1) * 1'000'000;
    unreadable.report(log.warnings, input.source.path);
    if (blocks.endsMidLine()) {
        warn(log.warnings, cutOffLine(input.source.path, number + 1));
    }
    return log;
}

} // namespace benchscope::reading
