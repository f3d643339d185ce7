#include "core/analysis/statistics.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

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

Interval Estimate::interval95() const {
    const double half = quantile(boost::math::students_t(degreesOfFreedom), 0.975) * standardError;
    return {value - half, value + half};
}

double Estimate::pValue() const {
    if (standardError == 0) {
        return value == 0 ? 1 : 0;
    }
    return 2 * cdf(boost::math::students_t(degreesOfFreedom), -std::abs(value) / standardError);
}

double normalQuantile(double probability) {
    return quantile(boost::math::normal(), probability);
}

} // namespace benchscope
