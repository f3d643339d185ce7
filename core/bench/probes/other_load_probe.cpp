#include "core/bench/probes/probe.h"
#include "core/bench/probes/sampler.h"
#include "core/data/keys.h"

#include <QCoreApplication>

#include <cmath>

namespace benchscope::bench {
namespace {

/// Measures what other programs take of the machine while the load runs.
class OtherLoadProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        // A server or a load that is reached over the network may still run here, and would count as another's.
        const Connection session = TRY(openOwnSession(trial));
        const auto postmaster = isLocal(session) ? parentOf(session.backendPid()) : std::nullopt;
        if (postmaster && trial.order.plan.experiment.loadHosts.isEmpty()) {
            m_own = {QCoreApplication::applicationPid(), *postmaster};
            m_first = read();
        }
        return {};
    }

    void atEnd(Trial& /*trial*/) override {
        if (m_first) {
            const Reading last = read();
            m_share = std::clamp((last.seconds - m_first->seconds) / (last.epoch - m_first->epoch), 0.0, 1.0);
        }
    }

    void after(Trial& trial) override {
        if (m_share) {
            trial.run.metrics[metric::otherCpuPercent] = std::round(*m_share * 100);
        }
    }

private:
    struct Reading {
        double epoch = 0;
        double seconds = 0;
    };

    [[nodiscard]] Reading read() const { return {epochNow(), othersBusySeconds(m_own)}; }

    std::vector<qint64> m_own;
    std::optional<Reading> m_first;
    std::optional<double> m_share;
};

} // namespace

std::unique_ptr<Probe> otherLoadProbe() {
    return std::make_unique<OtherLoadProbe>();
}

} // namespace benchscope::bench
