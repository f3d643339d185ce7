#include "core/design/design.h"

#include "core/data/grouping.h"
#include "core/data/metrics.h"
#include "core/data/text.h"

#include <numeric>
#include <set>

namespace benchscope {
namespace {

bool hasEightDigits(std::optional<double> figure) {
    // Neither leading zeros count, nor what a change of units leaves in the last bits.
    return figure && significant(*figure, 7) != significant(*figure, 15);
}

/// Two runs never agree in eight digits by chance. A table that is read beside the study that it came from would pass
/// for repeats with no noise.
std::size_t removeCopies(RunRefs& repeats) {
    std::set<std::tuple<std::optional<double>, std::optional<double>, QString>> seen;
    return std::erase_if(repeats, [&](const Run* run) {
        const bool isNew = seen.emplace(run->tps, run->latencyAvgMs, run->pair).second;
        return !isNew && (hasEightDigits(run->tps) || hasEightDigits(run->latencyAvgMs));
    });
}

/// The parameters that differ between runs which were made as neighbours.
std::set<QString> interleavedKeys(const RunRefs& runs) {
    std::set<QString> keys;
    std::map<QString, const Params*> firstOfPair;
    for (const Run* run : runs) {
        if (run->pair.isEmpty()) {
            continue;
        }
        const Params& first = *firstOfPair.try_emplace(run->pair, &run->params).first->second;
        for (const auto& [key, value] : run->params) {
            if (first.contains(key) && first.at(key) != value) {
                keys.insert(key);
            }
        }
    }
    return keys;
}

/// Whether each level of one goes with just one level of the other, so that both make the same comparison.
bool changeTogether(const Design& design, const QString& one, const QString& other) {
    using Level = std::optional<QString>;
    std::set<Level> ofOne;
    std::set<Level> ofOther;
    std::set<std::pair<Level, Level>> ofBoth;
    for (const DesignPoint& point : design.points) {
        const Level first = textParam(point.params, one);
        const Level second = textParam(point.params, other);
        ofOne.insert(first);
        ofOther.insert(second);
        ofBoth.emplace(first, second);
    }
    return ofBoth.size() == ofOne.size() && ofBoth.size() == ofOther.size();
}

/// The size or load with the most levels; failing that, a parameter of the user's own that has a few magnitudes.
QString defaultX(const Design& design) {
    constexpr qsizetype fewestOwnLevels = 3;
    std::pair<bool, qsizetype> best{false, fewestOwnLevels - 1};
    QString x;
    for (const Factor& factor : design.factors) {
        const bool isCompared = factor.key == design.declared.by || isOfKind(factor.key, KnownParam::Kind::Compared);
        const std::pair merit{isSwept(factor.key), factor.levels.size()};
        if (!isCompared && factor.hasMagnitude() && merit > best) {
            best = merit;
            x = factor.key;
        }
    }
    return x;
}

/// What is there to be compared, and whatever was interleaved; failing those, each factor of a few levels that is no
/// axis.
QStringList defaultCompared(const Design& design) {
    constexpr qsizetype mostLevels = 12;
    const std::set<QString> interleaved = interleavedKeys(design.runs);
    QStringList meant;
    QStringList others;
    for (const Factor& factor : design.factors) {
        if (factor.key == design.declared.x) {
            continue;
        }
        if (isOfKind(factor.key, KnownParam::Kind::Compared) || interleaved.contains(factor.key)) {
            meant << factor.key;
        } else if (!isSwept(factor.key) && factor.levels.size() <= mostLevels &&
                   (design.x.isEmpty() || !changeTogether(design, factor.key, design.x))) {
            others << factor.key;
        }
    }

    QStringList compared;
    for (const QString& key : meant.isEmpty() ? others : meant) {
        const auto isSameComparison = [&](const QString& earlier) { return changeTogether(design, earlier, key); };
        if (std::ranges::none_of(compared, isSameComparison)) {
            compared << key;
        }
    }
    return compared;
}

} // namespace

std::optional<double> DesignPoint::mean(const QString& metric) const {
    const std::vector<double> values = metricValues(repeats, metric);
    return values.empty() ? std::nullopt : std::optional(pointMean(values));
}

RunRefs DesignPoint::allRuns() const {
    RunRefs runs = repeats;
    runs.insert(runs.end(), failed.begin(), failed.end());
    return runs;
}

std::vector<DesignPoint> designPoints(const RunRefs& runs) {
    RunRefs included = runs;
    std::erase_if(included, [](const Run* run) { return run->excluded || run->profiled; });
    const auto identityOf = [](const Run* run) { return std::tie(run->origin, run->params); };

    std::vector<DesignPoint> points;
    for (const RunRefs& alike : groupedBy(included, identityOf)) {
        DesignPoint& point = points.emplace_back(DesignPoint{alike.front()->params, alike.front()->origin});
        for (const Run* run : alike) {
            RunRefs& list = run->failure ? point.failed : point.repeats;
            list.push_back(run);
        }
        point.copies = removeCopies(point.repeats);
    }
    return points;
}

Runs withProfiledAsRepeats(std::span<const Run> runs) {
    Runs copies;
    for (const Run& run : runs) {
        if (!run.profiled) {
            copies.push_back(run);
        } else if (run.profile && !run.excluded) {
            copies.push_back({.id = run.id,
                              .origin = run.origin,
                              .params = run.params,
                              .derivedKeys = run.derivedKeys,
                              .roles = run.roles,
                              .profile = run.profile,
                              .job = run.job,
                              .pair = run.pair,
                              .provenance = run.provenance,
                              .detail = run.detail,
                              .readDetail = run.readDetail});
        }
    }
    return copies;
}

double pointMean(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const auto [lowest, highest] = std::ranges::minmax(values);
    if (lowest == highest) {
        return lowest;
    }
    if (lowest <= 0) {
        return std::reduce(values.begin(), values.end()) / count;
    }

    double logSum = 0;
    for (const double value : values) {
        logSum += std::log(value);
    }
    return std::exp(logSum / count);
}

std::vector<RunRefs> byExperiment(const RunRefs& runs) {
    return groupedBy(runs, [](const Run* run) {
        return std::tuple(run->origin, run->provenance.credit, textParam(run->params, param::experiment));
    });
}

QString experimentTitle(const RunRefs& runs) {
    const Run& first = *runs.front();
    if (!first.provenance.credit.isEmpty()) {
        return first.provenance.credit;
    }
    if (const auto experiment = textParam(first.params, param::experiment)) {
        return *experiment;
    }

    std::set<QString> files;
    std::set<QString> folders;
    for (const Run* run : runs) {
        const QString file = run->provenance.sources.value(0);
        files.insert(file);
        folders.insert(file.section(u'/', 0, -2));
    }
    if (files.size() == 1 && runs.size() > 1) {
        return files.begin()->section(u'/', -1);
    }
    return folders.size() == 1 && *folders.begin() != "." ? folders.begin()->section(u'/', -1) : QString();
}

Design designOf(const RunRefs& all) {
    Design design{.experiment = textParam(all.front()->params, param::experiment).value_or(""),
                  .points = designPoints(all),
                  .declared = declaredRoles(all)};
    for (const Run* run : all) {
        RunRefs& list = run->profiled ? design.profiled : design.runs;
        list.push_back(run);
    }

    const RunRefs& runs = design.runs;
    const QStringList varying = varyingParams(runs);
    for (const QString& key : varying) {
        design.factors.push_back(factorOf(runs, key));
    }

    // A role may name what this experiment holds fixed.
    design.x = varying.contains(design.declared.x) ? design.declared.x : defaultX(design);
    design.compared = varying.contains(design.declared.by) ? QStringList{design.declared.by} : defaultCompared(design);

    std::vector<Params> places;
    std::ranges::transform(design.points, std::back_inserter(places), &DesignPoint::params);
    design.keys = tellingKeys(places, design.compared + QStringList{design.x});
    return design;
}

std::vector<Design> designsOf(std::span<const Run> runs) {
    std::vector<Design> designs;
    std::ranges::transform(byExperiment(refsOf(runs)), std::back_inserter(designs), designOf);
    std::erase_if(designs, [](const Design& design) { return design.runs.empty(); });
    return designs;
}

QStringList tellingKeys(std::span<const Params> all, const QStringList& first) {
    Params present;
    for (const Params& params : all) {
        present.insert(params.begin(), params.end());
    }
    QStringList candidates = first + orderedKeys(present);
    candidates.removeDuplicates();

    QStringList telling;
    std::vector<std::size_t> groupOf(all.size());
    std::size_t groups = 1;
    for (const QString& key : candidates) {
        std::map<std::pair<std::size_t, std::optional<QString>>, std::size_t> finer;
        for (std::size_t index = 0; index < all.size(); ++index) {
            const std::pair place(groupOf[index], textParam(all[index], key));
            groupOf[index] = finer.try_emplace(place, finer.size()).first->second;
        }
        if (finer.size() > groups) {
            telling << key;
            groups = finer.size();
        }
    }
    return telling;
}

Roles declaredRoles(const RunRefs& runs) {
    Roles roles;
    for (const Run* run : runs) {
        roles.correct(run->roles);
    }
    return roles;
}

std::optional<QString> knownBaseline(const RunRefs& runs, const Factor& by) {
    const Roles declared = declaredRoles(runs);
    if ((declared.by.isEmpty() || declared.by == by.key) && by.levels.contains(declared.baseline)) {
        return declared.baseline;
    }
    return namedBaseline(by.levels);
}

Params setupOf(const Run& run) {
    Params setup = run.params;
    std::erase_if(setup, [](const auto& entry) { return isSwept(entry.first); });
    return setup;
}

} // namespace benchscope
