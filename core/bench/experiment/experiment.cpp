#include "core/bench/experiment/experiment.h"

#include "core/bench/experiment/axes.h"
#include "core/bench/experiment/scripts.h"
#include "core/bench/experiment/values.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/import/limits.h"

#include <QFileInfo>

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;

const QString clusterPrefix = QStringLiteral("cluster.");
const QString buildsPrefix = QStringLiteral("builds.");

/// An experiment while its entries are applied, each in place of earlier ones with its key.
struct Draft {
    Experiment experiment;
    Sweep sweep;
    /// A warm-up given as a part of the duration, which a later entry may still change.
    std::optional<double> warmupPercent;
};

using KeyReader = std::function<Result<void>(Draft&, const Entry&)>;

template <typename Member, typename Read>
KeyReader into(Member Experiment::* member, Read read) {
    return [=](Draft& draft, const Entry& entry) {
        return read(entry).map([&](const auto& value) { draft.experiment.*member = static_cast<Member>(value); });
    };
}

Result<QString> pathValue(const Entry& entry) {
    return textValue(entry).map([&](const QString& path) { return resolvedPath(path, entry.place); });
}

Result<QString> checkedSetup(const Result<QString>& sql, const Place& place) {
    const auto statements = sql.and_then(splitSql);
    return statements || !sql ? sql : place.refuse(statements.error().cause);
}

Result<QStringList> listValue(const Entry& entry) {
    if (entry.values.contains(QString(""))) {
        return entry.place.refuse(fill(Tr::tr("%1 has an empty item"), entry.key));
    }
    return entry.values;
}

Result<QStringList> folderList(const Entry& entry) {
    return listValue(entry).map([&](QStringList folders) {
        std::ranges::for_each(folders, [&](QString& folder) { folder = resolvedPath(folder, entry.place); });
        return folders;
    });
}

Result<void> readDuration(Draft& draft, const Entry& entry) {
    draft.experiment.timing.duration = TRY(timeValue(entry, 1s));
    return {};
}

Result<void> readWarmup(Draft& draft, const Entry& entry) {
    draft.warmupPercent.reset();
    if (entry.values.size() == 1 && entry.values.front().endsWith('%')) {
        return numberValue({entry.key, {entry.values.front().chopped(1)}, entry.place}, 0, 1000)
            .map([&](double percent) { draft.warmupPercent = percent; });
    }
    return timeValue(entry, 0s).map([&](std::chrono::seconds time) { draft.experiment.timing.warmup = time; });
}

Result<void> readBaseline(Draft& draft, const Entry& entry) {
    return choiceValue(entry, {"false", "true"}).map([&](int position) { draft.sweep.baseline = position == 1; });
}

