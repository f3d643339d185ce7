#pragma once

#include <QString>

#include <optional>

namespace benchscope::reading {

namespace figure {
inline const QString tps = QStringLiteral("tps");
inline const QString latencyAvg = QStringLiteral("latency_avg_ms");
inline const QString latencyStddev = QStringLiteral("latency_stddev_ms");
inline const QString transactions = QStringLiteral("transactions");
inline const QString failed = QStringLiteral("failed");
inline const QString skipped = QStringLiteral("skipped");
inline const QString retried = QStringLiteral("retried");
} // namespace figure

/// What the heading of a table's column means.
struct Heading {
    enum class Role {
        Unknown,
        Param,
        /// A figure that Benchscope knows; `key` is its name in core/data/metrics.h.
        Figure,
        /// A figure that is kept under its own name.
        OtherFigure,
        /// `key` names a field of a run that is no figure, as Benchscope's own CSV does: note, pair, run_at and so on.
        Remark,
        /// It numbers or dates the rows.
        Counter,
        /// The rows are moments of a run, and this is their time.
        Time,
        /// The rows are percentiles of a run, and this is their rank.
        Rank,
        LeftOut
    };

    Role role = Role::Unknown;
    QString key;
    /// What else the heading says: "patched" in `tps_patched`.
    QString qualifier;
    /// "2" in "tps run 2".
    QString repeat;
    /// The heading's unit in milliseconds, where it names one.
    std::optional<double> unitMs;
    /// 1000 for "ktps", 1/60 for "throughput (tpm)".
    double factor = 1;
    bool isAverage = false;
    /// "speedup" or "diff %". Only the values tell whether it is derived, but it is no variant.
    bool namesChange = false;
    /// A rate such as NOPM, or whatever the user says that the cells are.
    bool isOwnResult = false;
    /// "tps (including connections)".
    bool includesConnecting = false;

    /// Throughput, latency or a result of its own, without which a table is no table of results.
    [[nodiscard]] bool isResult() const;
    [[nodiscard]] bool isTime() const { return key.endsWith(u"_ms") || key.endsWith(u"_latency"); }
    [[nodiscard]] bool isCount() const;
};

[[nodiscard]] Heading readHeading(const QString& text);

/// A heading as Benchscope's own tables spell it, with no guessing; nothing for a parameter or a user's own figure.
[[nodiscard]] std::optional<Heading> ownHeading(const QString& text);

/// The result that a caption such as "TPS, higher is better" names; nothing if it names none or several.
[[nodiscard]] std::optional<Heading> resultNamedIn(const QString& caption);
/// "TPS relative to master" heads figures that are no tps.
[[nodiscard]] bool namesChangeOfResult(const QString& caption);

/// The result that the user names, as with `--cells`. A name that is not known is a metric of its own.
[[nodiscard]] Heading resultCalled(const QString& metric);

/// Whether a row's label marks it as worked out from other rows: "average", "speedup".
[[nodiscard]] bool isDerivedLabel(const QString& label);

/// "Max Latency (ms)" as "max_latency_ms".
[[nodiscard]] QString keyOf(const QString& text);

} // namespace benchscope::reading
