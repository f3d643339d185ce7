#include "core/design/imported_experiments.h"

#include "core/data/grouping.h"
#include "core/data/keys.h"
#include "core/design/design.h"

#include <numeric>

namespace benchscope {
namespace {

bool isPasted(const QString& source) {
    return source.isEmpty() || source == no_file::standardInput || source == no_file::pastedText;
}

/// The variants of an experiment may come one at a time, so they say nothing about where a run belongs.
QStringList shapeOf(const Run* run) {
    QStringList keys = orderedKeys(run->params);
    keys.removeOne(param::variant);
    return keys;
}

QStringList filesOf(const RunRefs& runs) {
    QStringList files;
    for (const Run* run : runs) {
        files << run->provenance.sources.value(0);
    }
    files.removeDuplicates();
    files.removeIf(isPasted);
    return files;
}

/// A stand-in counts as the parameter that it stands in for. An empty name means that nothing is swept.
QStringList sweptIn(const RunRefs& runs) {
    QStringList keys = varyingParams(runs);
    keys.removeOne(param::variant);
    for (const KnownParam& known : knownParams()) {
        std::ranges::replace(keys, known.standIn, known.key);
    }
    keys.removeDuplicates();
    return keys.isEmpty() ? QStringList{QString()} : keys;
}

/// Joins the groups that have a mark in common, also by way of others.
std::vector<RunRefs> joinedBy(const std::vector<RunRefs>& groups, QStringList (*marksOf)(const RunRefs&)) {
    std::vector<std::size_t> parents(groups.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](std::size_t group) {
        while (parents[group] != group) {
            parents[group] = parents[parents[group]];
            group = parents[group];
        }
        return group;
    };

    std::map<QString, std::size_t> firstWithMark;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const QString& mark : marksOf(groups[group])) {
            const std::size_t earlier = rootOf(firstWithMark.try_emplace(mark, group).first->second);
            parents[rootOf(group)] = earlier;
        }
    }

    std::vector<RunRefs> joined;
    for (const auto& members : groupedBy(std::views::iota(std::size_t{0}, groups.size()), rootOf)) {
        RunRefs& runs = joined.emplace_back();
        for (const std::size_t group : members) {
            runs.insert(runs.end(), groups[group].begin(), groups[group].end());
        }
    }
    return joined;
}

} // namespace

std::vector<RunRefs> importedExperiments(const RunRefs& runs) {
    const std::vector<RunRefs> ofOneShape = groupedBy(runs, shapeOf);
    const std::vector<RunRefs> experiments = joinedBy(joinedBy(ofOneShape, filesOf), sweptIn);

    // Beside a single sweep, the other runs are taken for its baselines.
    const auto sweeps = [](const RunRefs& members) { return !sweptIn(members).front().isEmpty(); };
    return std::ranges::count_if(experiments, sweeps) > 1 ? experiments : std::vector<RunRefs>{runs};
}

QString importedExperimentName(const RunRefs& runs) {
    const QString title = runs.front()->provenance.credit.isEmpty() ? experimentTitle(runs) : QString();
    if (!isPasted(title)) {
        return title;
    }

    QStringList swept = varyingParams(runs);
    swept.removeOne(param::variant);
    return ("imported " + swept.value(0)).trimmed();
}

} // namespace benchscope
