#pragma once

#include "core/data/result.h"

#include <QStringList>

#include <map>
#include <optional>
#include <variant>

namespace benchscope {

using ParamValue = std::variant<double, QString>;

/// What identifies a run. Runs with equal parameters are repeats of each other.
using Params = std::map<QString, ParamValue>;

/// Parameters that mean something to the program; any other name is the user's own.
namespace param {
inline const QString experiment = QStringLiteral("experiment");
inline const QString variant = QStringLiteral("variant");
inline const QString clients = QStringLiteral("clients");
inline const QString threads = QStringLiteral("threads");
/// The size of the data. An unpartitioned baseline has this and no `partitions`.
inline const QString scale = QStringLiteral("scale");
inline const QString partitions = QStringLiteral("partitions");
/// range, list or hash.
inline const QString strategy = QStringLiteral("strategy");
inline const QString indexes = QStringLiteral("indexes");
inline const QString tablespaces = QStringLiteral("tablespaces");
/// How many disks the tablespaces lie on.
inline const QString disks = QStringLiteral("disks");
/// simple, extended or prepared.
inline const QString queryMode = QStringLiteral("query_mode");
/// The server setting of that name, where a run sets it.
inline const QString planCacheMode = QStringLiteral("plan_cache_mode");
/// The fixed rate asked for with `-R`, in tps.
inline const QString rate = QStringLiteral("rate");
inline const QString script = QStringLiteral("script");
/// The name of a query that was timed alone.
inline const QString query = QStringLiteral("query");
/// pgbench's `-C`, `-L`, `--max-tries` and `-F`.
inline const QString reconnect = QStringLiteral("reconnect");
inline const QString latencyLimit = QStringLiteral("latency_limit");
inline const QString maxTries = QStringLiteral("max_tries");
inline const QString fillfactor = QStringLiteral("fillfactor");
/// Names the kind of table where a count does not.
inline const QString table = QStringLiteral("table");
} // namespace param

/// A number where `text` is one and loses nothing by it ("12.10" and "007" stay text). A variant is always text.
[[nodiscard]] ParamValue paramValue(const QString& key, const QString& text);
[[nodiscard]] QString toText(const ParamValue& value);

[[nodiscard]] std::optional<double> numberParam(const Params& params, const QString& key);
[[nodiscard]] std::optional<QString> textParam(const Params& params, const QString& key);

/// Reads `KEY=VALUE` items, as `--set` takes them.
[[nodiscard]] Result<Params> parseParams(const QStringList& assignments);

/// "patched, 16 clients, prepared". It is the same in every language, because it names runs in JSON and CSV.
[[nodiscard]] QString describe(const Params& params);

/// What a parameter that the program knows stands for. Code that groups or draws runs goes by this, not by names.
struct KnownParam {
    enum class Kind {
        /// It says what a run belongs to.
        Name,
        /// Its values are set against each other.
        Compared,
        Size,
        Load,
        Method
    };

    QString key;
    Kind kind = Kind::Method;
    /// For a count, the noun that follows a 1.
    QString singular;
    /// A run without this parameter takes its place on the axis from that one, and is called `plainName`.
    QString standIn;
    QString plainName;
    /// It is usually raised along with that parameter.
    QString leader;
};

/// In reading order.
[[nodiscard]] const std::vector<KnownParam>& knownParams();
/// Null for a parameter of the user's own.
[[nodiscard]] const KnownParam* knownParam(const QString& key);
[[nodiscard]] bool isOfKind(const QString& key, KnownParam::Kind kind);
/// Whether it is a size or a load, and so is swept along an axis.
[[nodiscard]] bool isSwept(const QString& key);
/// Empty if nothing stands in for `key`.
[[nodiscard]] QString standInFor(const QString& key);
[[nodiscard]] bool isStandIn(const QString& key);
/// Empty if `key` follows no other parameter.
[[nodiscard]] QString leaderOf(const QString& key);

/// The keys in reading order: the variant first, the user's own last.
[[nodiscard]] QStringList orderedKeys(const Params& params);

[[nodiscard]] Params onlyKeys(Params params, const QStringList& keys);

/// What `KEY=VALUE` items set, and which keys `KEY=` items remove.
struct ParamChanges {
    Params assigned;
    QStringList removed;

    [[nodiscard]] static Result<ParamChanges> parse(const QStringList& assignments);
    void applyTo(Params& params) const;
};

} // namespace benchscope
