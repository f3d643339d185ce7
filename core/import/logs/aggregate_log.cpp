#include "core/import/logs/aggregate_log.h"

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

struct NumberedLine {
    AggregateLine line;
    qint64 number = 0;
    /// The line before it could not be read, as where a paste says "...".
    bool followsCut = false;
};

/// The commonest step from one line to the next; 0 if the time never goes on.
std::int64_t commonestStep(std::span<const NumberedLine> lines) {
    std::map<std::int64_t, qint64> steps;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (const std::int64_t step = lines[index].line.start - lines[index - 1].line.start; step > 0) {
            ++steps[step];
        }
    }
    return steps.empty() ? 0 : std::ranges::max_element(steps, {}, [](const auto& step) { return step.second; })->first;
}

/// The lines of all threads of a run are near each other in time, wherever they stand in the file.
Result<std::vector<Log>> splitAtGaps(std::vector<NumberedLine> lines, const LogInput& input) {
    constexpr std::int64_t mostMissingLines = 2;
    const std::int64_t step = commonestStep(lines);
    std::ranges::stable_sort(lines, {}, [](const NumberedLine& numbered) { return numbered.line.start; });

    std::vector<Log> logs;
    for (const auto& [line, number, followsCut] : lines) {
        const std::int64_t gap = logs.empty() ? 0 : line.start - logs.back().intervals.rbegin()->first;
        if (logs.empty() || (step > 0 && gap > (mostMissingLines + 1) * step && !followsCut)) {
            logs.push_back({.layout = input.layout, .sources = {input.source}, .intervalS = step});
        } else if (step > 0 && gap > step) {
            warn(logs.back().warnings, warningOf(Reason::TimeJumps, fileName(input.source.path), gap, number));
        }

        add(logs.back(), line);
        if (logs.back().lengthS() > limit::spanS) {
            return spanTooLong(number);
        }
        if (logs.size() > limit::runs) {
            return tooManyRuns();
        }
    }

    for (Log& log : logs) {
        log.totals.endUs += std::max<std::int64_t>(step, 1) * 1'000'000;
    }
    return logs;
}

} // namespace

Result<std::vector<Log>> readAggregateLog(const LogInput& input) {
    LineBlocks blocks(input.stream);
    std::string buffer;
    std::vector<NumberedLine> lines;
    UnreadableLines unreadable;
    qint64 number = 0;
    bool followsCut = false;
    while (true) {
        std::string_view block = TRY(blocks.next(buffer));
        if (block.empty()) {
            break;
        }

        while (!block.empty()) {
            const std::string_view text = takeLine(block);
            const auto line = parseAggregateLine(text);
            ++number;
            if (line && line->fields == input.layout.fields) {
                lines.push_back({*line, number, std::exchange(followsCut, false)});
            } else if (!isBlank(text)) {
                unreadable.add(number);
                followsCut = true;
            }
        }
    }

    std::vector<Log> logs = TRY(splitAtGaps(std::move(lines), input));
    if (!logs.empty()) {
        unreadable.report(logs.back().warnings, input.source.path);
        unreadable.list(logs.back().leftOut, input.source.path);
        if (blocks.endsMidLine()) {
            warn(logs.back().warnings, cutOffLine(input.source.path, number + 1));
        }
    }
    return logs;
}

} // namespace benchscope::reading