const std::map<QString, KeyReader>& keyReaders() {
    using E = Experiment;
    const auto time = [](const Entry& entry) { return timeValue(entry, 1s); };
    const auto choice = [](const QStringList& names) { return [=](const Entry& e) { return choiceValue(e, names); }; };
    static const std::map<QString, KeyReader> readers{
        {"name", into(&E::name, textValue)},
        {"variant", into(&E::variant, textValue)},
        {"schema", into(&E::schema, choice({"none", "pgbench", "accounts", "history"}))},
        {"setup", into(&E::setupSql, [](const Entry& e) { return checkedSetup(textValue(e), e.place); })},
        {"setup_file",
         into(&E::setupSql, [](const Entry& e) { return checkedSetup(pathValue(e).and_then(readTextFile), e.place); })},
        {"pgbench", into(&E::pgbench, pathValue)},
        {"baseline", readBaseline},
        {"duration", readDuration},
        {"placement", into(&E::placement, choice({"together", "free"}))},
        {"warmup", readWarmup},
        {"repeats", into(&E::repeats, [](const Entry& e) { return wholeValue(e, 1, 1000); })},
        {"seed", into(&E::seed, [](const Entry& e) { return wholeValue(e, 0, 1'000'000'000); })},
        {"log", into(&E::log, choice({"transactions", "sampled", "aggregate", "none"}))},
        {"sampling_rate", into(&E::samplingRate, [](const Entry& e) { return numberValue(e, 0.000001, 1); })},
        {"time_limit", into(&E::timeLimit, time)},
        {"memory_limit", into(&E::memoryLimitBytes, bytesValue)},
        {"tablespace_dirs", into(&E::tablespaceDirs, folderList)},
        {"tablespace_names", into(&E::tablespaceNames, listValue)},
        {"load_hosts", into(&E::loadHosts, listValue)},
        {"load_pgbench", into(&E::loadPgbench, textValue)},
        {"ssh_options", into(&E::sshOptions, listValue)},
    };
    return readers;
}

Result<void> readBuild(Experiment& experiment, const Entry& entry) {
    return pathValue(entry).map([&](const QString& folder) {
        const QString name = entry.key.mid(buildsPrefix.size());
        const auto known = std::ranges::find(experiment.builds, name, &NamedBuild::name);
        (known == experiment.builds.end() ? experiment.builds.emplace_back() : *known) = {name, folder};
    });
}

Result<void> readClusterSetting(Experiment& experiment, const Entry& entry) {
    const QString name = entry.key.mid(clusterPrefix.size()).toLower();
    if (name == "data_checksums") {
        const int choice = TRY(choiceValue(entry, {"off", "on", "false", "true"}));
        experiment.dataChecksums = choice % 2 == 1;
        return {};
    }
    return checkSettingName(name, entry.place).and_then([&] {
        return textValue(entry).map([&](const QString& value) { experiment.cluster[name] = {{value}, entry.place}; });
    });
}

tl::unexpected<Error> refuseKey(const Entry& entry) {
    QStringList names = axisKeys() + QStringList{"settings", "variables", "cluster", "builds", "quick", "scripts"};
    std::ranges::copy(std::views::keys(keyReaders()), std::back_inserter(names));
    const QString cause = unknownName(Tr::tr("an experiment has no key \"%1\""), entry.key.section('.', 0, 0), names);
    return entry.place.refuse(entry.place.line ? cause
                                               : fill(Tr::tr("%1 (a server setting is written settings.NAME)"), cause));
}

Result<void> applyEntries(Draft& draft, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        Result<void> applied;
        if (const auto reader = keyReaders().find(entry.key); reader != keyReaders().end()) {
            applied = reader->second(draft, entry);
        } else if (isAxis(entry.key)) {
            applied = setAxis(draft.sweep, entry);
        } else if (entry.key.startsWith(clusterPrefix)) {
            applied = readClusterSetting(draft.experiment, entry);
        } else if (entry.key.startsWith(buildsPrefix)) {
            applied = readBuild(draft.experiment, entry);
        } else {
            applied = refuseKey(entry);
        }
        if (!applied) {
            return applied;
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

Result<std::vector<Entry>> readAssignments(const QStringList& assignments, const Document& document) {
    static const QStringList lists{"tablespace_dirs", "tablespace_names", "load_hosts", "ssh_options"};
    const Place place{"--set"};
    std::vector<Entry> entries;
    for (const QString& assignment : assignments) {
        if (assignment.indexOf('=') < 1) {
            return place.refuse(fill(Tr::tr("\"%1\" is not of the form KEY=VALUE"), assignment));
        }
        const QString key = fullKey(assignment.section('=', 0, 0).trimmed(), document);
        const QString value = assignment.section('=', 1);
        QStringList values = isAxis(key) || lists.contains(key) ? value.split(',') : QStringList{value};
        std::ranges::for_each(values, [](QString& item) { item = item.trimmed(); });
        entries.push_back({key, values, place});
    }
    return entries;
}

Result<void> checkWhole(const Experiment& experiment) {
    if (experiment.scripts.empty()) {
        return badInput(Tr::tr("the experiment needs a [[scripts]] table"), experiment.file);
    }
    if (!experiment.loadHosts.isEmpty() && experiment.log != LogKind::Transactions &&
        experiment.log != LogKind::Sampled) {
        return badInput(Tr::tr("load_hosts needs log = \"transactions\" or \"sampled\""), experiment.file);
    }
    // The last transactions end after the time is up, and a log can span no more than the limit.
    if (experiment.timing.length() + 1h > std::chrono::days(reading::limit::spanDays)) {
        return badInput(
            fill(Tr::tr("a run with its warm-up must be at least an hour shorter than the limit of %1 days"),
                 reading::limit::spanDays),
            experiment.file);
    }

    TRY(checkNamesDiffer(experiment));
    for (const Sweep& sweep : experiment.sweeps) {
        TRY(checkAxesHaveEffect(experiment, sweep));
    }
    return {};
}

Result<Experiment> finish(Draft draft, const Document& document, const std::vector<Entry>& assignments) {
    Experiment& experiment = draft.experiment;
    if (draft.warmupPercent) {
        experiment.timing.warmup =
            std::chrono::ceil<std::chrono::seconds>(experiment.timing.duration * *draft.warmupPercent / 100);
    }
    auto scripts = readScripts(document.scripts);
    if (!scripts) {
        return failure(scripts);
    }
    experiment.scripts = std::move(*scripts);
    if (experiment.scripts.empty() && experiment.schema == Schema::Pgbench) {
        experiment.scripts.push_back({"tpcb-like"});
    }
    QStringList fixed;
    std::ranges::transform(assignments, std::back_inserter(fixed), &Entry::key);
    experiment.sweeps.push_back(draft.sweep);
    for (const Section& also : document.also) {
        const auto sweep = furtherSweep(draft.sweep, also, fixed);
        if (!sweep) {
            return failure(sweep);
        }
        experiment.sweeps.push_back(*sweep);
    }
    return checkWhole(experiment).map([&] { return experiment; });
}

} // namespace

QStringList presetNames() {
    return {"partitions", "clients", "tablespaces"};
}

Result<ExperimentSource> loadExperiment(const QString& presetOrPath) {
    const bool isPreset = presetNames().contains(presetOrPath);
    if (!isPreset && QFileInfo(presetOrPath).suffix().isEmpty() && !QFileInfo::exists(presetOrPath)) {
        return badInput(unknownName(Tr::tr("\"%1\" is neither a preset nor a file"), presetOrPath, presetNames()));
    }
    const QString file = isPreset ? presetOrPath + ".toml" : presetOrPath;
    return readTextFile(isPreset ? ":/presets/" + file : file).map([&](const QString& text) {
        return ExperimentSource{text, file};
    });
}

Result<Experiment> parseExperiment(const ExperimentSource& source, const Overrides& overrides) {
    const auto document = readDocument(source);
    if (!document) {
        return failure(document);
    }
    const auto assignments = readAssignments(overrides.assignments, *document);
    if (!assignments) {
        return failure(assignments);
    }
    Draft draft{.experiment = {.name = QFileInfo(source.file).completeBaseName(), .file = source.file}};
    // A mistake in [quick] is reported even when the table is not used.
    Draft unused;
    return applyEntries(draft, document->main.entries)
        .and_then([&] { return applyEntries(overrides.quick ? draft : unused, document->quick.entries); })
        .and_then([&] { return applyEntries(draft, *assignments); })
        .and_then([&] { return finish(draft, *document, *assignments); });
}

} // namespace benchscope::bench
