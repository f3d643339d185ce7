#include "app/commands.h"
#include "app/input_options.h"
#include "app/model_options.h"
#include "core/bench/planning.h"
#include "core/bench/try_pruning.h"
#include "core/data/text.h"
#include "core/models/basis.h"
#include "core/models/pruning.h"
#include "core/models/spread.h"
#include "core/platform/files.h"
#include "core/wording/phrases.h"
#include "core/wording/pruning_text.h"

#include <QJsonArray>

namespace benchscope {
namespace {

QList<QCommandLineOption> layoutOptions() {
    return {{"strategy", Tr::tr("range, list or hash, or two levels as in range/hash."), "STRATEGY"},
            {"bounds",
             Tr::tr("The partitions, with ; between them: ranges (0..10;10..MAX;default), lists (1 3;2 NULL), hash "
                    "bounds (0%2;1%2) or a modulus (16). A / separates two levels, and a : key columns."),
             "SPEC"},
            formatOption()};
}

/// `keyOption` is required; `key` is a value of it, and shows how many columns the partition key has.
Result<PartitionLayout> readLayout(const QCommandLineParser& arguments, OptionReader& options, const QString& keyOption,
                                   const QString& key) {
    options.require({"strategy", "bounds", keyOption});
    options.refuseOtherWords();
    TRY(options.outcome());
    return parseLayout(arguments.value("strategy"), arguments.value("bounds"),
                       static_cast<std::size_t>(key.count(':')) + 1);
}

/// A lone number stays a number, so that a spreadsheet gets "-5" as it is.
Cell keyCell(const QString& text) {
    const double number = text.toDouble();
    return exactNumber(number) == text ? Cell(number) : Cell(text);
}

Result<Printout> route(const QCommandLineParser& arguments, const Task&) {
    OptionReader options(arguments);
    const auto layout = TRY(readLayout(arguments, options, "key", arguments.values("key").value(0)));
    Printout printout{.table = {.headings = {"key", "partition"}}};
    QJsonArray routes;
    for (const QString& text : arguments.values("key")) {
        TRY(checkColumns(layout, text));
        const auto key = TRY(parseKey(text));
        const auto leaf = layout.route(key);
        const QString partition = leaf ? layout.nameOf(*leaf) : "error";
        routes << QJsonObject{{"key", text}, {"partition", partition}};
        printout.table.rows.push_back({keyCell(text), partition});
        if (!leaf) {
            printout.remarks = {Tr::tr("Where no partition takes a row, the server refuses it (SQLSTATE 23514).")};
        }
    }

    printout.remarks.prepend(Tr::tr("Exact. Partitions are numbered from 0, in the order of the bounds."));
    printout.json = {{"routes", routes}, {"basis", basisKey(Basis::Exact)}};
    return printout;
}

Printout pruningPrintout(const PartitionLayout& layout, const Pruning& pruning) {
    const std::size_t total = layout.leaves().size();
    Printout printout{.table = {.headings = {"scanned_partition"}},
                      .remarks = {fill(Tr::tr("Exact. %1"), summary(pruning, total)),
                                  Tr::tr("This is the built-in model; --ddl and --query ask a server.")}};
    QJsonArray scanned;
    for (const Leaf& leaf : pruning.scanned) {
        scanned << layout.nameOf(leaf);
        printout.table.rows.push_back({layout.nameOf(leaf)});
    }

    printout.json = {{"scanned", scanned},
                     {"partitions", static_cast<qint64>(total)},
                     {"pruned_at", QStringList{"never", "plan", "executor_startup"}.at(static_cast<int>(pruning.time))},
                     {"subplans_removed", static_cast<qint64>(pruning.subplansRemoved)},
                     {"basis", basisKey(Basis::Exact)}};
    return printout;
}

QJsonObject executionJson(const PruningTrial::Execution& execution) {
    return {{"scanned", QJsonArray::fromStringList(execution.touched)},
            {"relation_locks", execution.relationLocks},
            {"fastpath_locks", execution.fastpathLocks},
            {"subplans_removed", execution.subplansRemoved}};
}

Result<void> printTrial(const PruningTrial& trial, Format format) {
    constexpr qsizetype mostNamed = 40;
    const PruningTrial::Execution& simple = trial.executions.front();
    Printout printout{executionJson(simple),
                      {.headings = {"plan", "touched", "relation_locks", "fastpath_locks", "scanned"}}};
    printout.json["partitions"] = leafCount(trial.trees);
    printout.json["basis"] = originKey(Origin::Measured);
    printout.json["server_version"] = trial.serverVersion;
    printout.json["prepared_as"] = trial.preparedSql;

    block::Headline headline{pruningHeadline(trial, simple)};
    for (const PruningTrial::Execution& execution : trial.executions) {
        const QStringList& names = execution.touched;
        const QString plan = planKey(execution.plan);
        printout.json[plan] = executionJson(execution);
        printout.table.rows.push_back({plan, static_cast<double>(names.size()),
                                       static_cast<double>(execution.relationLocks),
                                       static_cast<double>(execution.fastpathLocks), names.join(u' ')});
        if (!names.isEmpty() && (&execution == &simple || names != simple.touched)) {
            const QString listed = listText(names.mid(0, mostNamed)) + (names.size() > mostNamed ? ", …" : "");
            headline.lines << about(&execution == &simple ? Tr::tr("Touched") : plan, listed);
        }
    }
    if (format == Format::Json || format == Format::Csv) {
        return print(printout, format);
    }

    printout.table.dropColumn(printout.table.headings.size() - 1);
    return printDocument({headline, printout.table, block::Bullets{{preparedSentence(trial), trialSource(trial)}}},
                         format);
}

Result<void> pruneOnServer(const QCommandLineParser& arguments, const Task& task) {
    OptionReader options(arguments);
    options.require({"ddl", "query"});
    options.refuseOtherWords();
    TRY(options.outcome());
    for (const QString name : {"strategy", "bounds", "where", "server", "statement", "plan"}) {
        if (arguments.isSet(name)) {
            const QString cause = Tr::tr(
                "--%1 is for the built-in model; with --ddl, every kind of plan is tried on the build of --bindir");
            return badInput(fill(cause, name));
        }
    }

    const auto builds = TRY(bench::parseBuilds(arguments.values("bindir")));
    TRY(checkGivenOnce(arguments, {"ddl", "query", "bindir"}));
    const QString path = arguments.value("ddl");
    const auto ddl = TRY(openToRead(path == "-" ? "/dev/stdin" : path));
    const QString folder = builds.empty() ? QString() : builds.front().folder;
    const PruningTrial trial = TRY(bench::tryPruning(*ddl, path, arguments.value("query"), folder, task));
    return printTrial(trial, *chosenFormat(arguments));
}

Result<Printout> pruneLayout(const QCommandLineParser& arguments, const Task&) {
    StatementCase statement{.statement = StatementKind::Select};
    OptionReader options(arguments);
    options.read(statement);
    const QString where = arguments.values("where").join(':');
    const auto layout = TRY(readLayout(arguments, options, "where", where));
    TRY(checkColumns(layout, where));

    const Condition condition = TRY(parseCondition(where));
    const Pruning pruning = TRY(prune(layout, condition, statement));
    return pruningPrintout(layout, pruning);
}

Result<ExitStatus> pruneEitherWay(const QCommandLineParser& arguments, const Task& task) {
    if (!arguments.isSet("ddl") && !arguments.isSet("query") && !arguments.isSet("bindir")) {
        return printing(pruneLayout)(arguments, task);
    }
    TRY(pruneOnServer(arguments, task));
    return ExitStatus::Done;
}

Printout spreadPrintout(const PartitionLayout& layout, const Spread& spread) {
    const Basis basis = spread.exact ? Basis::Exact : Basis::Predicted;
    Printout printout{.table = {.headings = {"partition", "share"}},
                      .remarks = {spread.exact ? Tr::tr("Exact: every key was routed.")
                                               : Tr::tr("Predicted: a sample of the keys was routed."),
                                  summary(spread)}};
    QJsonArray partitions;
    for (std::size_t i = 0; i < spread.leaves.size(); ++i) {
        const QString name = layout.nameOf(spread.leaves[i]);
        partitions << QJsonObject{{"partition", name}, {"share", spread.shares[i]}};
        printout.table.rows.push_back({name, percentCell(spread.shares[i], 2)});
    }

    printout.json = {{"partitions", partitions},
                     {"refused_share", spread.refusedShare},
                     {"empty_partitions", static_cast<qint64>(spread.emptyPartitions())},
                     {"basis", basisKey(basis)}};
    if (const auto imbalance = spread.imbalance()) {
        printout.json["imbalance"] = *imbalance;
    }
    return printout;
}

Result<Printout> spreadOverLayout(const QCommandLineParser& arguments, const Task&) {
    double skew = 0;
    OptionReader options(arguments);
    options.read("skew", skew);
    const PartitionLayout layout = TRY(readLayout(arguments, options, "keys", arguments.value("keys")));
    const KeyDistribution keys = TRY(parseKeyDistribution(arguments.value("keys"), skew));
    return spreadPrintout(layout, spreadKeys(layout, keys));
}

} // namespace

Command modelRouteCommand() {
    return {.name = "model route",
            .synopsis = "--strategy STRATEGY --bounds SPEC --key=KEY...",
            .summary = Tr::tr("Print the partition that each row goes to."),
            .example = "benchscope model route --strategy hash --bounds 16 --key=42 --key=-1 --key=NULL",
            .options = layoutOptions() << QCommandLineOption("key", Tr::tr("Integers or NULL, with : between columns."),
                                                             "KEY"),
            .run = printing(route)};
}

Command modelPruneCommand() {
    const QCommandLineOption where(
        "where", Tr::tr("For each key column, with : between them: a number, NULL, LOWER..UPPER or *."), "CONDITION");
    const QList<QCommandLineOption> ofServer{
        {"ddl", Tr::tr("SQL that makes the tables, such as what pg_dump -s writes."), "FILE"},
        {"query", Tr::tr("One statement on those tables, with its values written out."), "SQL"},
        {"bindir", Tr::tr("The PostgreSQL build to ask; by default the installed one."), "DIR"}};
    return {.name = "model prune",
            .synopsis = "--ddl FILE --query SQL [--bindir DIR] | --strategy STRATEGY --bounds SPEC --where=CONDITION",
            .summary = Tr::tr("Print the partitions that a query touches: on your own tables by asking a throw-away "
                              "server, or by the built-in model."),
            .example = "benchscope model prune --strategy range --bounds '0..10;10..20;20..30' --where=5..15 "
                       "--plan generic_reuse",
            .options = ofServer + layoutOptions() << where << statementOptions(),
            .run = pruneEitherWay};
}

Command modelSpreadCommand() {
    return {.name = "model spread",
            .synopsis = "--strategy STRATEGY --bounds SPEC --keys=LOWER..UPPER",
            .summary = Tr::tr("Print how evenly uniform or skewed keys spread over the partitions."),
            .example = "benchscope model spread --strategy hash --bounds 8 --keys=0..100000 --skew 1.1",
            .options = layoutOptions()
                       << QCommandLineOption("keys", Tr::tr("The keys, without the upper end."), "LOWER..UPPER")
                       << QCommandLineOption("skew", Tr::tr("Zipf's exponent; 0, the default, is uniform."), "SKEW"),
            .run = printing(spreadOverLayout)};
}

} // namespace benchscope
