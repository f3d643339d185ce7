#include "core/bench/experiment/experiment.h"

#include "core/bench/experiment/axes.h"
#include "core/bench/experiment/consistency.h"
#include "core/bench/experiment/keys.h"
#include "core/bench/experiment/named_builds.h"
#include "core/bench/experiment/scripts.h"
#include "core/bench/experiment/values.h"
#include "core/data/text.h"

#include <QFileInfo>

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;

Result<void> checkReadsNoFile(const Document& document) {
    std::vector<Section> sections = document.scripts;
    sections.insert(sections.end(), document.queries.begin(), document.queries.end());
    sections.push_back(document.main);
    sections.push_back(document.quick);
    for (const Section& section : sections) {
        for (const Entry& entry : section.entries) {
            if (entry.key == "file" || entry.key == "setup_file") {
                return entry.place.refuse(Tr::tr("an experiment in a study may not read files"));
            }
        }
    }
    return {};
}

/// A setting or variable that the file has can go by its bare name.
QString fullKey(const QString& key, const Document& document) {
    std::vector<Section> sections = document.also;
    sections.push_back(document.main);
    for (const Section& section : sections) {
        for (const Entry& entry : section.entries) {
            if (entry.key == settingsPrefix + key || entry.key == clusterPrefix + key) {
                return settingsPrefix + key;
            }
            if (entry.key == variablesPrefix + key) {
                return entry.key;
            }
        }
    }
    return key;
}

Result<std::vector<Entry>> readAssignments(const Overrides& overrides, const Document& document) {
    static const QStringList lists{"tablespace_dirs", "tablespace_names", "load_hosts", "ssh_options", revKey,
                                   patchesKey};
    const Place place{"--set"};
    std::vector<Entry> entries;
    for (const auto& [key, values] : overrides.lists) {
        entries.push_back({key, values, place});
    }

    for (const QString& assignment : overrides.assignments) {
        if (assignment.indexOf('=') < 1) {
            return place.refuse(fill(Tr::tr("\"%1\" is not of the form KEY=VALUE"), assignment));
        }
        const QString key = fullKey(assignment.section('=', 0, 0).trimmed(), document);
        const QString value = assignment.section('=', 1);
        const bool isList = isAxis(key) || lists.contains(isRecipeKey(key) ? key.section('.', -1) : key);
        QStringList values = isList ? value.split(',') : QStringList{value};
        std::ranges::for_each(values, [](QString& item) { item = item.trimmed(); });
        entries.push_back({key, values, place});
    }
    return entries;
}

/// Builds from source are compared until the verdict is safe, unless the user has chosen a number of repeats.
Result<void> completeBuilds(Draft& draft, bool isPreset) {
    Experiment& experiment = draft.experiment;
    experiment.builds = TRY(readBuilds(draft.ofBuilds));
    const auto hasRecipe = [](const NamedBuild& build) { return build.recipe.has_value(); };
    const bool comparesSources = experiment.builds.size() > 1 && std::ranges::any_of(experiment.builds, hasRecipe);

    // The repeats in a preset's own text are not the user's choice.
    const bool areChosen = draft.repeatsPlace && !(isPreset && draft.repeatsPlace->line);
    const bool areAutomatic = areChosen ? draft.repeatsAutomatically : comparesSources && !experiment.rateLimit;
    if (areAutomatic) {
        experiment.repeats = firstRepeats;
        experiment.maxRepeats = draft.maxRepeats;
    }

    // Of HEAD~1 and HEAD, the second would sound like the baseline.
    const bool listsRevs = std::ranges::count(draft.ofBuilds, revKey, &Entry::key) > 0 && experiment.builds.size() > 1;
    if (listsRevs && experiment.roles.by.isEmpty() && experiment.roles.baseline.isEmpty()) {
        experiment.roles.baseline = experiment.builds.front().name;
    }
    return {};
}

