#include "app/commands.h"
#include "app/model_options.h"
#include "core/data/text.h"
#include "core/models/basis.h"

namespace benchscope {
namespace {

constexpr double bytesPerMb = 1e6;

Printout locksPrintout(const StatementCase& statement, const LockCount& locks) {
    const auto cell = [](qint64 count) { return Cell(static_cast<double>(count)); };
    Printout printout{
        .json = {{"relation_locks", locks.relation},
                 {"fastpath_locks", locks.fastpath},
                 {"shared_locks", locks.shared()},
                 {"shared_table_visits", locks.sharedTableVisits()},
                 {"basis", basisKey(Basis::Exact)}},
        .table = {{"relation_locks", "fastpath_locks", "shared_locks", "shared_table_visits"},
                  {{cell(locks.relation), cell(locks.fastpath), cell(locks.shared()),
                    cell(locks.sharedTableVisits())}}},
        .remarks = {Tr::tr("Exact: the relation locks held after the statement, on a warmed connection.")}};

    if (const auto forIndexScan = indexScanLocks(statement); forIndexScan != 0) {
        printout.json["basis"] = basisKey(Basis::Predicted);
        printout.remarks = {
            Tr::tr("Predicted, for a plan that scans the partition sequentially, as it does a small one. "
                   "Each index that a plan scans is locked too.")};
        if (forIndexScan) {
            printout.json["relation_locks_with_index_scan"] = locks.relation + *forIndexScan;
            printout.remarks << fill(Tr::tr("With an index scan, the statement holds %1 locks."),
                                     locks.relation + *forIndexScan);
        }
    }
    if (statement.version >= firstVersionWithSizedFastpath && locks.fastpath > 16) {
        printout.remarks << Tr::tr("From PostgreSQL 18, fast-path slots come in groups of 16 that are chosen by OID. "
                                   "One group can fill early, so the fast-path count is an upper bound.");
    }
    if (const double megabytes = plannerMemoryBytes(statement) / bytesPerMb; megabytes >= 1) {
        printout.json["predicted_planner_memory_mb"] = megabytes;
        printout.remarks << fill(Tr::tr("Predicted: planning it takes about %1 MB in each backend."), megabytes);
    }
    return printout;
}

Result<Printout> locks(const QCommandLineParser& arguments, const Task&) {
    StatementCase statement;
    int partitions = 0;
    OptionReader options(arguments);
    options.require({"server", "statement", "partitions"});
    options.refuseOtherWords();
    options.read(statement);
    options.read("partitions", partitions);
    options.read("indexes", statement.indexes);
    if (arguments.isSet("max-locks")) {
        options.read("max-locks", statement.maxLocksPerTransaction.emplace());
    }
    statement.partitions = partitions;
    TRY(options.outcome());

    const LockCount count = TRY(countLocks(statement));
    return locksPrintout(statement, count);
}

} // namespace

Command modelLocksCommand() {
    const QList<QCommandLineOption> table{
        {"partitions", Tr::tr("How many partitions the table has; 0 for a plain table."), "N"},
        {"indexes", Tr::tr("How many indexes each partition has; by default none."), "K"},
        {"max-locks",
         Tr::tr("max_locks_per_transaction, which sizes the fast path from 18; by default 64, and 128 from 19."), "N"},
        formatOption()};
    return {.name = "model locks",
            .synopsis = "--server VERSION --statement STATEMENT --plan PLAN --partitions N",
            .summary = Tr::tr("Print the locks that one statement holds."),
            .example = "benchscope model locks --server 11 --statement insert --plan simple --partitions 1000",
            .options = statementOptions() + table,
            .run = printing(locks)};
}

} // namespace benchscope
