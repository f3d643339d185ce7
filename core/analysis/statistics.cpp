#include "core/analysis/statistics.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <cmath>
#include <numeric>

namespace benchscope {

Sample sampleOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {count, mean, count > 1 ? squares / (count - 1) : 0};
}

Interval Estimate::interval(double alpha) const {
    const double bound = isSequential ? sequentialBound(degreesOfFreedom + 1, alpha)
                                      : quantile(boost::math::students_t(degreesOfFreedom), 1 - alpha / 2);
    const double half = std::isinf(bound) ? bound : bound * standardError;
    return {value - half, value + half};
}

double Estimate::pValue() const {
    if (standardError == 0) {
        return value == 0 ? 1 : 0;
    }
    const double distance = std::abs(value) / standardError;
    if (!isSequential) {
        return 2 * cdf(boost::math::students_t(degreesOfFreedom), -distance);
    }

    // This is `sequentialBound`, solved for alpha.
    const double count = degreesOfFreedom + 1;
    const double width = 1 + 2 * count;
    const double squared = distance * distance;
    const double root = width * (degreesOfFreedom + squared) / (width * degreesOfFreedom + squared);
    return std::min(1.0, std::sqrt(width * std::pow(root, -count)));
}

double sequentialBound(double count, double alpha) {
    const double width = 1 + 2 * count;
    const double root = std::pow(width / (alpha * alpha), 1 / count);
    return root < width ? std::sqrt((count - 1) * (root - 1) * width / (width - root)) : HUGE_VAL;
}

double normalQuantile(double probability) {
    return quantile(boost::math::normal(), probability);
}

} // namespace benchscope
