#include "core/import/table/table_reader.h"

#include "core/data/text.h"
#include "core/import/source/limits.h"
#include "core/import/table/keyed_grid.h"
#include "core/import/table/refusals.h"
#include "core/import/table/table_runs.h"

#include <QRegularExpression>
#include <QSet>

namespace benchscope::reading {

namespace {

using Standing = ResultTable::Standing;

struct CaptionedGrid {
    Grid grid;
    Caption caption;
    QStringList nearby;
    int quoteDepth = 0;
};

Candidate modelOfRows(Candidate model, const CaptionedGrid& found, const ResultTable& table) {
    const Grid& grid = found.grid;
    const QString file = model.source.path;
    if (table.isExport) {
        model = {.kind = Candidate::Kind::Export, .source = model.source};
    }

    const Params commanded = model.caption.params;
    model.caption = found.caption;
    model.caption.add({.params = readLabel(grid.header.front().section(u'(', 1)).params});
    model.caption.params.insert(commanded.begin(), commanded.end());
    model.quoteDepth = found.quoteDepth;
    if (table.standing != Standing::Results) {
        model.doubt = refusalOf(table, grid, found.nearby);
    }

    grid.misfits.report(model.run.warnings, file);
    if (grid.cutOffLine) {
        warn(model.run.warnings, cutOffLine(file, *grid.cutOffLine));
    }
    if (grid.shortRows.count > 0 && !table.isExport) {
        warn(model.run.warnings, warningOf(Reason::ShortRow, grid.shortRows.lines.front()));
    }
    return model;
}

/// Rows with no header, as wide as the table before them, are its rest after a remark more often than not.
void warnOfStrayRows(const Grid& stray, const Grid& before, std::span<Candidate> runs) {
    if (stray.separator == before.separator && stray.header.size() == before.header.size()) {
        const UnreadableLines lines{.count = std::ssize(stray.rows) + 1, .lines = {stray.line}};
        for (Candidate& found : runs) {
            lines.report(found.run.warnings, found.source.path);
        }
    }
}

void noteLinesRead(const Grid& grid, Evidence& rows) {
    QSet<qint64> leftOut;
    for (const Error& entry : rows.leftOut) {
        leftOut << entry.line.value_or(0);
    }

    rows.noteRead(grid.line);
    for (const GridRow& row : grid.rows) {
        if (!leftOut.contains(row.line)) {
            rows.noteRead(row.line);
        }
    }
}

/// Any few lines of prose or of a log line up somehow, so most columns must hold numbers, unless bars or tabs part
/// them.
bool isPlainlyTable(const Grid& grid, const ResultTable& table) {
    if (table.standing == Standing::Statistics || table.columns.empty()) {
        return table.standing == Standing::Statistics;
    }

    const auto numeric = std::ranges::count_if(table.columns, &Column::holdsNumbers);
    const bool isMostlyNumbers = numeric * 2 >= std::ssize(table.columns);
    if (grid.separator < Separator::Gap) {
        return isMostlyNumbers || (numeric > 0 && grid.separator != Separator::Comma);
    }
    return numeric > 1 && (isMostlyNumbers || table.standing == Standing::Headless) &&
           (grid.rows.size() > 1 || table.standing == Standing::Headless || isSwept(table.columns.front().heading.key));
}

/// Among several unknown columns of numbers, some may be settings. That is risked only for a file that the user named.
bool holdsResults(const ResultTable& table, const Source& source) {
    const auto isFigure = [](const Column& column) { return column.heading.role == Heading::Role::OtherFigure; };
    return table.standing == Standing::Results ||
           (table.standing == Standing::OwnFigures &&
            (source.isNamed() || std::ranges::count_if(table.columns, isFigure) == 1));
}

/// A folder is full of tables, and advice is of use only for those that could be results.
bool deservesAdvice(const CaptionedGrid& found, const ResultTable& table, const Source& source) {
    static const QRegularExpression measured(R"(^[1-9]\d*[.,]\d+$)");
    const auto isSetup = [](const Column& column) {
        const Label label = readLabel(column.title, LabelKind::FileName);
        return paramNamed(column.title) || !label.variant.isEmpty() || !label.params.empty();
    };
    if (source.isNamed() || table.standing == Standing::Statistics) {
        return true;
    }
    if (table.standing == Standing::Headless) {
        return !found.grid.header.filter(measured).isEmpty() || found.grid.separator < Separator::Gap;
    }
    return std::ranges::any_of(table.columns, isSetup) || resultNamedIn(found.nearby.join(u' '));
}

std::optional<Grid> anyGridAt(std::span<const Line> lines, const Line& previous) {
    const QString& first = lines.front().text;
    const bool isCommand = isShellInput(first) || first.trimmed().startsWith(u'\\');

    std::optional<Grid> grid = keyedGridAt(lines);
    if (!grid && !isCommand) {
        grid = gridAt(lines, previous);
    }
    if (grid && beginsWithTitle(*grid)) {
        return std::nullopt;
    }
    return grid;
}

Result<std::vector<CaptionedGrid>> findGrids(std::span<const Line> lines, std::vector<Line>& prose, Meter& meter) {
    std::vector<CaptionedGrid> grids;
    Captions captions;
    Line previous;
    while (!lines.empty()) {
        TRY(meter.countRead(0));
        std::optional<Grid> grid = anyGridAt(lines, previous);
        if (!grid) {
            const Line& line = lines.front();
            prose.push_back(line);
            captions.see(line.text);
            if (!isRule(line.text)) {
                previous = line;
            }
            lines = lines.subspan(1);
            continue;
        }
        if (grid->rows.size() > limit::runs) {
            return tooManyRuns();
        }

        // Sentences of one form, such as "master: 10 tps", can look like a table.
        const auto taken = lines.first(grid->length);
        if (grid->separator >= Separator::Comma) {
            prose.insert(prose.end(), taken.begin(), taken.end());
        }

        grids.push_back({std::move(*grid), captions.takeForResult(), captions.nearby(), lines.front().quoteDepth});
        previous = {};
        lines = lines.subspan(taken.size());
    }
    return grids;
}

} // namespace

Candidate modelOf(const Source& source, const std::optional<CommandLine>& command) {
    Candidate model{.kind = Candidate::Kind::Figures, .source = source};
    if (command) {
        command->applyTo(model.run);
        model.caption.params = command->params();
        // A table that has no column for clients may still have been run with many.
        if (!command->has("c")) {
            model.caption.params.erase(param::clients);
        }
    }
    return model;
}

Result<TablesRead> readTables(std::span<const Line> lines, const Source& source,
                              const std::optional<CommandLine>& command, const ImportOptions& options, Meter& meter) {
    TablesRead read;
    const auto grids = TRY(findGrids(lines, read.prose, meter));
    std::vector<Candidate>& runs = read.evidence.runs;
    std::vector<LineRange> used;
    const Grid* lastRead = nullptr;
    std::size_t itsRuns = 0;
    for (const CaptionedGrid& found : grids) {
        const Grid& grid = found.grid;
        TRY(meter.countRead(0));
        const ResultTable table = grid.header.size() < 2 ? ResultTable() : resultTable(grid, options, found.nearby);
        if (table.standing == Standing::Headless && lastRead != nullptr) {
            warnOfStrayRows(grid, *lastRead, std::span(runs).last(itsRuns));
            lastRead = nullptr;
        }

        const bool isPlain = isPlainlyTable(grid, table);
        // Columns such as "master" and "patched" would pass for metrics, so their figures have to be named first.
        const bool isKept = table.standing == Standing::Unnamed && options.keepUnknownTables && isPlain &&
                            std::ranges::none_of(grid.header, isVariantName);
        if (!holdsResults(table, source) && !isKept) {
            if (isPlain) {
                const QString cause = deservesAdvice(found, table, source)
                                          ? refusalOf(table, grid, found.nearby)
                                          : Tr::tr("no heading of the table names a result");
                read.evidence.leftOut.push_back({.cause = cause, .file = source.path, .line = grid.line});
                read.refusal = read.refusal.value_or(read.evidence.leftOut.back());
            }
            // Rows such as "1,900" must not be read again as a list of figures.
            if (table.standing == Standing::Headless && isPlain) {
                used.emplace_back(grid.line, grid.rows.back().line);
            }
            continue;
        }

        Evidence rows = TRY(tableRuns(table, grid, modelOfRows(modelOf(source, command), found, table), meter));
        if (!rows.runs.empty()) {
            used.emplace_back(grid.line, grid.rows.back().line);
            lastRead = &grid;
            itsRuns = rows.runs.size();
            rows.unknownColumns = table.unknownTitles;
            noteLinesRead(grid, rows);
        } else if (!rows.leftOut.empty() && isPlain) {
            read.refusal = read.refusal.value_or(rows.leftOut.front());
        } else {
            continue;
        }
        read.evidence.add(std::move(rows));
        if (runs.size() > limit::runs) {
            return tooManyRuns();
        }
    }

    std::erase_if(read.prose, [&](const Line& line) {
        const auto table = std::ranges::lower_bound(used, line.number, {}, &LineRange::second);
        return table != used.end() && table->first <= line.number;
    });
    return read;
}

} // namespace benchscope::reading
