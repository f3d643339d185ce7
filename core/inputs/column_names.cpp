#include "core/inputs/column_names.h"

#include "core/data/metrics.h"
#include "core/import/table/heading.h"

namespace benchscope {
namespace {

/// The most literal first.
QStringList readingsOf(const QString& typed) {
    const reading::Heading heading = reading::readHeading(typed);
    return {typed, reading::keyOf(typed), heading.qualifier.isEmpty() ? heading.key : typed};
}

} // namespace

QString adoptParam(Runs& runs, const QString& typed) {
    for (const QString& key : readingsOf(typed)) {
        if (std::ranges::any_of(runs, [&](const Run& run) { return run.params.contains(key); })) {
            return key;
        }
        if (std::ranges::any_of(runs, [&](const Run& run) { return run.metrics.contains(key); })) {
            for (Run& run : runs) {
                if (const auto figure = run.metrics.extract(key)) {
                    run.params[key] = figure.mapped();
                }
            }
            return key;
        }
    }
    return typed;
}

QString metricCalled(std::span<const Run> runs, const QString& typed) {
    for (const QString& metric : readingsOf(typed)) {
        if (std::ranges::any_of(runs, [&](const Run& run) { return metricValue(run, metric).has_value(); })) {
            return metric;
        }
    }
    return typed;
}

} // namespace benchscope
