#pragma once

#include "core/data/result.h"
#include "core/data/run.h"

#include <QHash>

namespace benchscope {

/// A parameter with the values that it takes, in their own order.
struct Factor {
    enum class Kind {
        Number,
        /// Sizes or times as PostgreSQL spells them: "16MB", "5min".
        Quantity,
        /// 3.9 comes before 3.10.
        Version,
        /// They stay in the order in which they came.
        Word
    };

    QString key;
    Kind kind = Kind::Word;
    QStringList levels;
    /// Where each level lies on an axis: at its number, bytes or seconds, or else at its rank, from 0.
    QHash<QString, double> positions;

    /// Whether the distances between the levels mean something.
    [[nodiscard]] bool hasMagnitude() const;
    /// Without the levels that have no magnitude, such as "auto" among numbers.
    [[nodiscard]] Factor magnitudesOnly() const;
    /// A run that lacks the parameter lies at its stand-in, if it has one.
    [[nodiscard]] std::optional<double> positionOf(const Params& params) const;
    [[nodiscard]] QString levelAt(double position) const;
};

/// Of the runs that are not excluded.
[[nodiscard]] Factor factorOf(const RunRefs& runs, const QString& key);

/// The parameters of the runs that are not excluded, in reading order.
[[nodiscard]] QStringList paramKeys(const RunRefs& runs);

/// Those that take more than one value, the variant first.
[[nodiscard]] QStringList varyingParams(const RunRefs& runs);

/// The values that all of the runs have, excluded ones too.
[[nodiscard]] Params sharedParams(const RunRefs& runs);

/// The value that sounds like the old state, such as "master" or "unpatched".
[[nodiscard]] std::optional<QString> namedBaseline(const QStringList& levels);

/// An error that names the parameters which the runs do have.
[[nodiscard]] tl::unexpected<Error> noSuchParam(const RunRefs& runs, const QString& key);

/// The same for a metric.
[[nodiscard]] tl::unexpected<Error> noSuchMetric(const RunRefs& runs, const QString& metric);

/// Fails, naming what there is, unless a usable run has the parameter and one has the metric.
[[nodiscard]] Result<void> checkChoice(const RunRefs& runs, const QString& key, const QString& metric);

/// For a message: the first few, or "none".
[[nodiscard]] QString fewNames(const QStringList& names);

} // namespace benchscope
