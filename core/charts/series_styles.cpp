#include "core/charts/series_styles.h"

#include "core/charts/chart_spec.h"

#include <set>

namespace benchscope {
namespace {

QString experimentNameOf(const Run& run) {
    return run.provenance.credit + textParam(run.params, param::experiment).value_or("");
}

const Factor* hueFactor(const Design& design) {
    const auto found = std::ranges::find_if(design.factors, [&](const Factor& factor) {
        return design.compared.isEmpty() ? factor.key != design.x && !isSwept(factor.key)
                                         : factor.key == design.compared.first();
    });
    return found == design.factors.end() ? nullptr : &*found;
}

/// Hands out colours that differ, for as long as the palette has any left.
class FreeColours {
public:
    explicit FreeColours(std::set<int> taken = {}) : m_taken(std::move(taken)) {}

    int take(int wanted) {
        if (m_taken.size() == paletteSize) {
            m_taken.clear();
        }
        while (!m_taken.insert(wanted).second) {
            wanted = (wanted + 1) % paletteSize;
        }
        return wanted;
    }

private:
    std::set<int> m_taken;
};

/// Side by side, one blue must not stand for both a build and a number of tablespaces.
std::set<int> coloursOfOtherKeys(const std::map<std::pair<QString, QString>, int>& colours, const QString& key) {
    std::set<int> taken;
    for (const auto& [level, colour] : colours) {
        if (level.first != key) {
            taken.insert(colour);
        }
    }
    return taken;
}

} // namespace

SeriesStyles::SeriesStyles(std::span<const Run> runs) {
    for (const Design& design : designsOf(runs)) {
        const Factor* factor = hueFactor(design);
        if (factor == nullptr) {
            continue;
        }
        m_keys.try_emplace(experimentNameOf(*design.runs.front()), factor->key);

        QStringList levels = factor->levels;
        if (const auto baseline = knownBaseline(design.runs, *factor); baseline && levels.removeOne(*baseline)) {
            levels.prepend(*baseline);
        }
        // A level keeps the colour that an earlier experiment gave it.
        std::stable_partition(levels.begin(), levels.end(),
                              [&](const QString& level) { return m_colours.contains({factor->key, level}); });
        FreeColours colours(coloursOfOtherKeys(m_colours, factor->key));
        for (const QString& level : levels) {
            const auto [entry, isNew] = m_colours.try_emplace({factor->key, level}, 0);
            const int colour = colours.take(entry->second);
            if (isNew) {
                entry->second = colour;
            }
        }
    }
}

std::optional<int> SeriesStyles::colourOf(const Run& run) const {
    const auto key = m_keys.find(experimentNameOf(run));
    if (key == m_keys.end()) {
        return {};
    }
    const auto colour = m_colours.find({key->second, textParam(run.params, key->second).value_or("")});
    return colour == m_colours.end() ? std::nullopt : std::optional(colour->second);
}

QString SeriesStyles::hueKey(std::span<const Series> series) const {
    std::set<QString> keys;
    for (const Series& one : series) {
        const auto known = m_keys.find(experimentNameOf(*one.runs.front()));
        if (known != m_keys.end() && one.params.contains(known->second)) {
            keys.insert(known->second);
        }
    }
    if (keys.size() == 1) {
        return *keys.begin();
    }

    const QStringList telling = tellingKeys(paramsOf(series), {param::variant});
    return telling.value(0, param::variant);
}

std::vector<SeriesStyle> SeriesStyles::of(std::span<const Series> series, QString key) const {
    if (key.isEmpty()) {
        key = hueKey(series);
    }
    const auto levelOf = [&](const Series& one) { return textParam(one.params, key).value_or(""); };

    // The study's own levels choose first, so that a model or a published figure beside them takes no colour away.
    std::vector<const Series*> choosers;
    std::ranges::transform(series, std::back_inserter(choosers), [](const Series& one) { return &one; });
    std::ranges::stable_sort(choosers, {}, [&](const Series* one) {
        return std::pair(!m_colours.contains({key, levelOf(*one)}), one->origin);
    });

    std::map<QString, int> colourOf;
    FreeColours colours;
    for (const Series* one : choosers) {
        const auto known = m_colours.find({key, levelOf(*one)});
        if (!colourOf.contains(levelOf(*one))) {
            colourOf[levelOf(*one)] = colours.take(known == m_colours.end() ? 0 : known->second);
        }
    }

    std::vector<SeriesStyle> styles;
    std::map<int, int> markersTaken;
    for (const Series& one : series) {
        const int colour = colourOf.at(levelOf(one));
        styles.push_back({colour, markersTaken[colour]++});
    }
    return styles;
}

std::vector<Params> paramsOf(std::span<const Series> series) {
    std::vector<Params> all;
    std::ranges::transform(series, std::back_inserter(all), &Series::params);
    return all;
}

} // namespace benchscope
