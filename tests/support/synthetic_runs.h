#pragma once

#include "core/data/run.h"

#include <random>

namespace benchscope::test {

/// Adds a run with the next id.
inline Run& addRun(Runs& runs, Params params, double tps) {
    return runs.emplace_back(Run{.id = std::ssize(runs) + 1, .params = std::move(params), .tps = tps});
}

/// Seeded factors around 1, with a given relative standard deviation.
class Noise {
public:
    Noise(double deviation, unsigned seed) : m_engine(seed), m_logs(0, deviation) {}
    double operator()() { return std::exp(m_logs(m_engine)); }

private:
    std::mt19937 m_engine;
    std::normal_distribution<double> m_logs;
};

/// Stretches of (seconds, tps), one after another, from the Unix time 1000.
inline Timeline timelineOf(const std::vector<std::pair<std::size_t, double>>& stretches) {
    Timeline timeline{.startEpoch = 1000};
    for (const auto& [seconds, tps] : stretches) {
        timeline.tps.insert(timeline.tps.end(), seconds, tps);
    }
    return timeline;
}

/// An A/B sweep in ABBA order, in which "patched" has `gain` times the tps of "master" and the machine drifts.
inline Runs interleavedSweep(const std::vector<double>& clients, int pairs, double gain, Noise& noise,
                             double driftPerRun = 0) {
    Runs runs;
    double level = 1000;
    for (const double count : clients) {
        for (int pair = 0; pair < pairs; ++pair) {
            for (const bool patched : {pair % 2 == 1, pair % 2 == 0}) {
                level *= 1 + driftPerRun;
                addRun(runs, {{param::variant, QString(patched ? "patched" : "master")}, {param::clients, count}},
                       level * std::sqrt(count) * (patched ? gain : 1) * noise())
                    .pair = QString("%1/%2").arg(count).arg(pair);
            }
        }
    }
    return runs;
}

} // namespace benchscope::test
