#include "core/charts/thinning.h"

#include <cmath>

namespace benchscope {

std::vector<std::size_t> thinnedPlaces(const Samples& samples, Range x, int columns) {
    const auto clamped = [&](double place) {
        return static_cast<std::size_t>(std::clamp(place, 0.0, static_cast<double>(samples.y.size())));
    };

    const std::size_t begin = clamped(std::floor((x.from - samples.firstX) / samples.stepX));
    const std::size_t end = clamped(std::ceil((x.to - samples.firstX) / samples.stepX) + 1);
    const double perColumn = std::max(1.0, (x.to - x.from) / samples.stepX / std::max(columns, 1));
    const double* y = samples.y.begin();
    std::vector<std::size_t> places;
    // The samples just outside the range get columns of their own, so that they cannot displace one inside it.
    for (std::size_t from = begin, column = 0; from < end; ++column) {
        const std::size_t next = begin + 1 + static_cast<std::size_t>(static_cast<double>(column) * perColumn);
        const std::size_t to = from + 1 == end ? end : std::clamp(next, from + 1, end - 1);

        std::size_t lowest = from;
        while (lowest + 1 < to && std::isnan(y[lowest])) {
            ++lowest;
        }
        std::size_t highest = lowest;
        double low = y[lowest];
        double high = low;
        for (std::size_t place = lowest + 1; place < to; ++place) {
            if (y[place] < low) {
                lowest = place;
                low = y[place];
            } else if (y[place] > high) {
                highest = place;
                high = y[place];
            }
        }

        places.push_back(std::min(lowest, highest));
        if (lowest != highest) {
            places.push_back(std::max(lowest, highest));
        }
        from = to;
    }
    return places;
}

} // namespace benchscope
