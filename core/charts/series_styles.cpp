#include "core/charts/series_styles.h"

#include "core/design/design.h"

#include <set>

namespace benchscope {
namespace {

/// A plain table is another series than the one that it stands beside.
Params identityOf(const Run& run) {
    Params identity = setupOf(run);
    for (const QString& key : std::views::keys(run.params)) {
        if (!standInFor(key).isEmpty()) {
            identity.try_emplace(key);
        }
    }
    return identity;
}

} // namespace

SeriesStyles::SeriesStyles(std::span<const Run> runs) {
    // Each experiment starts again at the first colour, so its first build looks the same in all of them.
    for (const RunRefs& experiment : byExperiment(refsOf(runs))) {
        int taken = 0;
        for (const Run* run : experiment) {
            if (m_places.try_emplace(identityOf(*run), taken).second) {
                ++taken;
            }
        }
    }
}

std::vector<int> SeriesStyles::of(std::span<const Series> series) const {
    std::vector<int> places(series.size());
    std::set<int> used;
    // The study's own series choose first, so that a model or a published figure beside them takes no colour away.
    for (const bool own : {true, false}) {
        for (std::size_t index = 0; index < series.size(); ++index) {
            const auto known = m_places.find(identityOf(*series[index].runs.front()));
            if (own == (known != m_places.end())) {
                int place = own ? known->second : 0;
                while (!used.insert(place).second) {
                    ++place;
                }
                places[index] = place;
            }
        }
    }
    return places;
}

} // namespace benchscope
