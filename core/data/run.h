#pragma once

#include "core/data/latency_histogram.h"
#include "core/data/params.h"
#include "core/data/profile.h"
#include "core/data/timeline.h"
#include "core/data/tps_summary.h"

#include <functional>
#include <memory>

namespace benchscope {

/// `Emulated` runs were measured too, but on emulated disks.
enum class Origin { Measured, Emulated, Published, Modelled };

[[nodiscard]] constexpr bool wasMeasured(Origin origin) {
    return origin == Origin::Measured || origin == Origin::Emulated;
}

struct Statement {
    QString sql;
    /// Nothing for a branch that was never taken.
    std::optional<double> latencyMs;
    bool operator==(const Statement&) const = default;
};

struct Checkpoint {
    std::optional<double> startEpoch;
    std::optional<double> endEpoch;
    std::optional<qint64> buffers;
    std::optional<double> writeS;
    std::optional<double> syncS;
    std::optional<double> totalS;

    /// Each as it was logged, or else from the other and the length. An unfinished checkpoint has no end.
    [[nodiscard]] std::optional<double> knownStart() const;
    [[nodiscard]] std::optional<double> knownEnd() const;
    bool operator==(const Checkpoint&) const = default;
};

/// Something other than a checkpoint that a server's log says went on for a while.
struct Activity {
    enum class Kind { Vacuum, LockWait };

    Kind kind = Kind::Vacuum;
    double startEpoch = 0;
    /// Nothing if the log ends first.
    std::optional<double> endEpoch;
    /// The table that was vacuumed, or the lock that was waited for.
    QString subject;
    bool operator==(const Activity&) const = default;
};

/// What one of a run's several scripts did.
struct ScriptFigures {
    /// Empty if only its number is known.
    QString name;
    std::optional<qint64> transactions;
    std::optional<double> tps;
    std::optional<double> latencyAvgMs;
    std::optional<LatencyHistogram> latency;
    bool operator==(const ScriptFigures&) const = default;
};

enum class Reason;

/// Something noticed about a run, in no language. `core/wording` gives its words.
struct Warning {
    /// A stable name for scripts, such as "aborted" or "few-threads".
    QString code;
    Reason reason{};
    /// The numbers and names that the reason speaks of.
    std::vector<ParamValue> figures;
    bool operator==(const Warning&) const = default;
};

enum class Better { Higher, Lower };

/// What an experiment file declared, or the user corrected. What is empty follows from the runs.
struct Roles {
    /// The parameter whose values are compared, and the value that the others are set against.
    QString by;
    QString baseline;
    /// The parameter along the x axis.
    QString x;
    /// By metric.
    std::map<QString, Better> better;

    /// Takes over what `later` says. A baseline does not outlast its parameter.
    void correct(const Roles& later);
    bool operator==(const Roles&) const = default;
};

struct Script {
    QString name;
    QString text;
    bool operator==(const Script&) const = default;
};

/// How a run came about: enough to explain it a year later, and to repeat it.
struct Provenance {
    /// The files that an imported run was read from.
    QStringList sources;
    /// Whose published figures these are, or which model made them.
    QString credit;
    /// In ISO's spelling: the date in a table's row, or when the sitting began in which the run was made. May be empty.
    QString date;
    /// pgbench's command line, a word to an item.
    QStringList command;
    /// The assignments before an imported command, such as "PGOPTIONS=-c jit=off".
    QStringList environment;
    /// The commands that made the data before the run, in order, a word to an item.
    std::vector<QStringList> setupCommands;
    /// The SQL that made the data, as psql would take it.
    QString setupSql;
    /// The same for all points whose data one recipe made, whatever their sizes.
    QString setupId;
    /// An experiment file that makes this run again. A study keeps it, but JSON does not.
    QString experiment;
    std::vector<Script> scripts;
    /// Server settings that differ from the defaults.
    std::map<QString, QString> settings;
    /// Versions and hardware, by the names in `fact`.
    std::map<QString, QString> facts;
    bool operator==(const Provenance&) const = default;
};

/// The bulky part of a run, which a study loads on demand. Every list follows the intervals of the timeline.
struct RunDetail {
    /// Empty without a per-transaction log.
    std::vector<LatencyHistogram> latency;
    /// The same for each of `Run::perScript`; empty for a single script.
    std::vector<std::vector<LatencyHistogram>> scriptLatency;
    /// The mean number of backends in each state, named as in `Run::waits`.
    std::map<QString, Track> waits;
    /// By the names in `resource`, and the user's own monitoring by names such as "vmstat.bo". Counters are rates.
    std::map<QString, Track> lanes;
    /// Empty unless the run has `Run::profile`.
    Profile profile;
    /// What pgbench printed.
    QString output;
    /// The texts that probes left, by the names in `attachment`.
    std::map<QString, QString> attachments;
    bool operator==(const RunDetail&) const = default;
};

/// One execution of pgbench, or one row of a result table. What the input does not give is absent.
struct Run {
    /// Tells the runs of one study or one command apart.
    qint64 id = 0;
    /// A name that the user or the input gave; see `displayName`.
    QString name;
    QString note;
    /// Kept, but left out of charts and analyses.
    bool excluded = false;
    /// It is there only for its profile. The profiler has slowed it, so its figures are part of no point.
    bool profiled = false;
    Origin origin = Origin::Measured;
    Params params;
    /// Those of `params` that `nameFactors` added. They are never stored.
    QStringList derivedKeys;
    Roles roles;
    /// A warm-up that the user gave a stored run. The figures still cover it, until `withoutWarmup` takes it out.
    std::optional<double> declaredWarmupS;

