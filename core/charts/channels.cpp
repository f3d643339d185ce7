#include "core/charts/channels.h"

#include "core/answers/questions.h"
#include "core/charts/sources.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

constexpr qsizetype mostMultiples = 4;
constexpr qsizetype mostChosenMultiples = 12;

/// In their own order. None unless every series has one.
QStringList levelsAmong(std::span<const Series> series, const QString& key) {
    RunRefs runs;
    for (const Series& one : series) {
        if (!one.params.contains(key)) {
            return {};
        }
        runs.push_back(one.runs.front());
    }
    return factorOf(runs, key).levels;
}

/// The first factor of a few levels. Experiments stay together, as they are drawn only to be set against each other.
QString multiplesKey(std::span<const Series> series, const QStringList& keys, qsizetype most) {
    const auto found = std::ranges::find_if(keys, [&](const QString& key) {
        const qsizetype count = levelsAmong(series, key).size();
        return key != param::experiment && count > 1 && count <= most;
    });
    return found == keys.end() ? QString() : *found;
}

} // namespace

bool isPlain(const Series& series) {
    return series.axis.key == param::partitions && isPlainTable(series.runs.front()->params);
}

void sortByLevels(std::vector<Series>& series, const QStringList& keys) {
    RunRefs runs;
    for (const Series& one : series) {
        runs.push_back(one.runs.front());
    }

    for (const QString& key : std::views::reverse(keys)) {
        Factor factor = factorOf(runs, key);
        if (const auto baseline = knownBaseline(runs, factor)) {
            factor.positions[*baseline] = -HUGE_VAL;
        }
        std::ranges::stable_sort(series, {}, [&](const Series& one) { return factor.positionOf(one.params); });
    }
}

Channels channelsOf(std::span<const Series> series, const ChartOptions& options, Multiples multiples) {
    std::vector<Series> lines;
    std::ranges::remove_copy_if(series, std::back_inserter(lines), isPlain);
    const bool greysPlain = !lines.empty();
    if (!greysPlain) {
        lines.assign(series.begin(), series.end());
    }

    const QString hue = options.colourBy.isEmpty() ? options.styles.hueKey(lines) : options.colourBy;
    QStringList rest = tellingKeys(paramsOf(lines), {hue});
    rest.removeAll(hue);
    QStringList splitting = options.panelsBy.isEmpty() ? rest : QStringList{options.panelsBy};
    splitting.removeAll(options.markersBy);
    const qsizetype most = options.panelsBy.isEmpty() ? mostMultiples : mostChosenMultiples;
    const QString split = multiples == Multiples::Allowed ? multiplesKey(lines, splitting, most) : QString();
    const QStringList levels = levelsAmong(lines, split);
    rest.removeAll(split);

    Channels channels;
    for (const QString& level : levels) {
        channels.multiples << sideText(split, level);
    }
    channels.multiples.resize(std::max<qsizetype>(levels.size(), 1));

    const std::vector<SeriesStyle> styles = options.styles.of(lines, hue);
    const bool saysOrigins = mixesOrigins(series);
    const QStringList marking = options.markersBy.isEmpty() ? rest : QStringList{options.markersBy};
    std::map<Params, int> markers;
    for (auto style = styles.begin(); const Series& one : series) {
        LineLook look;
        if (greysPlain && isPlain(one)) {
            look = {{greyColour}, series.size() - lines.size() > 1 ? Tr::tr("plain tables") : Tr::tr("plain table")};
        } else {
            const auto marker = markers.try_emplace(onlyKeys(one.params, marking), markers.size()).first;
            const QString name = describe(onlyKeys(one.params, rest + QStringList{hue}));
            const bool keepsLabel = split.isEmpty() && lines.size() == series.size();
            look = {{style->colour, marker->second}, keepsLabel ? one.label : name};
            ++style;
        }

        if (saysOrigins && one.origin != Origin::Measured) {
            look.name = legendLabel({.origin = one.origin, .label = look.name});
        }
        if (const qsizetype level = levels.indexOf(textParam(one.params, split).value_or("")); level >= 0) {
            look.multiple = static_cast<std::size_t>(level);
        }
        channels.looks.push_back(std::move(look));
    }
    return channels;
}

} // namespace benchscope
