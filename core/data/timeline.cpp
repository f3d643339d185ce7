#include "core/data/timeline.h"

#include <algorithm>

namespace benchscope {

std::size_t Timeline::steadyBegin() const {
    return std::min(tps.size(), std::max<std::size_t>(warmupIntervals, partialFirst ? 1 : 0));
}

std::size_t Timeline::steadyEnd() const {
    return std::max(steadyBegin(), partialLast && !tps.empty() ? tps.size() - 1 : tps.size());
}

std::vector<double> Timeline::steadyTps() const {
    std::vector<double> rates;
    for (std::size_t interval = steadyBegin(), end = steadyEnd(); interval < end; ++interval) {
        if (tps[interval]) {
            rates.push_back(*tps[interval]);
        }
    }
    return rates;
}

double Timeline::secondsAt(std::size_t interval) const {
    return offsetS + static_cast<double>(interval) * intervalS;
}

} // namespace benchscope
