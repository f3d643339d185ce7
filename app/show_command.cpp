#include "app/show_command.h"

#include "app/input_options.h"
#include "core/data/text.h"
#include "core/report/run_report.h"
#include "core/report/run_table.h"

namespace benchscope {
namespace {

constexpr int terminalWidth = 150;

Result<ExitStatus> show(const QCommandLineParser& arguments, const Task& task) {
    const auto stallTps = chosenStallTps(arguments);
    if (!stallTps) {
        return failure(stallTps);
    }
    return readRuns(arguments.positionalArguments(), arguments, task)
        .and_then([&](const Runs& runs) { return printRuns(runs, *chosenFormat(arguments), *stallTps); })
        .map([] { return ExitStatus::Done; });
}

} // namespace

QCommandLineOption stallOption() {
    return {"stall-tps", Tr::tr("Count a second at or under this rate as a stall; by default, derived from the data."),
            "TPS"};
}

Result<std::optional<double>> chosenStallTps(const QCommandLineParser& arguments) {
    auto stallTps = numberOption(arguments, "stall-tps");
    if (stallTps && stallTps->value_or(0) < 0) {
        return badInput(Tr::tr("--stall-tps cannot be negative"));
    }
    return stallTps;
}

Result<void> printRuns(const Runs& runs, Format format, std::optional<double> stallTps) {
    switch (format) {
    case Format::Json:
        return print({.json = jsonReport(runs, stallTps)}, format);
    case Format::Csv:
        return printText(toCsv(fullRunTable(runs, stallTps)));
    case Format::Markdown:
        return printText(toMarkdown(shortReport(runs, stallTps)));
    case Format::Text:
        break;
    }
    return printText(toText(shortReport(runs, stallTps), terminalWidth));
}

Command showCommand() {
    return {.name = "show",
            .synopsis = "PATH...",
            .summary = Tr::tr("Print the runs, and what they show."),
            .example = "benchscope show reference:clients --format json",
            .options = QList{formatOption(), stallOption()} + inputOptions(),
            .run = show};
}

} // namespace benchscope
