#include "core/charts/series_styles.h"

#include "core/data/collections.h"

#include <set>

namespace benchscope {
namespace {

/// The run's parameters without those that are usually swept along an axis.
Params identityOf(const Run& run) {
    Params identity = run.params;
    if (identity.erase(param::partitions) > 0) {
        identity[param::partitions] = QString();
    }
    for (const QString& key : {param::clients, param::threads, param::scale}) {
        identity.erase(key);
    }
    return identity;
}

} // namespace

SeriesStyles::SeriesStyles(std::span<const Run> runs) {
    // Each experiment starts again at the first colour, so its first build looks the same in all of them.
    const Collections collections(runs);
    std::map<QString, int> taken;
    for (const Run& run : runs) {
        if (const Params identity = identityOf(run); !m_places.contains(identity)) {
            m_places[identity] = taken[collections.of(run)]++;
        }
    }
}

std::vector<int> SeriesStyles::of(std::span<const Series> series) const {
    std::vector<int> places;
    std::set<int> used;
    for (const Series& one : series) {
        const auto known = m_places.find(identityOf(*one.runs.front()));
        int place = known == m_places.end() ? 0 : known->second;
        while (!used.insert(place).second) {
            ++place;
        }
        places.push_back(place);
    }
    return places;
}

} // namespace benchscope
