#include "app/input_options.h"

#include "app/console.h"
#include "core/data/text.h"
#include "core/inputs/inputs.h"

#include <cmath>

namespace benchscope {
namespace {

Result<ImportOptions> importOptions(const QCommandLineParser& arguments) {
    const auto given = parseParams(arguments.values("set"));
    const auto columns = parseParams(arguments.values("column"));
    if (!given || !columns) {
        return failure(given ? columns : given);
    }
    ImportOptions options{.given = *given, .merge = arguments.isSet("merge")};
    for (const auto& [heading, meaning] : *columns) {
        options.columns[heading] = toText(meaning);
    }
    return options;
}

void printDoubts(const Imported& imported) {
    for (const Error& skipped : imported.skipped) {
        printNotice(fill(Tr::tr("skipped %1"), skipped.sentence()));
    }
    QSet<QString> said;
    for (const Run& run : imported.runs) {
        for (const Warning& warning : run.warnings) {
            if (!said.contains(warning.message)) {
                said << warning.message;
                printNotice(fill(Tr::tr("warning: %1: %2"), displayName(run), warning.message));
            }
        }
    }
}

} // namespace

QList<QCommandLineOption> inputOptions() {
    return {{"set", Tr::tr("Supply what the files do not say, such as variant=patched or sampling_rate=0.01."),
             "KEY=VALUE"},
            {"merge", Tr::tr("Join logs that cover the same seconds, as from several load hosts, into one run.")},
            {"column", Tr::tr("Read a table's column under another heading, such as Durchsatz=tps."), "HEADING=NAME"}};
}

Result<Runs> readRuns(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                      Study::Detail detail) {
    if (paths.isEmpty()) {
        return badInput(Tr::tr("name at least one PATH: a study, a file, a folder, or - for standard input"));
    }
    auto imported = importOptions(arguments).and_then(
        [&](const ImportOptions& options) { return readInputs(paths, options, detail, task); });
    if (!imported) {
        return failure(imported);
    }
    printDoubts(*imported);
    return std::move(imported->runs);
}

Result<std::optional<double>> numberOption(const QCommandLineParser& arguments, const QString& name) {
    if (!arguments.isSet(name)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double number = arguments.value(name).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        return badInput(fill(Tr::tr("--%1 needs a number, not \"%2\""), name, arguments.value(name)));
    }
    return number;
}

} // namespace benchscope
