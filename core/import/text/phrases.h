#pragma once

#include <QString>

#include <vector>

namespace benchscope::reading {

/// The lines of pgbench's summary, in the order it prints them.
enum class Field {
    TransactionType,
    Scale,
    PartitionMethod,
    Partitions,
    QueryMode,
    Clients,
    Threads,
    MaxTries,
    PerClient,
    Duration,
    Processed,
    Failed,
    Retried,
    Skipped,
    /// Its wording tells 9.6 and 10 from later versions.
    Late,
    LatencyAverage,
    LatencyStddev,
    Lag,
    ConnectionTime,
    TpsIncluding,
    TpsExcluding,
    TpsReconnecting,
    /// With no words after it.
    Tps
};

/// Whether it says how the run was set up, not how it went.
constexpr bool isSetting(Field field) {
    return field < Field::Processed;
}

constexpr bool isTps(Field field) {
    return field >= Field::TpsIncluding;
}

struct Phrase {
    Field field;
    QString value;
    /// All of it, as written.
    QString text;
    qsizetype at = 0;
};

/// pgbench's phrases, wherever in the line they stand.
[[nodiscard]] std::vector<Phrase> phrasesIn(const QString& line);

} // namespace benchscope::reading