void completeDraft(Draft& draft, const Document& document, const std::vector<Entry>& assignments, Mistakes& mistakes) {
    Experiment& experiment = draft.experiment;
    if (experiment.transactions) {
        experiment.timing.duration = 0s;
    }
    if (draft.warmupPercent) {
        experiment.timing.warmup =
            std::chrono::ceil<std::chrono::seconds>(experiment.timing.duration * *draft.warmupPercent / 100);
    }

    experiment.scripts = readScripts(document.scripts, mistakes);
    experiment.queries = readQueries(document.queries, mistakes);
    if (!experiment.queries.empty()) {
        experiment.timing = {0s, 0s};
    } else if (experiment.scripts.empty() && experiment.schema == Schema::Pgbench) {
        experiment.scripts.push_back({"tpcb-like"});
    }

    QStringList fixed;
    std::ranges::transform(assignments, std::back_inserter(fixed), &Entry::key);
    experiment.sweeps.push_back(draft.sweep);
    for (const Section& also : document.also) {
        if (const auto sweep = furtherSweep(draft.sweep, also, fixed); mistakes.check(sweep)) {
            experiment.sweeps.push_back(*sweep);
        }
    }

    if (experiment.rateLimit) {
        for (Sweep& sweep : experiment.sweeps) {
            sweep.axes.erase(param::rate);
        }
    }
    // A backend is gone before it could be placed.
    if (placeOfAxis(experiment, param::reconnect, {"false"})) {
        experiment.placement = Placement::Free;
    }
}

} // namespace

QStringList presetNames() {
    return {"partitions", "clients", "tablespaces", "slow-disks"};
}

Result<ExperimentSource> loadExperiment(const QString& presetOrPath) {
    const bool isPreset = presetNames().contains(presetOrPath);
    if (!isPreset && QFileInfo(presetOrPath).suffix().isEmpty() && !QFileInfo::exists(presetOrPath)) {
        return badInput(unknownName(Tr::tr("\"%1\" is neither a preset nor a file"), presetOrPath, presetNames()));
    }
    const QString file = isPreset ? presetOrPath + ".toml" : presetOrPath;
    const QString text = TRY(readTextFile(isPreset ? ":/presets/" + file : file));
    return ExperimentSource{.text = text, .file = file, .isPreset = isPreset};
}

Experiment readExperiment(const ExperimentSource& source, const Overrides& overrides, Mistakes& mistakes) {
    Draft draft{.experiment = {.name = QFileInfo(source.file).completeBaseName(), .file = source.file}};
    const auto document = readDocument(source, mistakes);
    if (!document) {
        return draft.experiment;
    }
    if (const auto harmless = checkReadsNoFile(*document); source.isStored && !harmless) {
        mistakes.add(harmless.error());
        return draft.experiment;
    }

    const auto given = readAssignments(overrides, *document);
    mistakes.check(given);
    const std::vector<Entry> assignments = given.value_or(std::vector<Entry>());

    const auto apply = [&](Draft& target, const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            mistakes.check(applyEntry(target, entry));
            if (entry.key == "transactions" && std::ranges::count(entries, "duration", &Entry::key) > 0) {
                mistakes.add(entry.place.refuse(Tr::tr("a run has either a duration or transactions")));
            }
        }
    };

    // A mistake in [quick] is reported even when the table is not used.
    Draft unused;
    apply(draft, document->main.entries);
    apply(overrides.quick ? draft : unused, document->quick.entries);
    apply(draft, assignments);
    draft.experiment.lacksQuick = overrides.quick && document->quick.entries.empty();
    mistakes.check(completeBuilds(draft, source.isPreset));
    completeDraft(draft, *document, assignments, mistakes);

    // What is missing from the whole may merely follow from a line that could not be read.
    if (!mistakes.any()) {
        checkConsistency(draft, mistakes);
    }
    return draft.experiment;
}

Result<Experiment> parseExperiment(const ExperimentSource& source, const Overrides& overrides) {
    Mistakes mistakes;
    Experiment experiment = readExperiment(source, overrides, mistakes);
    TRY(mistakes.outcome());
    return experiment;
}

} // namespace benchscope::bench
