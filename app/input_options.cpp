#include "app/input_options.h"

#include "app/console.h"
#include "core/data/text.h"
#include "core/inputs/cutting.h"
#include "core/inputs/inputs.h"
#include "core/wording/left_out_text.h"
#include "core/wording/warning_text.h"

#include <QRegularExpression>

#include <cmath>

namespace benchscope {
namespace {

Result<Cut> chosenCut(const QCommandLineParser& arguments) {
    TRY(checkGivenOnce(arguments, {"from", "to", "script"}));
    Cut cut;
    cut.fromS = TRY(timeOption(arguments, "from"));
    cut.toS = TRY(timeOption(arguments, "to"));
    if (cut.toS && *cut.toS <= cut.fromS.value_or(0)) {
        return badInput(Tr::tr("--to must be later than --from, or than the start of the run"));
    }

    if (arguments.isSet("script")) {
        cut.script = arguments.value("script").toInt();
        if (cut.script < 1) {
            return badInput(
                fill(Tr::tr("--script needs the number of a script, from 1, not \"%1\""), arguments.value("script")));
        }
    }
    return cut;
}

} // namespace

QList<QCommandLineOption> roleOptions() {
    return {{"by", Tr::tr("The parameter whose values are compared, such as variant."), "PARAM"},
            {"baseline", Tr::tr("The value that the others are compared with."), "VALUE"},
            {"x", Tr::tr("The parameter along the x axis."), "PARAM"}};
}

Result<Roles> chosenRoles(const QCommandLineParser& arguments) {
    TRY(checkGivenOnce(arguments, {"by", "baseline", "x"}));
    return Roles{arguments.value("by"), arguments.value("baseline"), arguments.value("x")};
}

QCommandLineOption whereOption() {
    return {"where", Tr::tr("Keep only the runs with this value, such as clients=16 or clients=1,16. May be repeated."),
            "KEY=VALUE"};
}

QCommandLineOption betterOption() {
    return {"better", Tr::tr("Gives a direction to a metric that has none, such as rows_per_s=higher."),
            "METRIC=higher|lower"};
}

Result<Selection> chosenSelection(const QCommandLineParser& arguments, const Roles& roles) {
    Selection selection{.where = arguments.values("where"), .roles = roles};
    if (arguments.optionNames().contains("by")) {
        selection.compared = listedValues(arguments, "by");
    }
    if (arguments.optionNames().contains("drop")) {
        selection.dropped = arguments.values("drop").join(u',').split(u',');
    }

    for (const QString& item : arguments.values("better")) {
        const QString direction = item.section(u'=', -1).trimmed().toLower();
        if (!item.contains(u'=') || (direction != "higher" && direction != "lower")) {
            return badInput(fill(Tr::tr("--better takes METRIC=higher or METRIC=lower, not \"%1\""), item));
        }
        selection.roles.better[item.section(u'=', 0, -2).trimmed()] =
            direction == "higher" ? Better::Higher : Better::Lower;
    }
    return selection;
}

Result<ImportOptions> importOptions(const QCommandLineParser& arguments) {
    const Params given = TRY(parseParams(arguments.values("set")));
    const Params columns = TRY(parseParams(arguments.values("column")));

    TRY(checkGivenOnce(arguments, {"layout", "header", "cells", "time-zone"}));

    ImportOptions options{.given = given,
                          .merge = arguments.isSet("merge"),
                          .layout = arguments.value("layout"),
                          .skip = arguments.values("skip"),
                          .header = headerNames(arguments.value("header")),
                          .cells = arguments.value("cells"),
                          .timeZone = arguments.value("time-zone")};
    for (const auto& [heading, meaning] : columns) {
        options.columns[heading] = toText(meaning);
    }
    return options;
}

QList<QCommandLineOption> inputOptions() {
    return {{"set", Tr::tr("Supply what the files do not say, such as variant=patched or sampling_rate=0.01."),
             "KEY=VALUE"},
            {"merge", Tr::tr("Join logs that cover the same seconds, as from several load hosts, into one run.")},
            {"column", Tr::tr("Read a table's column under another heading, such as Durchsatz=tps."), "HEADING=NAME"},
            {"layout",
             Tr::tr("Name the parts of the paths, as in '{kernel}/{repeat}/{workload}-{clients}.log'. Other files are "
                    "left out."),
             "LAYOUT"},
            {"header", Tr::tr("Name the columns of a table that has no header, as in clients,tps. _ leaves one out."),
             "NAME,..."},
            {"cells", Tr::tr("Say what a table's unnamed figures are, such as tps or latency_ms."), "METRIC"},
            {"time-zone", Tr::tr("The time zone of monitoring that names none, such as +09:00, Asia/Tokyo or local."),
             "ZONE"},
            {"skip", Tr::tr("Leave out the files or folders that match, such as 'warmup*'. May be repeated."), "GLOB"},
            whereOption(),
            {"drop", Tr::tr("Forget a parameter, so that runs which differ only in it are repeats. May be repeated."),
             "PARAM"},
            {"from", Tr::tr("Keep each run from this time on, such as 90, 90s, 1m30s or 1:30."), "TIME"},
            {"to", Tr::tr("Keep each run up to this time."), "TIME"},
            {"script", Tr::tr("Keep only this script of each run; the first is 1."), "N"},
            betterOption()};
}

void printDoubts(const Imported& imported) {
    constexpr qsizetype mostReasons = 8;
    for (const QString& line : leftOutLines(imported.leftOut, mostReasons)) {
        printNotice(line);
    }
    if (!imported.proposedLayout.isEmpty()) {
        printNotice(layoutAdvice(imported.proposedLayout));
    }

    for (const QString& loss : imported.losses) {
        printNotice(loss);
    }

    QSet<QString> said;
    for (const Run& run : imported.runs) {
        for (const WarningText& warning : worded(run.warnings)) {
            if (!said.contains(warning.message)) {
                said << warning.message;
                printNotice(fill(Tr::tr("warning: %1: %2"), displayName(run), warning.message));
            }
        }
    }
}

Result<Imported> readAll(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                         Study::Detail detail, const Roles& roles, Damage damage) {
    Imported imported = TRY(readQuietly(paths, arguments, task, detail, roles, damage));
    printDoubts(imported);
    return imported;
}

Result<Imported> readQuietly(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                             Study::Detail detail, const Roles& roles, Damage damage) {
    if (paths.isEmpty()) {
        return badInput(Tr::tr("name at least one PATH: a study, a file, a folder, or - for standard input"));
    }

    ImportOptions options = TRY(importOptions(arguments));
    options.recovers = damage == Damage::Recover;
    options.isForStudy = options.recovers;
    const Selection selection = TRY(chosenSelection(arguments, roles));
    const Cut cut = TRY(chosenCut(arguments));

    Imported imported = TRY(readInputs(paths, options, cut.isWhole() ? detail : Study::Detail::Load, task));
    // A run that goes into a study keeps its warm-up's figures, so that the warm-up can be taken back there.
    if (damage != Damage::Recover || !cut.isWhole()) {
        leaveOutWarmups(imported.runs);
    }
    if (imported.runs.empty() && !imported.recordings.empty()) {
        return imported;
    }

    imported.runs = TRY(selectRuns(std::move(imported.runs), selection));
    imported.runs = TRY(cutRuns(std::move(imported.runs), cut, imported.leftOut));
    return imported;
}

Result<Runs> readRuns(const QStringList& paths, const QCommandLineParser& arguments, const Task& task,
                      const Roles& roles) {
    Imported imported = TRY(readAll(paths, arguments, task, Study::Detail::Skip, roles));
    return std::move(imported.runs);
}

QStringList listedValues(const QCommandLineParser& arguments, const QString& name) {
    QStringList values;
    for (const QString& item : arguments.values(name).join(u',').split(u',', Qt::SkipEmptyParts)) {
        values << item.trimmed();
    }
    values.removeDuplicates();
    return values;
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

Result<std::optional<double>> timeOption(const QCommandLineParser& arguments, const QString& name) {
    if (!arguments.isSet(name)) {
        return std::nullopt;
    }
    const std::optional<double> seconds = runTimeIn(arguments.value(name));
    if (!seconds) {
        return badInput(
            fill(Tr::tr("--%1 needs a time such as 90, 90s, 1m30s or 1:30, not \"%2\""), name, arguments.value(name)));
    }
    return seconds;
}

Result<std::optional<double>> chosenBudgetMs(const QCommandLineParser& arguments) {
    if (!arguments.isSet("budget")) {
        return std::nullopt;
    }
    static const QRegularExpression duration(R"(^(\d*\.?\d+)\s*(ms|s|[uµμ]s)?$)");
    const auto match = duration.match(arguments.value("budget").trimmed().toLower());
    const QString unit = match.captured(2);
    const double number = match.captured(1).toDouble();
    if (!(number > 0)) {
        return badInput(fill(Tr::tr("--budget needs a time above 0, such as 2ms, 500us or 1.5s, not \"%1\""),
                             arguments.value("budget")));
    }
    if (unit.isEmpty() || unit == "ms") {
        return number;
    }
    return unit == "s" ? number * 1000 : number / 1000;
}

Result<std::vector<Verdict>> failingVerdicts(const QCommandLineParser& arguments) {
    constexpr std::array allowed{Verdict::Slower, Verdict::Unknown, Verdict::Faster};
    std::vector<Verdict> verdicts;
    for (const QString& name : listedValues(arguments, "fail-on")) {
        const auto* verdict = std::ranges::find(allowed, name.toLower(), verdictKey);
        if (verdict == allowed.end()) {
            return badInput(fill(Tr::tr("--fail-on takes slower, unknown or faster, not \"%1\""), name));
        }
        verdicts.push_back(*verdict);
    }
    if (verdicts.empty() && arguments.isSet("fail-on")) {
        return badInput(
            fill(Tr::tr("--fail-on takes slower, unknown or faster, not \"%1\""), arguments.value("fail-on")));
    }
    return verdicts;
}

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

} // namespace benchscope
