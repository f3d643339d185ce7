#include "core/models/commit_rates.h"

#include <boost/math/tools/roots.hpp>

#include <cmath>
#include <numeric>
#include <random>

namespace benchscope {
namespace {

constexpr double stepsPerInterval = 300;
/// The requests that Linux lets wait for a disk by default.
constexpr double queueRequests = 128;
/// With four clients, about so many commits share a write of the WAL.
constexpr double commitsPerWrite = 2;
/// The checkpointer sleeps this long whenever it is ahead, so the flushes of that time come as one.
constexpr double napS = 0.1;
constexpr double quietBusyShare = 0.1;

/// The load, the checkpointer and the WAL's disk, as flows that advance in steps of time.
class LoadSimulation {
public:
    struct Step {
        double tps = 0;
        double busyShare = 0;
    };

    LoadSimulation(const WritebackCase& setup, const WritebackConstants& constants, double stepS, double endS,
                   double dirtyChance)
        : m_setup(setup), m_constants(constants), m_stepS(stepS), m_endS(endS), m_dirtyChance(dirtyChance) {}

    [[nodiscard]] bool isOver() const { return nowS() >= m_endS; }
    [[nodiscard]] double dirtyChance() const { return m_dirtyChance; }
    [[nodiscard]] const std::vector<Step>& steps() const { return m_steps; }

    /// Goes on for that long, and then until the disk has caught up.
    void runFor(double seconds) {
        const double untilS = nowS() + seconds - m_stepS / 2;
        while (!isOver() && (nowS() < untilS || m_queuedS > 0)) {
            step(0);
        }
    }

    /// Goes on until the next checkpoint can begin.
    void runCheckpoint(const DiskWork& work) {
        const double startS = nowS();
        const double toClean = m_dirtyChance;
        const double sharePerStep = m_stepS / (m_constants.writeShare * m_constants.intervalS);
        const bool flushes = m_setup.flushAfter > 0;
        m_firstTouchChance = 1;

        for (double left = 1; left > 0 && !isOver();) {
            const double share = std::min(left, sharePerStep);
            left -= share;
            m_dirtyChance -= share * toClean;
            if (flushes) {
                enqueue(share * work.writeS, share * work.requests);
            }
            step(flushes ? share * work.flushes : 0);
        }

        // What was not flushed waits in the page cache for the sync phase.
        if (!flushes) {
            enqueue(work.writeS, work.requests);
        }
        enqueue(work.syncS, 1);
        runFor(startS + m_constants.intervalS - nowS());
    }

private:
    [[nodiscard]] double nowS() const { return static_cast<double>(m_steps.size()) * m_stepS; }

    void enqueue(double workS, double requests) {
        if (!m_setup.walOnOwnDisk && workS > 0) {
            m_queuedS += workS;
            m_queuedRequests += requests;
        }
    }

    /// From the WAL to the data and back, in place of the first seek of a flush.
    [[nodiscard]] double detourS() const {
        const double firstSeekMs = m_setup.tablespaces > m_setup.disks ? m_constants.farSeekMs : m_constants.nearSeekMs;
        return std::max(2 * m_constants.walSeekMs - firstSeekMs, 0.0) / 1000;
    }

    void step(double flushes) {
        // The first change of a page after a checkpoint's start puts its whole image into the WAL.
        const double imageS = m_firstTouchChance * m_constants.transferMs / 1000;
        const double freeTps = 1 / (1 / m_constants.idleTps + imageS);

        Step step{.tps = freeTps};
        if (m_queuedS > 0) {
            const double servedS = std::min(m_queuedS, m_stepS);
            const double detoursS = std::min(flushes, m_stepS / napS) * detourS();
            step.busyShare = std::min((servedS + detoursS) / m_stepS, 1.0);

            // A commit never waits for more than one full queue.
            const double fullQueueS = queueRequests * m_queuedS / m_queuedRequests;
            const double leastTps = std::min(commitsPerWrite / fullQueueS, freeTps);
            step.tps = std::max(freeTps * (1 - step.busyShare), leastTps);

            m_queuedRequests *= 1 - servedS / m_queuedS;
            m_queuedS -= servedS;
        }

        // Each transaction changes one page, picked uniformly.
        const double missChance = std::exp(-step.tps * m_stepS / m_constants.dataPages);
        m_firstTouchChance *= missChance;
        m_dirtyChance = 1 - (1 - m_dirtyChance) * missChance;
        m_steps.push_back(step);
    }

