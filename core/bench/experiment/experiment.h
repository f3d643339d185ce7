#pragma once

#include "core/data/disk_description.h"
#include "core/data/metrics.h"
#include "core/data/result.h"
#include "core/data/run.h"

#include <QStringList>

#include <chrono>
#include <map>
#include <vector>

namespace benchscope::bench {

using TextMap = std::map<QString, QString>;

/// Swept keys of these tables are named with the table's name in front.
inline const QString settingsPrefix = QStringLiteral("settings.");
inline const QString variablesPrefix = QStringLiteral("variables.");
inline const QString clusterPrefix = QStringLiteral("cluster.");
inline const QString buildsPrefix = QStringLiteral("builds.");
inline const QString ratePrefix = QStringLiteral("rate.");
inline const QString labelsPrefix = QStringLiteral("labels.");

/// Where a value was written.
struct Place {
    QString file;
    std::optional<qint64> line;

    [[nodiscard]] tl::unexpected<Error> refuse(const QString& cause) const { return badInput(cause, file, line); }

    /// That of a line, from 1, of the text that begins here.
    [[nodiscard]] Place atLine(qint64 ofText) const { return {file, line ? std::optional(*line + ofText - 1) : line}; }
};

struct Choices {
    QStringList values;
    Place place;
};

/// Every combination of the choices is one point.
struct Sweep {
    /// "clients", "settings.work_mem", "variables.rows".
    std::map<QString, Choices> axes;
    /// Each partition count is also run on a plain table of as many rows.
    bool baseline = false;
    /// Older servers leave this sweep out.
    int minVersion = 0;
};

inline const QStringList builtinNames{"tpcb-like", "simple-update", "select-only"};

struct WorkloadScript {
    /// A bare file name, or the name of one of pgbench's own scripts.
    QString name;
    /// Nothing for one of pgbench's own.
    std::optional<QString> text;
    int weight = 1;
    /// Where its text begins.
    Place place;
};

/// One statement that is timed alone.
struct Query {
    QString name;
    QString sql;
    Place place;
};

/// How a build is made from a git repository.
struct Recipe {
    QString repository;
    QString rev = "HEAD";
    /// Files, in the order in which they are applied.
    QStringList patches;
    /// Besides the usual ones.
    QString cflags;
};

struct NamedBuild {
    QString name;
    /// Empty if it has a recipe.
    QString folder;
    std::optional<Recipe> recipe;
};

enum class Schema { None, Pgbench, Accounts, History };
inline const QStringList schemaNames{"none", "pgbench", "accounts", "history"};

enum class LogKind { Transactions, Sampled, Aggregate, None };
inline const QStringList logNames{"transactions", "sampled", "aggregate", "none"};

/// Whether pgbench and its backends are kept on the same cores.
enum class Placement { Together, Free };
inline const QStringList placementNames{"together", "free"};

struct Timing {
    std::chrono::seconds warmup{0};
    std::chrono::seconds duration{10};

    /// It ends after a number of transactions or executions.
    [[nodiscard]] bool isOpenEnded() const { return duration.count() == 0; }

    /// What pgbench gets as `-T`.
    [[nodiscard]] std::chrono::seconds length() const { return warmup + duration; }
};

/// A checked experiment file, with `--quick` and `--set` applied.
struct Experiment {
    QString name;
    QString file;
    /// Names the server where no build is named.
    QString variant;
    /// Further parameters of every run.
    TextMap labels;
    Roles roles;
    /// It must not run in a throw-away cluster.
    bool needsExistingServer = false;
    /// It runs on the tables that the DSN's database has, and makes nothing.
    bool isInPlace = false;
    /// A database of an existing server, of which each run gets a copy.
    QString templateDatabase;

    Schema schema = Schema::None;
    QString setupSql;
    /// Where that begins.
    Place setupPlace;
    /// A `setup_file` that pg_dump wrote. It may be large and private, so only its path and its hash are kept.
    QString dumpFile;
    QString dumpHash;
    /// It has either these or those.
    std::vector<WorkloadScript> scripts;
    std::vector<Query> queries;
    /// Of each query, in one run.
    int executions = 5;
    /// The main sweep, then one for each `[[also]]`.
    std::vector<Sweep> sweeps;
    std::vector<NamedBuild> builds;
    QString pgbench;
    /// Settings of a throw-away cluster, with one value each.
    std::map<QString, Choices> cluster;

    /// Fixed by initdb; nothing leaves it to each version's default.
    std::optional<bool> dataChecksums;
    Placement placement = Placement::Together;

    Timing timing;
    /// Of each client, in place of the duration.
    std::optional<int> transactions;
    /// The highest rate that holds it is searched for.
    std::optional<LatencyLimit> rateLimit;
    /// With `maxRepeats`, those that every point gets at first.
    int repeats = 1;
    /// Only for `repeats = "auto"`.
    std::optional<int> maxRepeats;
    /// Each point gets one more run, under perf.
    bool profiles = false;
    int seed = 1;
    LogKind log = LogKind::Transactions;
    double samplingRate = 0.01;
    std::optional<std::chrono::seconds> timeLimit;
    std::optional<double> memoryLimitBytes;

    /// Of the points that have `disks`.
    DiskDescription disk;
    QStringList tablespaceDirs;
    QStringList tablespaceNames;
    QStringList loadHosts;
    QStringList sshOptions;
    /// The program that the load hosts run.
    QString loadPgbench = "pgbench";
    /// `--quick` was given, and it has no such table.
    bool lacksQuick = false;

    /// Whether its log has a line for each transaction, or for a sample of them.
    [[nodiscard]] bool logsTransactions() const { return log == LogKind::Transactions || log == LogKind::Sampled; }
    /// Whether its results decide which further runs are made.
    [[nodiscard]] bool isAdaptive() const { return maxRepeats || rateLimit; }
};

/// An experiment as its author wrote it.
struct ExperimentSource {
    QString text;
    /// Names it in messages; relative paths in the text start from its folder.
    QString file;
    /// It comes from a study, which may be a stranger's, and so must not read files.
    bool isStored = false;
    bool isPreset = false;
};

struct Overrides {
    bool quick = false;
    /// `KEY=VALUE` items, which win over `[quick]`.
    QStringList assignments;
    /// The same for keys whose values may hold commas.
    std::map<QString, QStringList> lists;
};

[[nodiscard]] QStringList presetNames();
/// Reads the preset of that name, or else the file.
[[nodiscard]] Result<ExperimentSource> loadExperiment(const QString& presetOrPath);
/// All of the experiment that can be read. It is fit to run only if `mistakes` has none.
[[nodiscard]] Experiment readExperiment(const ExperimentSource& source, const Overrides& overrides, Mistakes& mistakes);

/// The same, or else all its mistakes.
[[nodiscard]] Result<Experiment> parseExperiment(const ExperimentSource& source, const Overrides& overrides = {});

} // namespace benchscope::bench
