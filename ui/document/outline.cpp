#include "ui/document/outline.h"

#include "core/charts/sources.h"
#include "core/data/grouping.h"
#include "core/data/text.h"
#include "core/design/design.h"

namespace benchscope {
namespace {

/// What tells each run from the others: the parameters that they do not share, and a number if it is a repeat.
QStringList shortNames(const std::vector<const Run*>& runs) {
    Params common = runs.front()->params;
    std::map<Params, int> repeats;
    for (const Run* run : runs) {
        std::erase_if(common,
                      [&](const auto& entry) { return textParam(run->params, entry.first) != toText(entry.second); });
        ++repeats[run->params];
    }

    QStringList names;
    std::map<Params, int> seen;
    for (const Run* run : runs) {
        Params own = run->params;
        std::erase_if(
            own, [&](const auto& entry) { return common.contains(entry.first) || !leaderOf(entry.first).isEmpty(); });
        const QString name = run->name.isEmpty() && !own.empty() ? describe(own) : displayName(*run);
        const int repeat = ++seen[run->params];
        names << (run->name.isEmpty() && repeats[run->params] > 1 ? fill(Tr::tr("%1, run %2"), name, repeat) : name);
    }
    return names;
}

void addRuns(OutlineEntry& group, const std::vector<const Run*>& runs) {
    for (std::size_t index = 0; const QString& name : shortNames(runs)) {
        const Run* run = runs[index++];
        const QStringList details{displayName(*run), run->note, run->failure.value_or("")};
        group.children.push_back({name, details.join(u'\n').trimmed(), run});
    }
}

} // namespace

Outline outlineOf(const Runs& runs) {
    const auto variantOf = [](const Run* run) { return textParam(run->params, param::variant).value_or(""); };

    Outline outline;
    for (const RunRefs& experiment : byExperiment(refsOf(runs))) {
        const QString name = experimentTitle(experiment);
        const QString title =
            legendLabel({.origin = experiment.front()->origin, .label = name.isEmpty() ? Tr::tr("imported") : name});
        OutlineEntry& top = outline.emplace_back(OutlineEntry{title, title});

        const std::vector<RunRefs> variants = groupedBy(experiment, variantOf);
        for (const RunRefs& ofVariant : variants) {
            const QString variant = variantOf(ofVariant.front());
            const bool ownGroup = variants.size() > 1 && !variant.isEmpty();
            addRuns(ownGroup ? top.children.emplace_back(OutlineEntry{variant, variant}) : top, ofVariant);
        }
    }
    return outline;
}

} // namespace benchscope