    const WritebackCase& m_setup;
    const WritebackConstants& m_constants;
    double m_stepS;
    double m_endS;
    double m_dirtyChance;
    double m_firstTouchChance = 1;
    double m_queuedS = 0;
    double m_queuedRequests = 0;
    std::vector<Step> m_steps;
};

std::size_t stepsPerSecond(const WritebackConstants& constants) {
    return static_cast<std::size_t>(std::ceil(stepsPerInterval / constants.intervalS));
}

LoadSimulation simulationBySeconds(const WritebackCase& setup, const WritebackConstants& constants, double endS,
                                   double dirtyChance) {
    return {setup, constants, 1 / static_cast<double>(stepsPerSecond(constants)), endS, dirtyChance};
}

/// The whole seconds from `fromS` on. Those with a busy disk get the noise.
std::vector<double> ratesBySecond(const LoadSimulation& load, const WritebackConstants& constants, double fromS,
                                  quint64 seed) {
    const std::size_t count = stepsPerSecond(constants);
    const std::span steps(load.steps());
    std::mt19937_64 random(seed);
    std::normal_distribution<double> normal;

    std::vector<double> tps;
    for (auto first = static_cast<std::size_t>(fromS) * count; first + count <= steps.size(); first += count) {
        LoadSimulation::Step mean;
        for (const LoadSimulation::Step& step : steps.subspan(first, count)) {
            mean.tps += step.tps / static_cast<double>(count);
            mean.busyShare += step.busyShare / static_cast<double>(count);
        }

        // Drawn for every second, so that a small change of the constants changes the result only a little.
        const double factor = std::exp(constants.noise * (normal(random) - constants.noise / 2));
        tps.push_back(mean.tps * (mean.busyShare > quietBusyShare ? factor : 1));
    }
    return tps;
}

double steadyDirtyChance(const WritebackCase& setup, const WritebackConstants& constants) {
    constexpr double longestCycle = 10;
    const auto growth = [&](double chance) {
        const double intervalS = constants.intervalS;
        LoadSimulation load(setup, constants, intervalS / stepsPerInterval, longestCycle * intervalS, chance);
        load.runCheckpoint(expectedWork(setup, constants, chance));
        return std::min(load.dirtyChance(), 1.0) - chance;
    };

    // Plain iteration oscillates: a checkpoint that stalls the load leaves few pages for the next.
    return boost::math::tools::bisect(growth, 0.0, 1.0, boost::math::tools::eps_tolerance<double>(20)).first;
}

} // namespace

double CommitRates::meanTps() const {
    return std::accumulate(tps.begin(), tps.end(), 0.0) / static_cast<double>(tps.size());
}

CommitRates ratesFromStart(const WritebackCase& setup, const WritebackConstants& constants, RunSpan span,
                           quint64 seed) {
    LoadSimulation load = simulationBySeconds(setup, constants, span.toS, 0);
    load.runFor(constants.intervalS);
    const double firstChance = load.dirtyChance();

    while (!load.isOver()) {
        load.runCheckpoint(expectedWork(setup, constants, load.dirtyChance()));
    }
    return {ratesBySecond(load, constants, span.fromS, seed), firstChance};
}

CommitRates steadyRates(const WritebackCase& setup, const WritebackConstants& constants, quint64 seed,
                        std::optional<DiskWork> work) {
    constexpr double simulatedS = 6000;
    constexpr double mostCheckpoints = 20;
    const double chance = steadyDirtyChance(setup, constants);
    const double checkpoints = std::clamp(std::floor(simulatedS / constants.intervalS), 1.0, mostCheckpoints);

    LoadSimulation load = simulationBySeconds(setup, constants, checkpoints * constants.intervalS, chance);
    while (!load.isOver()) {
        load.runCheckpoint(work.value_or(expectedWork(setup, constants, chance)));
    }
    return {ratesBySecond(load, constants, 0, seed), chance};
}

} // namespace benchscope
