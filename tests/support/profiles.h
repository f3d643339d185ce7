#pragma once

#include "core/formats/profile_text.h"
#include "tests/support/synthetic_runs.h"

namespace benchscope::test {

inline Profile foldedProfile(const QString& text) {
    const auto reader = foldedReader();
    for (const QString& line : text.split(u'\n')) {
        if (const auto read = reader->read(line); !read) {
            qFatal("%s", qPrintable(read.error().sentence()));
        }
    }
    return reader->finish().value().stacks;
}

/// Adds a profiled run of 1000 transactions, in which a sample is a millisecond and so a microsecond a transaction.
inline Run& addProfile(Runs& runs, Params params, const QString& folded, double transactions = 1000) {
    Run& run = addRun(runs, std::move(params), 1);
    run.profiled = true;
    run.detail = std::make_shared<RunDetail>(RunDetail{.profile = foldedProfile(folded)});
    run.profile = {run.detail->profile.totalSamples(), 1000, profile_unit::microseconds, transactions};
    return run;
}

/// "old" locks for 400 µs in a transaction of 600, and "new" does not; each has a result and a profile.
inline Runs profiledSides() {
    Runs runs;
    const QString common = "main;PostgresMain;parse 80\nmain;PostgresMain;run;scan 120\n";
    addRun(runs, {{param::variant, "old"}}, 1500);
    addRun(runs, {{param::variant, "new"}}, 4500);
    addProfile(runs, {{param::variant, "old"}},
               common + "main;PostgresMain;run;lock_all;lock_one 250\nmain;PostgresMain;run;lock_all;look_up 150");
    addProfile(runs, {{param::variant, "new"}}, common + "main;PostgresMain;run;route<&> 40");
    return runs;
}

} // namespace benchscope::test
