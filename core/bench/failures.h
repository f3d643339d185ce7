#pragma once

#include "core/bench/plan/dataset.h"

namespace benchscope::bench {

[[nodiscard]] Error placedAt(Error error, const Place& place);

/// Gives an error of the set-up the place in the user's own file, if it has one there.
[[nodiscard]] Error placedInSetup(Error error, const Experiment& experiment, const Dataset& dataset);

/// Gives an error the place in one of `scripts` that pgbench's `output` blames, if it does.
[[nodiscard]] Error placedInScripts(Error error, const QString& output, std::span<const WorkloadScript> scripts,
                                    bool haveWarmupCopy);

/// Adds a cure to the server's words, for a table that an empty database lacks and for a variable that is not set.
[[nodiscard]] Error withCure(Error error, const Experiment& experiment, const Dataset& dataset);

/// Knows which set-ups of one server would fail as an earlier one did.
class FailedSetups {
public:
    /// It forgets an error that is not the set-up's own, as that of a server which was gone.
    void note(const Dataset& dataset, const Error& error);

    [[nodiscard]] std::optional<Error> errorOf(const Dataset& dataset) const;

private:
    struct Failure {
        QByteArray datasetKey;
        /// The statements on a line that cannot be parsed, and so fails at any point. Empty for other errors.
        QStringList unparsable;
        Error error;
    };
    std::vector<Failure> m_failures;
};

} // namespace benchscope::bench
