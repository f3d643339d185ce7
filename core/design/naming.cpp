#include "core/design/naming.h"

#include "core/data/grouping.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/design/design.h"
#include "core/design/imported_experiments.h"
#include "core/design/traits.h"

#include <numeric>
#include <set>

namespace benchscope {
namespace {

void derive(Run& run, const QString& key, const ParamValue& value) {
    if (run.params.try_emplace(key, value).second) {
        run.derivedKeys << key;
    }
}

/// `wanted`, with a number after it if it is taken.
QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken) {
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = fill("%1_%2", wanted, number);
    }
    return name;
}

void nameExperiments(std::span<Run> runs) {
    const RunRefs all = refsOf(runs);
    std::set<QString> taken;
    for (const Run& run : runs) {
        taken.insert(textParam(run.params, param::experiment).value_or(""));
    }

    for (const RunRefs& unnamed : byExperiment(all)) {
        if (unnamed.front()->params.contains(param::experiment)) {
            continue;
        }
        const std::vector<RunRefs> experiments = importedExperiments(unnamed);
        if (experiments.size() == 1) {
            continue;
        }

        for (const RunRefs& members : experiments) {
            const QString name =
                freeName(importedExperimentName(members), [&](const QString& tried) { return taken.contains(tried); });
            taken.insert(name);
            for (const Run* member : members) {
                derive(runs[static_cast<std::size_t>(member - runs.data())], param::experiment, name);
            }
        }
    }
}

/// Names the traits that tell apart the runs of one experiment.
class TraitNamer {
public:
    explicit TraitNamer(std::vector<Run*> runs) : m_runs(std::move(runs)), m_traits(traitsOf(m_runs)) { regroup(); }

    /// Each step names only what the earlier ones have not told apart yet.
    void nameAll() {
        nameEverywhere({param::script});
        nameEverywhere({trait::scriptText});
        nameEverywhere({fact::serverVersion});
        nameEverywhere({fact::build});
        nameEverywhere({trait::setup});
        nameEverywhere(otherTraits());

        for (const QString& key : localTraits()) {
            nameWhereItSplits(key);
        }
    }

private:
    using Group = std::vector<std::size_t>;
    using Level = std::optional<QString>;

    /// They differ from point to point anyway, so they would break every sweep if all runs got them.
    static QStringList localTraits() { return {trait::data, trait::runName, trait::file}; }

    /// A text of many lines goes by a number.
    static bool isNumbered(const QString& key) {
        return key == trait::scriptText || key == trait::setup || key == trait::data;
    }

    void regroup() {
        Group usable;
        Group madeHere;
        for (std::size_t index = 0; index < m_runs.size(); ++index) {
            if (isUsable(*m_runs[index])) {
                usable.push_back(index);
            }
            if (!m_runs[index]->excluded && wasMadeHere(*m_runs[index])) {
                madeHere.push_back(index);
            }
        }
        m_points = groupedBy(usable, [&](std::size_t index) { return std::tie(std::as_const(m_runs[index]->params)); });
        m_sweeps = groupedBy(madeHere, [&](std::size_t index) { return setupOf(*m_runs[index]); });
    }

    [[nodiscard]] Level levelOf(std::size_t index, const QString& key) const {
        const auto found = m_traits[index].find(key);
        return found == m_traits[index].end() ? std::nullopt : Level(found->second);
    }

    [[nodiscard]] bool differIn(const Group& group, const QString& key, bool unknownCounts) const {
        std::optional<Level> first;
        for (const std::size_t index : group) {
            const Level level = levelOf(index, key);
            if (!level && !unknownCounts) {
                continue;
            }
            if (first && *first != level) {
                return true;
            }
            first.emplace(level);
        }
        return false;
    }

    [[nodiscard]] bool splits(const QString& key) const {
        // Where the recipe is not known, the data itself is compared later.
        const auto splitsPoint = [&](const Group& point) { return differIn(point, key, key != trait::setup); };

        // Half a sweep of one build and half of another are no curve, though they share no point.
        const bool holdsForSweep = key == fact::build || key == trait::scriptText || key == trait::setup;
        const auto splitsSweep = [&](const Group& sweep) { return differIn(sweep, key, false); };
        return std::ranges::any_of(m_points, splitsPoint) ||
               (holdsForSweep && std::ranges::any_of(m_sweeps, splitsSweep));
    }

    /// One import calls the scripts that it holds by their names. Runs of those scripts from another import join them.
    [[nodiscard]] bool isPartlyNamed(const QString& key) const {
        return std::ranges::any_of(std::views::iota(std::size_t{0}, m_runs.size()), [&](std::size_t index) {
            const Level named = textParam(m_runs[index]->params, key);
            return named && !wasMadeHere(*m_runs[index]) && named == levelOf(index, key);
        });
    }

    [[nodiscard]] QStringList otherTraits() const {
        std::set<QString> keys;
        for (const Traits& traits : m_traits) {
            std::ranges::copy(std::views::keys(traits), std::inserter(keys, keys.end()));
        }

        QStringList others(keys.begin(), keys.end());
        others.removeIf([](const QString& key) { return localTraits().contains(key); });
        return others;
    }

    void name(const Group& group, const QString& key, const QString& factor) {
        std::map<QString, double> numbers;
        for (const std::size_t index : group) {
            const Level level = levelOf(index, key);
            if (!level) {
                continue;
            }

            const double number = numbers.try_emplace(*level, numbers.size() + 1).first->second;
            derive(*m_runs[index], factor, isNumbered(key) ? number : paramValue(key, *level));
        }
    }

    [[nodiscard]] QString unusedFactor(const Group& group, const QString& key) const {
        return freeName(key, [&](const QString& tried) {
            return std::ranges::any_of(group, [&](std::size_t index) { return m_runs[index]->params.contains(tried); });
        });
    }

    void nameEverywhere(QStringList keys) {
        keys.removeIf([&](const QString& key) { return !splits(key) && !isPartlyNamed(key); });
        if (keys.isEmpty()) {
            return;
        }

        Group all(m_runs.size());
        std::iota(all.begin(), all.end(), 0);
        for (const QString& key : keys) {
            name(all, key, key);
        }
        regroup();

        // The user may have a parameter of that name, which says something else.
        for (const QString& key : keys) {
            if (splits(key)) {
                name(all, key, unusedFactor(all, key));
                regroup();
            }
        }
    }

    void nameWhereItSplits(const QString& key) {
        bool anyNamed = false;
        for (const Group& point : m_points) {
            if (differIn(point, key, true)) {
                name(point, key, unusedFactor(point, key));
                anyNamed = true;
            }
        }
        if (anyNamed) {
            regroup();
        }
    }

    std::vector<Run*> m_runs;
    std::vector<Traits> m_traits;
    std::vector<Group> m_points;
    std::vector<Group> m_sweeps;
};

} // namespace

void nameFactors(std::span<Run> runs) {
    std::ranges::for_each(runs, forgetDerivedParams);
    nameExperiments(runs);

    // Authors are not kept apart here, so that the parameters of their runs come to differ too.
    std::vector<Run*> all;
    std::ranges::transform(runs, std::back_inserter(all), [](Run& run) { return &run; });
    const auto experimentOf = [](const Run* run) {
        return std::pair(run->origin, textParam(run->params, param::experiment));
    };
    for (std::vector<Run*>& members : groupedBy(all, experimentOf)) {
        TraitNamer(std::move(members)).nameAll();
    }
}

} // namespace benchscope
