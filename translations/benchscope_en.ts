<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>benchscope</name>
    <message numerus="yes">
        <source>%n pgbench thread(s) drove %1 clients.</source>
        <translation>
            <numerusform>%n pgbench thread drove all %1 clients.</numerusform>
            <numerusform>%n pgbench threads drove %1 clients.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The machine has only %n core(s).</source>
        <translation>
            <numerusform>The machine has only %n core.</numerusform>
            <numerusform>The machine has only %n cores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n run(s) that copy others.</source>
        <translation>
            <numerusform>Left out %n run that copies another.</numerusform>
            <numerusform>Left out %n runs that copy others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n point(s) at which %2 ran and %1 did not (first: %3).</source>
        <translation>
            <numerusform>Left out %n point at which %2 ran and %1 did not: %3.</numerusform>
            <numerusform>Left out %n points at which %2 ran and %1 did not (first: %3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n partition(s)</source>
        <translation>
            <numerusform>%n partition</numerusform>
            <numerusform>%n partitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n client(s)</source>
        <translation>
            <numerusform>%n client</numerusform>
            <numerusform>%n clients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the time is stalled at or under %2 tps, in %n episode(s) of up to %3 s.</source>
        <translation>
            <numerusform>%1 of the time is stalled at or under %2 tps, in one episode of %3 s.</numerusform>
            <numerusform>%1 of the time is stalled at or under %2 tps, in %n episodes of up to %3 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of %1 could not be read; the first is line %2.</source>
        <translation>
            <numerusform>%n line of %1 could not be read: line %2.</numerusform>
            <numerusform>%n lines of %1 could not be read; the first is line %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further line(s) cannot be read</source>
        <translation>
            <numerusform>%n further line cannot be read</numerusform>
            <numerusform>%n further lines cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) left out:</source>
        <translation>
            <numerusform>%n item left out:</numerusform>
            <numerusform>%n items left out:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further reason(s); show --format json lists all</source>
        <translation>
            <numerusform>%n further reason; show --format json lists all</numerusform>
            <numerusform>%n further reasons; show --format json lists all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n run(s) marked as excluded.</source>
        <translation>
            <numerusform>Left out %n run marked as excluded.</numerusform>
            <numerusform>Left out %n runs marked as excluded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) gave no result: %1</source>
        <translation>
            <numerusform>%n run gave no result: %1</numerusform>
            <numerusform>%n runs gave no result: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add about %n repeat(s)%1.</source>
        <translation>
            <numerusform>Add about %n repeat%1.</numerusform>
            <numerusform>Add about %n repeats%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n transaction(s) finished, too few to trust an average.</source>
        <translation>
            <numerusform>Only %n transaction finished, too few to trust an average.</numerusform>
            <numerusform>Only %n transactions finished, too few to trust an average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more answer(s); filter under Runs to see them.</source>
        <translation>
            <numerusform>%n more answer; filter under Runs to see it.</numerusform>
            <numerusform>%n more answers; filter under Runs to see them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) deleted. Undo brings them back.</source>
        <translation>
            <numerusform>%n run deleted. Undo brings it back.</numerusform>
            <numerusform>%n runs deleted. Undo brings them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) to import.</source>
        <translation>
            <numerusform>%n run to import.</numerusform>
            <numerusform>%n runs to import.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The study has %n run(s) like these. The new ones are:</source>
        <translation>
            <numerusform>The study has %n run like these. The new ones are:</numerusform>
            <numerusform>The study has %n runs like these. The new ones are:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stall(s).</source>
        <translation>
            <numerusform>%n stall.</numerusform>
            <numerusform>%n stalls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n logged lock wait(s) for %1</source>
        <translation>
            <numerusform>%n logged lock wait for %1</numerusform>
            <numerusform>%n logged lock waits for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more lane(s)</source>
        <translation>
            <numerusform>and %n more lane</numerusform>
            <numerusform>and %n more lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) lie far from their level, and count for no change.</source>
        <translation>
            <numerusform>%n result lies far from its level, and counts for no change.</numerusform>
            <numerusform>%n results lie far from their level, and count for no change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s)</source>
        <translation>
            <numerusform>%n lock</numerusform>
            <numerusform>%n locks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s)</source>
        <translation>
            <numerusform>%n more changes</numerusform>
            <numerusform>%n more change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no clear change in %n other(s)</source>
        <translation>
            <numerusform>no clear change in %n other</numerusform>
            <numerusform>no clear change in %n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1 it was at most %2, in %n run(s).</source>
        <translation>
            <numerusform>At %1 it was %2, in %n run.</numerusform>
            <numerusform>At %1 it was at most %2, in %n runs.</numerusform>
        </translation>
    </message>
</context>
</TS>
