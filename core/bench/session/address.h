#pragma once

#include "core/bench/experiment/experiment.h"

#include <QProcessEnvironment>

namespace benchscope::bench {

/// How to connect, as libpq's keywords. It may hold a password, which only `conninfo` and the environment carry.
struct Address {
    TextMap keywords;
    /// A cluster of our own, which the user's libpq environment must not redirect.
    bool throwAway = false;
    /// It leads to a pooler such as PgBouncer, whose sessions take no settings and keep no prepared statements.
    bool isPooled = false;

    /// A connection string, a URI or a database name. Empty leaves everything to libpq's environment.
    [[nodiscard]] static Result<Address> fromDsn(const QString& dsn);
    [[nodiscard]] static Address ofCluster(const QString& socketFolder);

    [[nodiscard]] Address with(const QString& keyword, const QString& value) const;
    /// Adds to `options`, so that every session starts with these settings.
    [[nodiscard]] Address withSettings(const TextMap& settings) const;
    /// For our own sessions on a server of that version, which the timeouts under test must not cut short.
    [[nodiscard]] Address withoutTimeouts(int serverMajor) const;
    [[nodiscard]] QString value(const QString& keyword) const;

    /// For libpq in this process.
    [[nodiscard]] QString conninfo() const;
    /// pgbench's last argument. For an existing server it is a connection string, which outranks any service file.
    [[nodiscard]] QString pgbenchArgument() const;
    /// The same as it is stored: with nothing on where the server is, or who logs in.
    [[nodiscard]] QString recordedArgument() const;
    [[nodiscard]] QProcessEnvironment pgbenchEnvironment() const;
};

} // namespace benchscope::bench
