#include "core/wording/warning_text.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {

QString warningFact(const Warning& warning) {
    // A stranger's file may give a reason fewer figures than it speaks of.
    const auto figure = [&](std::size_t index) {
        return index < warning.figures.size() ? warning.figures[index] : ParamValue(QString("?"));
    };
    const auto text = [&](std::size_t index) { return toText(figure(index)); };
    const auto number = [&](std::size_t index) { return text(index).toDouble(); };
    const auto count = [&](std::size_t index) { return pluralCount(number(index)); };

    switch (warning.reason) {
    case Reason::Quoted:
        return text(0);
    case Reason::GivenValueIgnored:
        return fill(Tr::tr("%1=%2 was given, but the input says %3, which was kept."), text(0), text(1), text(2));
    case Reason::ClientsAborted:
        return fill(Tr::tr("Only %1 of %2 transactions ran: clients were aborted."), number(0), number(1));
    case Reason::LineCutOff:
        return fill(Tr::tr("%1 ends in the middle of line %2; what is cut off was left out."), text(0), number(1));
    case Reason::SummaryCutOff:
        return Tr::tr("The summary ends before its tps line.");
    case Reason::EmptyThreadLog:
        return fill(Tr::tr("%1 is empty: that thread's transactions are missing."), text(0));
    case Reason::UnreadableLines:
        return fill(Tr::tr("%n line(s) of %1 could not be read; the first is line %2.", nullptr, count(0)), text(1),
                    number(2));
    case Reason::DebugOption:
        return Tr::tr("The command asks for debug output, which slows pgbench down.");
    case Reason::ShortDebugOption:
        return Tr::tr("Up to PostgreSQL 16, the command's -d asks for debug output, which slows pgbench down. Give the "
                      "database as the last argument.");
    case Reason::DebugLines:
        return Tr::tr("pgbench wrote debug output, which slows it down. Up to PostgreSQL 16, -d asks for that and "
                      "names no database.");
    case Reason::SampleScaledUp:
        return fill(Tr::tr("The log is a sample of %1 of the transactions; its counts were scaled up."),
                    percentText(number(0)));
    case Reason::SampleOfUnknownRate:
        return fill(Tr::tr("The log seems to be a sample of the transactions, so the rates taken from it are too low. "
                           "Give the rate to scale them up: --set sampling_rate=%1"),
                    roundedNumber(number(0), 2));
    case Reason::UnclearSeparator:
        return fill(Tr::tr("\"%1\" on line %2 could have a decimal or a thousands separator; it was read as %3. Write "
                           "it without a thousands separator to be sure."),
                    text(0), number(1), text(2));
    case Reason::TakenForReconnecting:
        return Tr::tr(
            "The two tps figures lie far apart, as with -C, so the one that includes connection time was taken.");
    case Reason::SlowConnecting:
        return fill(Tr::tr("Connecting took much of the run. The tps figure without it was taken; if -C was given, the "
                           "right one is %1."),
                    number(0));
    case Reason::ClientsFromVariable:
        return fill(Tr::tr("The command takes its clients from %1, and the output does not say how many they were. "
                           "Keep pgbench's line \"number of clients\", or its runs pass for repeats."),
                    text(0));
    case Reason::UnclearTimeZone:
        return fill(
            Tr::tr("The time zone of %1 was guessed, and another would fit in part. To be sure, give --time-zone."),
            text(0));
    case Reason::TakenForCounter:
        return fill(Tr::tr("The column \"%1\" rises as a counter does, so its lane is its growth per second. If it is "
                           "none, give --column %1=level."),
                    text(0));
    case Reason::ApartAfterSentence:
        return fill(Tr::tr("The runs after \"%1\" have the parameters of earlier ones, and were kept apart. If they "
                           "are repeats of those, give --drop section."),
                    text(0));
    case Reason::ApartByNumber:
        return fill(Tr::tr("The numbers %1 in the names do not count 1, 2, 3, so their runs were kept apart. Say with "
                           "--layout what they are, or that they are a {repeat}."),
                    text(0));
    case Reason::LogShortOfSummary:
        return fill(Tr::tr("The log %1 holds %2 transactions and the summary says %3. A thread's file may be missing "
                           "or cut short; the timeline and the percentiles cover the log alone."),
                    text(0), number(1), number(2));
    case Reason::LogUnlikeSummary:
        return fill(Tr::tr("The log %1 (%2 transactions in %3 s) disagrees with the summary beside it (%4 "
                           "transactions), so they were kept as two runs."),
                    text(0), number(1), number(2), number(3));
    case Reason::TimeJumps:
        return fill(Tr::tr("In %1, the time jumps by %2 s at line %3: lines are missing there."), text(0), number(1),
                    number(2));
    case Reason::HistogramIncomplete:
        return fill(Tr::tr("The histogram holds %1 of %2 transactions, and was left out."), number(0), number(1));
    case Reason::GapInLog:
        return fill(Tr::tr("In %1, nothing finishes for %2 s before line %3, yet no transaction took that long. Look "
                           "for a wrong timestamp or a second run; those seconds count as 0 tps."),
                    text(0), number(1), number(2));
    case Reason::ColumnTakenForLag:
        return Tr::tr("The log's seventh column could be lag or retries; by its size it was read as lag. Import "
                      "pgbench's summary with it to be sure.");
    case Reason::ColumnTakenForRetries:
        return Tr::tr("The log's seventh column could be lag or retries; by its size it was read as retries. Import "
                      "pgbench's summary with it to be sure.");
    case Reason::UnknownInterval:
        return fill(Tr::tr("An aggregate log of one line does not tell its interval; it was taken to be %1 s."),
                    number(0));
    case Reason::UnitOffByThousand:
        return Tr::tr("The table's tps and latency miss its clients by a factor of 1000. Latency was read as ms unless "
                      "a heading says otherwise; write the unit there, as in \"latency (us)\".");
    case Reason::ShortRow:
        return fill(Tr::tr("Line %1 has fewer cells than the table's header; the last ones were taken to be empty."),
                    number(0));
    case Reason::FirstPlannings:
        return fill(Tr::tr("Withheld, because the first plannings of the prepared statements weigh too much in them: "
                           "%1. Raise the duration."),
                    text(0));
    case Reason::StatementsCoverWarmup:
        return fill(Tr::tr("The statement latencies are withheld: they cover a part of the warm-up, and come to %1 ms "
                           "where a transaction after it took %2 ms. Raise the duration."),
                    number(0), number(1));
    case Reason::NoFirstCheckpoint:
        return fill(Tr::tr("The run could not start from a checkpoint: %1."), text(0));
    case Reason::LocksUnseen:
        return fill(Tr::tr("The locks of a transaction could not be counted: %1."), text(0));
    case Reason::WalUnseen:
        return fill(Tr::tr("WAL bytes cannot be seen: %1."), text(0));
    case Reason::CheckpointsUnseen:
        return fill(Tr::tr("Checkpoints cannot be seen: %1."), text(0));
    case Reason::BackgroundUnseen:
        return Tr::tr(
            "Autovacuum, and a checkpoint that outlasts the run, cannot be seen without the role pg_read_all_stats.");
    case Reason::MachineUnseen:
        return Tr::tr("CPU, memory and disk use cannot be seen, because the server is on another machine.");
    case Reason::DiskUnseen:
        return fill(Tr::tr("Disk use cannot be seen, because the file system %1 has no device of its own."), text(0));
    case Reason::WatchEndedEarly:
        return fill(Tr::tr("The server could not be watched to the end: %1."), text(0));
    case Reason::DebugCommand:
        return Tr::tr(
            "The command asks for debug output (--debug, or -d before pgbench 17), which slows pgbench down.");
    case Reason::BusyThreads:
        return fill(Tr::tr("pgbench's threads were %1 busy, so pgbench may be the limit rather than the server."),
                    percentText(number(0), 0));
    case Reason::CrowdedThreads:
        return fill(
            Tr::tr("A single pgbench thread drove %1 clients, so pgbench may be the limit rather than the server."),
            number(0));
    case Reason::SmallScale:
        return fill(Tr::tr("The scale (%1) is below the number of clients (%2), so the clients queue for the same rows "
                           "of pgbench_branches."),
                    number(0), number(1));
    case Reason::FewSeconds:
        return fill(Tr::tr("A run of %1 s is short, so start-up and chance weigh heavily."),
                    roundedNumber(number(0), 2));
    case Reason::FewTransactions:
        return Tr::tr("Only %n transaction(s) finished, too few to trust an average.", nullptr, count(0));
    case Reason::NoCheckpoint:
        return Tr::tr(
            "No checkpoint is known to have fallen inside the run, though tablespaces and checkpoint settings "
            "matter mostly during one.");
    case Reason::RateMissed:
        return fill(Tr::tr("Only %1 of the %2 tps asked for were reached, so the latency mostly measures a queue."),
                    number(0), number(1));
    case Reason::TransactionsSkipped:
        return fill(
            Tr::tr("%1 of the scheduled transactions were skipped as too late, and the latency leaves them out."),
            percentText(number(0)));
    case Reason::BehindSchedule:
        return fill(
            Tr::tr("Transactions started %1 ms behind schedule on average, so the latency mostly measures a queue."),
            number(0));
    case Reason::TransactionsFailed:
        return fill(Tr::tr("%1 of the transactions failed, and tps and latency cover only the others."),
                    percentText(number(0)));
    case Reason::LossesOfWholeRun:
        return fill(Tr::tr("%1 of the whole run's transactions failed or were skipped; how many of this part's is not "
                           "known."),
                    percentText(number(0)));
    case Reason::SharedDevice:
        return fill(Tr::tr("%1 tablespaces share devices (%2), so the run cannot show what separate disks would do."),
                    number(0), text(1));
    case Reason::RateDrifted:
        return fill(
            Tr::tr("The rate drifted from %1 tps in the first third of the run to %2 in the last, so the average "
                   "depends on the run's length."),
            number(0), number(1));
    case Reason::OtherLoad:
        return fill(Tr::tr("Other programs took %1 of the machine's CPU time."), percentText(number(0), 0));
    }
    Q_UNREACHABLE();
}

