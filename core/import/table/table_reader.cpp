#include "core/import/table/table_reader.h"

#include "core/data/text.h"
#include "core/import/source/limits.h"
#include "core/import/table/reshape.h"
#include "core/import/table/table_runs.h"

namespace benchscope::reading {

namespace {

using Standing = ResultTable::Standing;

struct CaptionedGrid {
    Grid grid;
    Caption caption;
    QStringList nearby;
    int quoteDepth = 0;
};

Error refusalOf(const Grid& grid, Standing standing) {
    const auto namesResult = [](const QString& title) { return readHeading(title).isResult(); };
    if (standing == Standing::Headless && std::ranges::any_of(grid.above, namesResult) && grid.above.size() > 1 &&
        grid.above.size() != grid.header.size()) {
        return badInput(fill(Tr::tr("the row has %1 cells, and the line above it has %2; give the table a header that "
                                    "names each of its columns, and keep the separator out of the numbers"),
                             grid.header.size(), grid.above.size()),
                        {}, grid.line)
            .value();
    }
    if (standing == Standing::Headless) {
        return badInput(Tr::tr("the table has no header; name its columns in a line above it, such as "
                               "clients, tps, latency_avg_ms"),
                        {}, grid.line)
            .value();
    }

    constexpr qsizetype longestList = 100;
    return badInput(fill(Tr::tr("no heading of the table (%1) names tps or a latency; rename one, or map it: "
                                "--column \"%2=tps\""),
                         grid.header.join(", ").left(longestList), grid.header.back().left(longestList)),
                    {}, grid.line)
        .value();
}

Found modelFor(const CaptionedGrid& found, const ResultTable& table, const Source& source,
               const std::optional<CommandLine>& command) {
    Found model{.kind = table.isExport ? Found::Kind::Export : Found::Kind::Figures,
                .source = source,
                .quoteDepth = found.quoteDepth,
                .caption = found.caption,
                .doubtful = table.standing != Standing::Results};
    if (command && !table.isExport) {
        command->applyTo(model.run);
        Params stated = command->params();
        // A table that has no column for clients may still have been run with many.
        if (!command->has("c")) {
            stated.erase(param::clients);
        }
        model.caption.params.merge(stated);
    }

    const Grid& grid = found.grid;
    grid.misfits.report(model.run.warnings, source.path);
    if (grid.cutOffLine) {
        warn(model.run.warnings, cutOffLine(source.path, *grid.cutOffLine));
    }
    if (grid.shortRows.count > 0 && !table.isExport) {
        warn(model.run.warnings, warningOf(Reason::ShortRow, grid.shortRows.first));
    }
    return model;
}

/// Rows with no header, as wide as the table before them, are its rest after a remark more often than not.
void warnOfStrayRows(const Grid& stray, const Grid& before, std::span<Found> runs, const Source& source) {
    if (stray.separator == before.separator && stray.header.size() == before.header.size()) {
        const UnreadableLines lines{.count = std::ssize(stray.rows) + 1, .first = stray.line};
        for (Found& found : runs) {
            lines.report(found.run.warnings, source.path);
        }
    }
}

Result<std::vector<CaptionedGrid>> findGrids(std::span<const Line> lines, std::vector<Line>& prose, Meter& meter) {
    std::vector<CaptionedGrid> grids;
    Captions captions;
    Line previous;
    while (!lines.empty()) {
        TRY(meter.countRead(0));
        auto grid = isShellInput(lines.front().text) ? std::nullopt : gridAt(lines, previous);
        if (grid && beginsWithTitle(*grid)) {
            grid.reset();
        }
        const auto taken = lines.first(grid ? grid->length : 1);
        if (grid && grid->rows.size() > limit::runs) {
            return tooManyRuns();
        }
        // Sentences of one form, such as "master: 10 tps", can look like a table.
        const bool couldBeProse = !grid || grid->separator >= Separator::Comma;
        if (grid && (grids.empty() || !joinFolded(grids.back().grid, *grid))) {
            grids.push_back({std::move(*grid), captions.takeForResult(), captions.nearby(), lines.front().quoteDepth});
        }
        if (couldBeProse) {
            prose.insert(prose.end(), taken.begin(), taken.end());
        }
        if (!grid) {
            captions.see(taken.front().text);
        }
        previous = grid ? Line() : isRule(taken.front().text) ? previous : taken.front();
        lines = lines.subspan(taken.size());
    }
    return grids;
}

} // namespace

Result<TablesRead> readTables(std::span<const Line> lines, const Source& source,
                              const std::optional<CommandLine>& command, const ImportOptions& options, Meter& meter) {
    TablesRead read;
    const auto grids = TRY(findGrids(lines, read.prose, meter));
    std::vector<std::pair<qint64, qint64>> used;
    const Grid* lastRead = nullptr;
    std::size_t itsRuns = 0;
    for (const CaptionedGrid& found : grids) {
        const Grid& grid = found.grid;
        // An export's table of ratios restates its runs.
        if (grid.header.size() < 2 || grid.header.front() == "cmp#") {
            continue;
        }
        const ResultTable table = resultTable(grid, options.columns, found.nearby);
        if (table.standing == Standing::Headless && lastRead != nullptr) {
            warnOfStrayRows(grid, *std::exchange(lastRead, nullptr), std::span(read.runs).last(itsRuns), source);
        }
        const bool isPlainly = grid.separator < Separator::Gap || table.standing == Standing::Headless;
        if (table.standing == Standing::Headless ||
            (table.standing == Standing::Unknown && !(options.keepUnknownTables && isPlainly))) {
            read.refusal = read.refusal || !isPlainly ? read.refusal : refusalOf(grid, table.standing);
            continue;
        }
        auto runs = meter.countRead(0).and_then(
            [&] { return tableRuns(table, grid.separator, modelFor(found, table, source, command)); });
        if (!runs || read.runs.size() > limit::runs) {
            return runs ? tooManyRuns() : failure(runs);
        }
        if (!runs->empty()) {
            used.emplace_back(grid.line, grid.rows.back().line);
            lastRead = &grid;
            itsRuns = runs->size();
            read.unknownColumns += table.unknownTitles;
            std::ranges::move(*runs, std::back_inserter(read.runs));
        }
    }

    std::erase_if(read.prose, [&](const Line& line) {
        const auto table = std::ranges::lower_bound(used, line.number, {}, &std::pair<qint64, qint64>::second);
        return table != used.end() && table->first <= line.number;
    });
    return read;
}

} // namespace benchscope::reading
