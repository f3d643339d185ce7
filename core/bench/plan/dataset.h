#pragma once

#include "core/bench/plan/plan.h"

namespace benchscope::bench {

/// How the data of a run is made. Runs with equal datasets start from the same data.
struct Dataset {
    /// `pgbench -i` without its database, or empty. It comes before the SQL.
    QStringList command;
    /// As psql would take it.
    QString sql;
    /// An empty name stands for the database's own tablespace.
    QStringList tablespaces;
    /// Those of the point that may shape the data, as `default_toast_compression` does.
    TextMap settings;
    /// How many emulated disks it lies on; 0 for the machine's own.
    int disks = 0;
    /// The database that it begins as a copy of; empty for none.
    QString original;
    /// A file of pg_dump, which comes before the rest; empty for none.
    QString dump;

    bool operator==(const Dataset&) const = default;
    /// Short, for maps.
    [[nodiscard]] QByteArray key() const;
};

[[nodiscard]] Dataset datasetOf(const Plan& plan, const Job& job);

} // namespace benchscope::bench