QString warningAdvice(const Warning& warning, Tool tool) {
    switch (warning.reason) {
    case Reason::DebugCommand:
        return Tr::tr("Leave the option out, and name the database last.");
    case Reason::BusyThreads:
    case Reason::CrowdedThreads:
        return fill(Tr::tr("Raise the threads%1 towards the number of cores, or add load hosts."),
                    keyText(tool, "threads", "-j"));
    case Reason::SmallScale:
        return fill(Tr::tr("Initialise with a scale of at least the clients%1."), keyText(tool, "scale", "-i -s"));
    case Reason::FewSeconds:
    case Reason::FewTransactions:
        return fill(Tr::tr("Run for a minute or more%1."), keyText(tool, "--set duration=60s", "-T 60"));
    case Reason::NoCheckpoint:
        return fill(Tr::tr("Run for longer%1, or lower checkpoint_timeout or max_wal_size."),
                    keyText(tool, "duration", "-T"));
    case Reason::RateMissed:
    case Reason::TransactionsSkipped:
    case Reason::BehindSchedule:
        return fill(Tr::tr("Lower the rate%1, or add clients."), keyText(tool, "rate", "-R"));
    case Reason::TransactionsFailed:
        return Tr::tr("Look for serialization failures and deadlocks.");
    case Reason::SharedDevice:
        return fill(Tr::tr("Give each tablespace a folder on a disk of its own%1."),
                    keyText(tool, "tablespace_dirs", {}));
    case Reason::RateDrifted:
        return fill(Tr::tr("Warm up for longer%1, and look for growing tables or other load."),
                    keyText(tool, "warmup", {}));
    case Reason::OtherLoad:
        return Tr::tr("Stop them, and run again.");
    default:
        return {};
    }
}

Tool toolOf(const Run& run) {
    static const QStringList others{"sysbench", "HammerDB", "BenchBase"};
    if (wasMadeHere(run)) {
        return Tool::Benchscope;
    }
    return others.contains(factOf(run, fact::transactionType).section(u' ', 0, 0)) ? Tool::Other : Tool::Pgbench;
}

QString keyText(Tool tool, const QString& experimentKey, const QString& pgbenchOption) {
    const QString key = std::array{experimentKey, pgbenchOption, QString()}.at(static_cast<std::size_t>(tool));
    return key.isEmpty() ? key : fill(Tr::tr(" (%1)"), key);
}

std::vector<WarningText> worded(std::span<const Warning> warnings, Tool tool) {
    std::vector<WarningText> texts;
    for (const std::vector<Warning>& alike : byCode(warnings)) {
        QString message;
        for (const Warning& warning : alike) {
            if (!message.isEmpty()) {
                const bool isSentence = warning.reason != Reason::Quoted || message.endsWith(u'.');
                message += isSentence ? " " : "; ";
            }
            message += joinedSentences({warningFact(warning), warningAdvice(warning, tool)});
        }
        texts.push_back({alike.front().code, message});
    }
    return texts;
}

} // namespace benchscope
