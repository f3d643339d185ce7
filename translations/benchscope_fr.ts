<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>An aggregate log of one line does not tell its interval; it was taken to be %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>benchscope</name>
    <message>
        <source>warning: %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--margin needs a percentage above 0 and below 100, such as 3% or 0.5%, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name the parameter to compare with --by PARAM, such as --by variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--fail-on takes slower, unknown or faster, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--fail-on %1 tripped; comparisons with that verdict: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter whose values are compared, such as variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value to compare the others with; by default one named like master or unpatched, or else the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric to compare; by default tps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How close to the baseline counts as the same; by default 3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with status 1 if any verdict is this one: slower, unknown or faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare variants with a baseline: ratio, 95% interval and verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print as text (the default), json, csv or markdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown format &quot;%1&quot;; choose one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output cannot be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size needs a width and a height, such as 1200x500</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name the file to write, with -o FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .csv, .html, .txt, .md, .json or .sh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1; or report, for a PDF of the whole report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture&apos;s width and height in pixels, such as 1200x500.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies a PNG&apos;s pixels: 2 by default, 1 with --size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light (the default) or dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter along the x axis of the explore chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric along the y axis of a sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log or linear, for sweeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter that gives the explore chart its colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series that the others are divided by, in the explore chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the dashed fitted curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write charts, a report, mail-ready text, data or a shell script; the extension chooses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--budget needs a time above 0, such as 2ms, 500us or 1.5s, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name what to fit with --x PARAM and --y METRIC, such as --x clients --y tps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--budget needs a latency as --y, such as latency_avg_ms or update_latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter that was swept: partitions, scale, clients or your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric: tps, latency_avg_ms, p99_ms, update_latency and the like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also give the largest size whose latency stays within this time, such as 2ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find how a metric grows with a size, or how tps scales with clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchscope runs, imports, explains and plots PostgreSQL benchmarks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window, with those inputs loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PATH is a study, a file, a folder, an archive, - for standard input, or published figures: %1. &quot;benchscope COMMAND --help&quot; lists a command&apos;s options, and &quot;benchscope --version&quot; prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: benchscope %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name the study to store the runs in, with --into STUDY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the runs of the inputs in a study, creating it if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply what the files do not say, such as variant=patched or sampling_rate=0.01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join logs that cover the same seconds, as from several load hosts, into one run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a table&apos;s column under another heading, such as Durchsatz=tps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name at least one PATH: a study, a file, a folder, or - for standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a number, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See &quot;benchscope %2 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkpoint_flush_after in pages, from 0 to 256; by default 32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the constants to these runs, or to reference:tablespaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another random draw; by default 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; by default %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: one calibration covers one load, so runs with other parameters are left out (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--tablespaces takes at most %1 counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts to try; by default 2,4,8,16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict what separate flush contexts gain with N tablespaces on one disk and on N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted: latency = base + per_partition × n + per_pair × n², for n partitions. The held-out error is that of predicting the largest count from the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: %1 takes %2 ms with %3 partitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that name no server version are modelled as on PostgreSQL 11; --server chooses another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--at takes from 1 to %1 partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no series has the latency of an INSERT, SELECT or UPDATE at three or more partition counts; pgbench prints those with -r</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict the latency at these partition counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the cost of each partition to measured latencies, and test the fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: the relation locks held after the statement, on a warmed connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From PostgreSQL 18, fast-path slots come in groups of 16 that are chosen by OID. One group can fill early, so the fast-path count is an upper bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: planning it takes about %1 MB in each backend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many partitions the table has; 0 for a plain table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many indexes each partition has; by default none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max_locks_per_transaction, which sizes the fast path from 18; by default 64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the locks that one statement holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the option --%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to no option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a whole number of at most nine digits, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown --%1 &quot;%2&quot;; choose one of: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown server version &quot;%1&quot;; the model covers %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of PostgreSQL, from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>insert, select or update, of one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simple (unprepared; the default), custom, generic_build (the execution that makes the generic plan) or generic_reuse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range, list or hash, or two levels as in range/hash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partitions, with ; between them: ranges (0..10;10..MAX;default), lists (1 3;2 NULL), hash bounds (0%2;1%2) or a modulus (16). A / separates two levels, and a : key columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where no partition takes a row, the server refuses it (SQLSTATE 23514).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact. Partitions are numbered from 0, in the order of the bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact. This plan is not pruned: it scans %1 of %2 partitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact. The planner keeps %1 of %2 partitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact. The executor keeps %1 of %2 partitions as it starts, after locking every one in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EXPLAIN shows &quot;Subplans Removed: %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the rows in each partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the partition that each row goes to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integers or NULL, with : between columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each key column, with : between them: a number, NULL, LOWER..UPPER or *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the partitions that a SELECT or UPDATE scans, and when the others are pruned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print how evenly uniform or skewed keys spread over the partitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys, without the upper end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zipf&apos;s exponent; 0, the default, is uniform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: --tablespaces is not used, because the dirty pages name their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many tablespaces hold the tables; by default 16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many disks hold the tablespaces; by default 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared (the default, as in PostgreSQL) or per-tablespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real dirty pages, as pg_buffercache lists them. With --format csv, print each request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the WAL a disk of its own, so that no commit waits for a flush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a checkpoint&apos;s flush requests, and the simulated rate of commits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name an experiment: a .toml file, or one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--resume needs the study to go on with, as --into STUDY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finished runs are in the study. The same command with --resume does the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that the study holds already: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs experiments: the presets partitions, clients and tablespaces, or .toml files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stores each run in this study as soon as it has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses the shorter sweeps and durations of the experiment&apos;s [quick] table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PostgreSQL build to run; NAME becomes the variant. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on an existing server, inside a database or schema of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrides a key of the experiment, as in partitions=100,200. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints every command and the expected time, and runs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does only the runs that the study lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count a second at or under this rate as a stall; by default, derived from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--stall-tps cannot be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the runs, and what they show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file or command; see &quot;benchscope --help&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display to open a window on; &quot;benchscope export&quot; needs none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past %1 the limit is CPU: the added backends compete for the cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past %1 the limit is a lock: the added backends wait for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past %1 the limit is WAL: the added backends wait for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past %1 the limit is I/O: the added backends wait for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past %1 the limit is pgbench itself, which is short of CPU on a machine that it shares with the server: the added backends wait for their next command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past %1 the limit is pgbench itself, or the network to it: the added backends wait for their next command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past %1 the added backends wait for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2 clients, backends in %3 rose from %4 to %5; this kind of state makes %6 of the rise in all states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine&apos;s CPU was %1 busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one pgbench thread drove all %1 clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pgbench threads drove %2 clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench wrote debug output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the machine has only %1 cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knee at %1 need not come from a lock in the server: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No waits were sampled, so these are suspects only. The same sweep under benchscope run would show what the backends wait for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no run that has a result and is not excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no run has the parameter &quot;%1&quot;; the parameters are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no run has the metric &quot;%1&quot;; the metrics are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points left out because only one of %1 and %2 has a result there: %3 (first: %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs left out because they failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs at a fixed rate have the same tps by design; compare their latency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A higher value of %1 is taken as faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower value of %1 is taken as faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to compare: &quot;%1&quot; is &quot;%2&quot; in every run that has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no run has the baseline &quot;%1&quot;; the values of &quot;%2&quot; are: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the metric &quot;%1&quot; is not known for both the baseline &quot;%2&quot; and a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no run was made under the same conditions as the baseline &quot;%1&quot;; they also differ in: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where they come from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at all %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1 of %2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1 and at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single runs say nothing about noise: repeat both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More repeats would decide: about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is faster than %2 %3, with %4 times the %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is slower than %2 %3, with %4 times the %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the same as %2 %3, with %4 times the %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had %4 times the %5 of %2 %3, but the verdict is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdict is &quot;%1&quot; %2, with a ratio of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points with no ratio, because a run&apos;s %1 is not above 0: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No point has repeats on both sides, so there are no intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interleaved runs have 95% t intervals on their paired log-ratios.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that are not known to be interleaved have Welch&apos;s 95% intervals, which cannot tell a change from a drift of the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts are corrected for the number of points (Holm); &quot;same&quot; means within %1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 partitions, each %2 takes %3 locks, %4 of them in the shared table; with a custom plan it takes %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 partitions and up to PostgreSQL 11, each %2 takes %3 locks, %4 of them in the shared table; from PostgreSQL 12 it takes %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 partitions, each %2 takes %3 locks, %4 of them in the shared table; from PostgreSQL 12 it takes %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the lock model, not measured. The runs do not name their statements, and none takes fewer locks than an INSERT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the lock model, not measured: the runs do not name their server version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One transaction held %1 relation locks, as measured in pg_locks; the lock model of PostgreSQL %2 predicts %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the lock model of PostgreSQL %1, not measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per second: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per second, first repeat: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the time is stalled at or under %2 tps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per second, as stated: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning %1, in the run &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning %1, in %2 of %3 runs; as given for &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run gave no result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time per transaction (1/tps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n log n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>logarithmically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linearly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as n log n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quadratically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows none of the laws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stays constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>falls %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 each)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 per unit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumps %1 times at a cliff before %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drops %1 times at a cliff before %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few points to tell how %1 grows: a law needs three sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2 (%3 to %4): %5, with an error of %6 over %7 sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2 even the best law is off by %3; measure more sizes, with repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2, %3 growth cannot be told apart from %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three sizes are too few points to check a law or to find a break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points left out because their size or value is not above 0: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few points to tell how %1 scales: only %2 ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still rising at %2 (%3), the most that were run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stops scaling at %2 (%3), and has lost %4 by %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stops scaling at %2, peaks at %3 (%4), and has lost %5 by %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stops scaling at %2, within 90% of its best (%3), and holds that level to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Universal Scalability Law: lambda %1, sigma %2, kappa %3, %4; worst error %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peak at %1 clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few points for the scalability law, which needs three client counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The law fits badly (up to %1 off); go by the measured points, not by its peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 client counts are too few points to check a law with three coefficients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak lies beyond the clients that were run, so it is an extrapolation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs had a fixed rate, so their tps does not show what the server could do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, the most that was run, with no limit in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No size fits a budget of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A budget of %1 holds up to about %2; this is an extrapolation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A budget of %1 holds up to about %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate never fell to %1 tps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate never rose above %1 tps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the time is stalled at or under %2 tps, in one episode of %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the time is stalled at or under %2 tps, in %3 episodes of up to %4 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every stall falls inside a checkpoint, where %1 of the time is stalled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalls do not gather in checkpoints: %1 of the time inside them, %2 outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stall is %1 times as likely inside a checkpoint (%2 of the time) as outside (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate has two modes, near %1 tps (%2 of the time) and %3 tps, so its average describes neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no run has both a number for &quot;%1&quot; and the metric &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency of %1 transactions: %2, maximum %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This closed-loop run hides its tail: p99 is %1, but clients send nothing during a pause, and at a fixed rate it would be an estimated %2 or more. Run with a rate (-R) to measure it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command asks for debug output (--debug, or -d before pgbench 17), which slows pgbench down. Leave the option out, and name the database last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench&apos;s threads were %1 busy, so pgbench may be the limit rather than the server. Raise the threads (-j), or add load hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single pgbench thread drove %1 clients, so pgbench may be the limit rather than the server. Raise the threads (-j) towards the number of cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale (%1) is below the number of clients (%2), so the clients queue for the same rows of pgbench_branches. Initialise with a scale of at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 s were measured, so start-up and chance weigh heavily. Run for a minute or more (-T).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few transactions finished (%1) to trust their average. Run for longer (-T).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No checkpoint is known to have fallen inside the run, though tablespaces and checkpoint settings matter mostly during one. Run for longer, or lower checkpoint_timeout or max_wal_size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of the %2 tps asked for were reached, so the latency mostly measures a queue. Lower the rate (-R), or add clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the scheduled transactions were skipped as too late, and the latency leaves them out. Lower the rate (-R), or add clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transactions started %1 ms behind schedule on average, so the latency mostly measures a queue. Lower the rate (-R), or add clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tablespaces share devices (%2), so the run cannot show what separate disks would do. Give each tablespace a folder on a disk of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate drifted from %1 tps in the first third of the run to %2 in the last, so the average depends on the run&apos;s length. Warm up for longer, and look for growing tables or other load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a variable has only letters, digits and _, unlike &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning of its own and cannot name a variable; keys of the experiment go above the first [table]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this schema needs either partitions, or scale for the rows of a plain table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline needs partitions, and the schema accounts or history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strategy needs partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a server setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchscope sets %1 itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes from 1 to %2 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[[also]] has no key &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would change nothing in %2: no schema uses it, and no SQL mentions :%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes text or numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no list of tables named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table of keys is expected here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid TOML (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an experiment&apos;s files can have at most %1 MB each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an empty item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an experiment has no key &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (a server setting is written settings.NAME)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the experiment needs a [[scripts]] table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>load_hosts needs log = &quot;transactions&quot; or &quot;sampled&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a preset nor a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script has no key &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script needs exactly one of sql, file and builtin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a built-in script cannot be given another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the script is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench takes at most %1 scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the nearest valid name is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one value, not a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &quot;%3&quot;; the nearest valid name is &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes whole seconds from %2 s to 30 days, such as &quot;30s&quot; or &quot;5min&quot;, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a size such as &quot;512MB&quot; or &quot;4GB&quot;, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this does not answer as a PostgreSQL program does (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is PostgreSQL %1, but runs need %2 or newer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not the folder of a PostgreSQL build: it has no program %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s program %1 was not found; install the package postgresql, or name a build with --bindir NAME=DIR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL %1 has no setting &quot;%2&quot;; the nearest valid name is &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL %1 refuses this setting: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be started as the unprivileged user %2, who must be able to read it (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be started (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not end within %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder %1 cannot be created (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no folder can be created in %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a client of pgbench aborted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench was killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench&apos;s output cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench&apos;s logs do not agree with its summary; the disk may be full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no transaction finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench logged only %1 of %2 transactions; the disk may be full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk that takes pgbench&apos;s logs is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the load host %1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the load host %1 does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>date on the load host %1 does not tell nanoseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No transaction ended in a whole second after the warm-up, so the figures include the warm-up. Raise the duration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not start from a checkpoint: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench outran the time limit of %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the backends took %1 MB, more than the memory limit of %2 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The locks of a transaction could not be counted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server ended during the run (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the points that need PostgreSQL %1 or newer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hash partitions, which need PostgreSQL 11 or newer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partitions of pgbench&apos;s own tables, which need pgbench 13, server 11, and range or hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tablespaces, since tablespace_names does not list that many of the server&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 partitions, where planning the UPDATE would take about %2 GB and the memory limit is %3 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two builds are named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an existing server is one build, so only one can be named, for its pgbench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server was not contacted; it is taken to be PostgreSQL %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings under [cluster] are not applied to an existing server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>load_hosts needs --dsn, because other hosts cannot reach a throw-away cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the load hosts need one version of pgbench, but %1 has %2 and %3 has %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on an existing server only sessions can be given settings, and it refuses %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchscope makes no tablespaces on an existing server; list some that it has as tablespace_names, in place of tablespace_dirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a folder in which tablespaces can be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a build is written NAME=DIR, unlike &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sweep has more than %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up SQL:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, through ssh:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1. Expected time: about %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment %1, with %2 (%3). Each run starts from fresh data and a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out for %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no point can be run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a study cannot be written there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the DSN is neither a list such as &quot;host=db1 dbname=test&quot; nor a URI such as postgresql://db1/test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the DSN could reach pgbench only on its command line; put it in a service file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initdb failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server did not start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server cannot be reached: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server did not answer within %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection to the server is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set-up SQL cannot COPY from or to the client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set-up failed at &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be dropped (%2). The next run on this server will drop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an earlier run left on the server cannot be dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on an existing server, Benchscope sets search_path itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may create neither a database nor a schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1 as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs get a database of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs get a schema of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autovacuum cannot be seen without pg_read_all_stats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither a database nor a schema can be created: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench -i failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server ignores the search_path of a session; connect to it directly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 in line %2 of the set-up SQL is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 of the set-up SQL has %2, but of psql&apos;s commands only \gexec is understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench shows its built-in scripts only from version 13</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAL bytes cannot be seen: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoints cannot be seen: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autovacuum, and a checkpoint that outlasts the run, cannot be seen without the role pg_read_all_stats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, memory and disk use cannot be seen, because the server is on another machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server could not be watched to the end: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the setting %1 did not apply: neither the server nor a loaded library knows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the setting %1 = %2 did not apply: the server has %3 (source: %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency by partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput by clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per-second tps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency percentiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits by clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio to the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any metric by any parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writeback model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush contexts on many disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown chart &quot;%1&quot;; choose one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to draw. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has both the parameter &quot;%1&quot; and the metric &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No series is called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as a multiple of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted to %1, not measured:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows %1 of %2 set-ups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transactions in a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
from %2 to under %3 tps: %4 of %5 (%6)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No whole second in this range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of seconds (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of %1 s intervals (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has per-second figures. pgbench gives them with -P 1 or -l.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under each: mean ± stddev [min, q1, median, q3, max] share at or under the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box stands where only that summary is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per-second tps, %1 to %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 ms predicted from the smaller counts, against %3 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fitted within %1; prediction off by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fitted within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency from the partitions touched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No series has statement latencies at three or more partition counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed lines are the model. To test it, the largest count is also predicted from the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that name no server version are modelled as on PostgreSQL 11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latency (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has a partition count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unpartitioned table stands at its scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has a client count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All runs have the same partition count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All runs have the same client count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>percentile (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has a per-transaction log. pgbench writes one with -l.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency percentiles, %1 to %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
ratio %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no ratio, because some values are not above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars are 95% intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single runs have no intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No comparison: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2 comparisons are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unprepared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>building the generic plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generic plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 locks predicted, %3 measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks by server version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, indexes: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>relation locks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fast path in 18: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fast path up to 17: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model output, checked against pg_locks. Locks past the fast path go to the shared table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>relation locks in one transaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks, measured and predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lock model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of rows (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition %1: %2 of the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows per partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model output: every key was routed as the server routes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model output: a sample of the keys was routed as the server routes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements imported from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published figures: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modelled, not measured: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (published)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (modelled)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean of %1 runs, from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tablespaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate (tps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points are means of repeats; bars span the lowest to the highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed lines are fitted laws, not measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throughput</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latency: p99, and p50 lighter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latency heat map: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latency heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkpoint (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time since the start of the run (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has a timeline. pgbench gives one with -P 1 or -l.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disk busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 of %3 backends (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of backends (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>knee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has sampled wait events. benchscope run records them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2 series are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pages in a request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of pages (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpointer makes no flush requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests of size %1: %2, with %3 of the pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests of %2 pages on average, %3 changes of file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No commit waits. The busiest data disk works %1 of the time, and the checkpoint overruns by %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model output, for one checkpoint of %1 generated dirty pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model output, for one checkpoint of %1 real dirty pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gain in mean tps (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all on one disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a disk each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: %1 tps with a shared context, %2 tps with separate ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a flush context for each tablespace gains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latency stddev</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p%1 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throughput (tps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 latency (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value of &quot;%1&quot; is not what a run holds there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is neither text nor an archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an office document; save the table as CSV, or copy and paste its cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log changed while it was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input holds more than the limit of %1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log %1 holds %2 transactions and the summary says %3. A thread&apos;s file may be missing or cut short; the timeline and the percentiles cover the log alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log %1 (%2 transactions in %3 s) disagrees with the summary beside it (%4 transactions), so they were kept as two runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server&apos;s log holds no finished checkpoint; is log_checkpoints on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time zone &quot;%1&quot; of its checkpoints is not known; log them with log_timezone = &apos;UTC&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its checkpoints have no time; put %m into log_line_prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of its checkpoints overlaps a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its checkpoints cannot be placed, as no run has a clock; use pgbench&apos;s -l or --progress-timestamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s time zone %1 has several meanings, so the checkpoints may be those of another hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampling_rate must be a number above 0 and at most 1, such as 0.01</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a server&apos;s log; import it together with pgbench&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (none of the %2 files holds a run)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty: that thread&apos;s transactions are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench&apos;s messages have no summary with them: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1=%2 was given, but the input says %3, which was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is damaged (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON holds no runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty or no object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line is longer than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a timestamp makes the run span more than the limit of %1 days; correct or remove its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input holds more than the limit of %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s seventh column could be lag or retries; by its size it was read as lag. Import pgbench&apos;s summary with it to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s seventh column could be lag or retries; by its size it was read as retries. Import pgbench&apos;s summary with it to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is a sample of %1 of the transactions; its counts were scaled up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log seems to be a sample of the transactions, so the rates taken from it are too low. Give the rate to scale them up: --set sampling_rate=%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, nothing finishes for %2 s before line %3, yet no transaction took that long. Look for a wrong timestamp or a second run; those seconds count as 0 tps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive is damaged (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive is encrypted; unpack it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it expands to more than the limit of %1 times its size; unpack it first if it is really benchmark output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table does not say what its figures are; they were read as tps. If they are latencies, say so: --column &quot;%1=%1 latency&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has no header; name its columns in a line above it, such as clients, tps, latency_avg_ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no heading of the table (%1) names tps or a latency; rename one, or map it: --column &quot;%2=tps&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has fewer cells than the table&apos;s header; the last ones were taken to be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command asks for debug output, which slows pgbench down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to PostgreSQL 16, the command&apos;s -d asks for debug output, which slows pgbench down. Give the database as the last argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two tps figures lie far apart, as with -C, so the one that includes connection time was taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting took much of the run. The tps figure without it was taken; if -C was given, the right one is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of %2 transactions ran: clients were aborted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench wrote debug output, which slows it down. Up to PostgreSQL 16, -d asks for that and names no database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary ends before its tps line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no run, only an error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds only the output of pgbench -i, which initialises the tables, and no run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no pgbench results and no table of results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 line of %1 could not be read: line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lines of %2 could not be read; the first is line %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends in the middle of line %2; what is cut off was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 could have a decimal or a thousands separator; it was read as %3. Write it without a thousands separator to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such published figures; there are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (fitted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (predicted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrating the writeback model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to calibrate on: no run has a per-second rate, which comes from a log, from progress lines or from a summary line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has no column %1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has %1 columns, but this row has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 must be a whole number from 0 to 4294967295, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fork must be from 0 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>isdirty must be t or f, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of dirty pages may have at most 1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no header names the columns tablespace, database, relfilenode, fork and block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating shared and separate contexts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of at most 64 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the bound %1, every column after MIN or MAX must repeat it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range; write it as LOWER..UPPER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ends of the range %1 differ in their number of columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range %1 is empty: its lower end must be below its upper end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model covers server versions %1 to %2, not version %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of partitions must be from 0 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of indexes must be from 0 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max_locks_per_transaction must be at least %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bounds &quot;%1&quot; and &quot;%2&quot; overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ranges %1 and %2 differ in their number of columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each modulus must divide the next larger, but %1 does not divide %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hash bound; write REMAINDER%MODULUS, with the remainder below the modulus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the modulus must be a whole number from 1 to %1, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table can have only one default partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown strategy &quot;%1&quot;; use range, list or hash, or two as in range/hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hash-partitioned table cannot have a default partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an INSERT is routed, not pruned; choose select or update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL 10 has neither hash nor default partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model covers one or two levels of partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the strategy %1 needs one set of bounds for each level, with &quot;/&quot; between two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model takes at most %1 partitions, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a partition key has at most %1 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the partition key, whose number of columns is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fullest partition has %1 times the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty partitions: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No partition takes %1 of the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the keys must lie between two numbers, as in 0..1000, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the skew must be from 0 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchscope&apos;s writeback model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 tablespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tablespaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separate contexts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint interval (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages that the load updates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer of a page (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate with idle disks (tps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the interval spent writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise between seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seek within a file (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seek to another file (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync phase on one disk (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model output, not a measurement. Exact: what the server does with these dirty pages. Fitted: the constants were chosen to give it, so it is no evidence. Predicted: never tested on real disks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calibration misses the means, standard deviations and quartiles by %1 (root mean square), and by %2 at worst.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 tps with idle disks, writes for %2 of each %3 s, a noise of %4, and seeks of %5 ms within a file and %6 ms to another. They are bookkeeping, not properties of a real disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stall shares were not fitted. They are off by a factor of %1 without a sync phase and of %2 with one, so it is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stall shares were not fitted. They are off by a factor of %1 without a sync phase and of %2 with one, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One case cannot tell the two seeks apart; add runs with another number of tablespaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, published: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, measured: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, fitted: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: with %1 tablespaces on one disk, separate contexts gain %2 (from %3 to %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: with %1 tablespaces on a disk each, separate contexts gain %2 (from %3 to %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range covers %1 fits, with other data sizes and transfer times, which miss the measurements by %2 to %3. It is not a confidence interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 also differs from %2 in: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratios of %1 to %2=%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no command line is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured on PostgreSQL %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats these runs with psql and pgbench, on the server that PGHOST, PGPORT and PGUSER name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run gets a scratch database. Settings that need a restart are compared, not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For runs with tablespaces, be the server&apos;s user and set TABLESPACE_DIR to a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pgbench&apos;s figures include the warm-up, which Benchscope leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per-second tps: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has no result: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First command of each experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study cannot be opened (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study cannot be used (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study is damaged (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is another program&apos;s SQLite file, not a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has format %1, and this Benchscope reads format %2; use a newer one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study is damaged: run %1 cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all checked runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check runs that differ in a parameter, such as the variant, to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A verdict of &quot;same&quot; needs the whole interval this close to the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that differ (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs added: %1. Already in the study: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These charts as PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These charts as SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These charts as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These charts&apos; points as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report as HTML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text for a mail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shell script that repeats the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;idth in pixels:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height in pixels:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sc&amp;ale:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the extension must be one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole report is written as .html or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture must be at least %1x%2, its scale at least 0.25, and no side over %3 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points at or under 0, which a log axis cannot show: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text of the experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the experiment cannot be saved (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tps of the current run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that have ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time, warm-up included (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transactions per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tps of each second appears here while pgbench runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>benchscope run --dry-run prints the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quick: fewer points, shorter runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only runs that the study &amp;lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Benchmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands that will be run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mmands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ove&amp;rrides:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tick at least one experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 tps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. Runs stored: %1, of which failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Runs stored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xisting server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;hrow-away cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installed PostgreSQL, or one build a line, as in
patched=~/pg/patched/bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Build…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result of the connection test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test the Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Folder of a PostgreSQL Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the x axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the y axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x axis:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y axis:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide by:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checked runs support no finding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second at or under this rate is a stall. Enter -1 to derive it from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stall tps:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point in a chart, or a run in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first of %1 selected runs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known for this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select runs in the list. Drag to pick a range, Ctrl+wheel to zoom, Shift+drag to pan; click a bar to mark its seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Benchscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. Uses Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The published figures are Fabien Coelho&apos;s (2016) and Sho Kato&apos;s (2018, 2019), from the pgsql-hackers list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The French and Japanese texts are machine-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summaries, progress lines, logs, archives and result tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partitions, clients or tablespaces, on a throw-away cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL 11 against 18, measured with Benchscope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the study as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A benchmark is running into this study. Stop it? Its finished runs are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed study of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Benchscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Common commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run a benchmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the charts or table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as text for a &amp;mail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the &amp;zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exclude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>include</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name (empty to follow the parameters):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Annotate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>annotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Set a parameter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set a parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEY=VALUE, or KEY= to remove it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xclude or include</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter: a word, or clients=16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop or paste pgbench output anywhere in this window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
