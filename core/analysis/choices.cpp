#include "core/analysis/choices.h"

#include "core/data/metrics.h"
#include "core/data/text.h"

namespace benchscope {
namespace {

QStringList paramKeys(std::span<const Run> runs) {
    Params all;
    for (const Run& run : runs) {
        if (!run.excluded) {
            all.insert(run.params.begin(), run.params.end());
        }
    }
    return orderedKeys(all);
}

QString listOrNone(const QStringList& names) {
    return names.isEmpty() ? Tr::tr("none") : names.join(", ");
}

} // namespace

QStringList valuesOf(std::span<const Run> runs, const QString& key) {
    QStringList values;
    bool allNumbers = true;
    for (const Run& run : runs) {
        if (const auto value = textParam(run.params, key); value && isUsable(run)) {
            values << *value;
            allNumbers = allNumbers && numberParam(run.params, key);
        }
    }
    values.removeDuplicates();
    if (allNumbers) {
        std::stable_sort(values.begin(), values.end(),
                         [](const QString& left, const QString& right) { return left.toDouble() < right.toDouble(); });
    }
    return values;
}

QStringList varyingParams(std::span<const Run> runs) {
    QStringList keys = paramKeys(runs);
    keys.removeIf([&](const QString& key) { return valuesOf(runs, key).size() < 2; });
    if (keys.removeOne(param::variant)) {
        keys.prepend(param::variant);
    }
    return keys;
}

std::optional<QString> namedBaseline(const QStringList& values) {
    static const QStringList oldStates{"baseline", "base", "unpatched", "control", "before",  "old",
                                       "master",   "main", "head",      "stock",   "vanilla", "unpartitioned"};
    for (const QString& name : oldStates) {
        for (const QString& value : values) {
            if (value.compare(name, Qt::CaseInsensitive) == 0) {
                return value;
            }
        }
    }
    return std::nullopt;
}

QString defaultBaseline(const QStringList& values) {
    return namedBaseline(values).value_or(values.first());
}

Result<void> checkChoice(std::span<const Run> runs, const QString& key, const QString& metric) {
    if (std::ranges::none_of(runs, isUsable)) {
        return badInput(Tr::tr("there is no run that has a result and is not excluded"));
    }
    if (const QStringList keys = paramKeys(runs); !keys.contains(key)) {
        return badInput(fill(Tr::tr("no run has the parameter \"%1\"; the parameters are: %2"), key, listOrNone(keys)));
    }
    if (std::ranges::none_of(runs, [&](const Run& run) { return isUsable(run) && metricValue(run, metric); })) {
        return badInput(fill(Tr::tr("no run has the metric \"%1\"; the metrics are: %2"), metric,
                             listOrNone(availableMetrics(runs))));
    }
    return {};
}

} // namespace benchscope