    std::optional<qint64> transactions;
    std::optional<qint64> failed;
    std::optional<qint64> skipped;
    std::optional<qint64> retried;
    std::optional<double> tps;
    std::optional<double> latencyAvgMs;
    std::optional<double> latencyStddevMs;
    /// Further figures: those in `metric`, percentiles from a table ("p99_ms"), and a table's unknown columns.
    std::map<QString, double> metrics;
    std::vector<Statement> statements;
    /// Of the successful transactions past the warm-up.
    std::optional<LatencyHistogram> latency;
    std::optional<Timeline> timeline;
    /// A per-second summary that came without its timeline.
    std::optional<TpsSummary> statedSummary;
    /// In pgbench's order; empty for a single script.
    std::vector<ScriptFigures> perScript;
    std::vector<Checkpoint> checkpoints;
    /// In order of their start.
    std::vector<Activity> activities;
    /// The mean number of backends in each state: "CPU", or a wait as "LWLock:LockManager", "Client:ClientRead".
    std::map<QString, double> waits;
    /// The stacks are in its detail.
    std::optional<ProfileFacts> profile;
    /// What was noticed while reading or running; validity warnings are worked out afresh from the figures.
    std::vector<Warning> warnings;
    /// Why a benchmark point gave no result.
    std::optional<QString> failure;

    /// Names the experiment, point and repeat of a run made here, so that a sweep can resume.
    QString job;
    /// Runs that were interleaved as neighbours have the same, non-empty pair.
    QString pair;
    /// Whether it was made depended on the results before it, so only an interval that holds at every look is honest.
    bool sequential = false;
    Provenance provenance;
    /// What a study knows the run by, whatever its labels become. Empty unless it was read from one.
    QString storedFingerprint;
    /// Null if there is none or it has not been loaded.
    std::shared_ptr<const RunDetail> detail;
    /// Reads a detail that has not been loaded; see `detailOf`.
    std::function<Result<std::shared_ptr<const RunDetail>>()> readDetail;
};

using Runs = std::vector<Run>;
using RunRefs = std::vector<const Run*>;

[[nodiscard]] RunRefs refsOf(std::span<const Run> runs);
[[nodiscard]] std::vector<qint64> idsOf(std::span<const Run* const> runs);

[[nodiscard]] QString displayName(const Run& run);

/// Null if it has none. It may have to be read from a study, so ask only for the few runs that need it.
[[nodiscard]] Result<std::shared_ptr<const RunDetail>> detailOf(const Run& run);

/// Never null, for what can do without a detail.
[[nodiscard]] std::shared_ptr<const RunDetail> detailOrEmpty(const Run& run);

/// Gives the run a copy of its loaded detail, or an empty one, that no other run shares and so may be changed.
[[nodiscard]] RunDetail& changeDetail(Run& run);

/// Neither excluded, profiled nor failed.
[[nodiscard]] bool isUsable(const Run& run);

/// Whether it is one query, timed alone and not by pgbench.
[[nodiscard]] bool isTimedQuery(const Run& run);

/// Whether Benchscope's own runner made it.
[[nodiscard]] bool wasMadeHere(const Run& run);

/// Empty if it is not known.
[[nodiscard]] QString factOf(const Run& run, const QString& name);

/// A server setting, from the run's parameters or else from what was recorded; empty if it is not known.
[[nodiscard]] QString settingOf(const Run& run, const QString& name);

void forgetDerivedParams(Run& run);

/// Adds the parameters that the run lacks, and warns of each for which it has another value.
void supplyParams(Run& run, const Params& given);

/// The share of its transactions, from 0 to 1, that failed or were skipped.
[[nodiscard]] double lostShare(const Run& run);

/// From this `lostShare` on, the user is warned.
inline constexpr double notableLoss = 0.01;

/// Whether pgbench started transactions on a schedule (`-R`), rather than each when the last had ended.
[[nodiscard]] bool hasFixedRate(const Run& run);

/// From the timeline without partial intervals and warm-up, or else the stated summary with its own threshold.
[[nodiscard]] std::optional<TpsSummary> perSecond(const Run& run, std::optional<double> stallTps);

/// One threshold for all of `runs`: the one that stated summaries name, or else half of the lowest usual rate.
[[nodiscard]] std::optional<double> defaultStallTps(const RunRefs& runs);

/// "measured", "emulated", "published" or "modelled", as JSON and CSV spell it.
[[nodiscard]] QString originKey(Origin origin);
[[nodiscard]] std::optional<Origin> originFromKey(const QString& key);

} // namespace benchscope
