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
    for (const QString& loss : imported.losses) {
        printNotice(loss);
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

Result<Imported> readAll(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                         Study::Detail detail, Damage damage) {
    if (paths.isEmpty()) {
        return badInput(Tr::tr("name at least one PATH: a study, a file, a folder, or - for standard input"));
    }

    ImportOptions options = TRY(importOptions(arguments));
    options.recovers = damage == Damage::Recover;
    Imported imported = TRY(readInputs(paths, options, detail, task));
    printDoubts(imported);
    return imported;
}

Result<Runs> readRuns(const QStringList& paths, const QCommandLineParser& arguments, const Task& task) {
    Imported imported = TRY(readAll(paths, arguments, task, Study::Detail::Skip));
    return std::move(imported.runs);
}

Result<void> checkGivenOnce(const QCommandLineParser& arguments, const QStringList& names) {
    for (const QString& name : names) {
        if (arguments.values(name).size() > 1) {
            return badInput(fill(Tr::tr("--%1 can be given only once"), name));
        }
    }
    return {};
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
