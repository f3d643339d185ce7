#pragma once

#include "core/bench/plan/dataset.h"
#include "core/data/secrets.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace benchscope::bench {

class Cluster;

/// Where one build's runs take place. It leaves nothing behind when it goes.
class Server {
public:
    virtual ~Server() = default;

    /// Brings up a server for the dataset, or finds it again after a failure. If this fails, no further run can be
    /// made.
    [[nodiscard]] virtual Result<void> ensureAvailable(const Dataset& dataset) = 0;
    /// Makes fresh data. Sessions to the address have the settings.
    [[nodiscard]] virtual Result<Address> beginRun(const Dataset& dataset, const TextMap& settings) = 0;
    /// Drops the run's data and, after its last use, the dataset.
    virtual void endRun(const Dataset& dataset, bool lastUse) = 0;

    /// The settings that a run is meant to have, given those of its point.
    [[nodiscard]] virtual TextMap intendedSettings(const TextMap& ofPoint) const = 0;
    /// How the server is reached, which must not be stored.
    [[nodiscard]] virtual PrivateNames privateNames() const = 0;
    /// Null for an existing server.
    [[nodiscard]] virtual Cluster* cluster() = 0;
};

using NoticeHandler = std::function<void(const QString&)>;

/// A throw-away cluster of the build, or the plan's existing server.
[[nodiscard]] std::unique_ptr<Server> makeServer(const Plan& plan, std::size_t build, const std::stop_token& stop,
                                                 const NoticeHandler& onNotice);

/// Connects, and says in sentences what the server is and what this user may do there. It changes nothing.
[[nodiscard]] Result<QString> testConnection(const QString& dsn);

} // namespace benchscope::bench
