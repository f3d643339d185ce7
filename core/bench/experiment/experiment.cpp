#include "core/bench/experiment/experiment.h"

#include "core/bench/experiment/axes.h"
#include "core/bench/experiment/named_builds.h"
#include "core/bench/experiment/scripts.h"
#include "core/bench/experiment/values.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/import/source/limits.h"

#include <QFileInfo>

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;

/// With fewer pairs, an interval that holds at every look has no bounds.
constexpr int firstRepeats = 4;
constexpr int mostRepeats = 1000;

/// An experiment while its entries are applied, each in place of earlier ones with its key.
struct Draft {
    Experiment experiment;
    Sweep sweep;
    /// A warm-up given as a part of the duration, which a later entry may still change.
    std::optional<double> warmupPercent;
    /// Of the last entry that describes the disk.
    std::optional<Place> diskPlace;
    /// They are read together, once all are known.
    std::vector<Entry> ofBuilds;
    /// Of the last entry that gives the repeats.
    std::optional<Place> repeatsPlace;
    bool repeatsAutomatically = false;
    int maxRepeats = 20;
};

using KeyReader = std::function<Result<void>(Draft&, const Entry&)>;

template <typename Member, typename Read>
KeyReader into(Member Experiment::* member, Read read) {
    return [=](Draft& draft, const Entry& entry) -> Result<void> {
        const auto value = TRY(read(entry));
        draft.experiment.*member = static_cast<Member>(value);
        return {};
    };
}

/// A parameter may be named with its table, as in "settings.work_mem".
KeyReader intoRole(QString Roles::* role) {
    return [=](Draft& draft, const Entry& entry) -> Result<void> {
        const QString text = TRY(textValue(entry));
        const bool hasTable =
            role != &Roles::baseline && (text.startsWith(settingsPrefix) || text.startsWith(variablesPrefix));
        draft.experiment.roles.*role = hasTable ? text.section('.', 1) : text;
        return {};
    };
}

Result<QString> pathValue(const Entry& entry) {
    const QString path = TRY(textValue(entry));
    return resolvedPath(path, entry.place);
}

QByteArray headOfFile(const QString& path) {
    constexpr qint64 enoughBytes = 200;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(enoughBytes) : QByteArray();
}

Result<void> readSetup(Draft& draft, const Entry& entry) {
    Experiment& experiment = draft.experiment;
    experiment.dumpFile.clear();
    experiment.setupSql = TRY(textValue(entry));
    if (entry.key == "setup_file") {
        const QString path = resolvedPath(std::exchange(experiment.setupSql, {}), entry.place);
        const QByteArray head = headOfFile(path);
        if (head.startsWith("PGDMP")) {
            return badInput(Tr::tr("this is an archive of pg_dump; pg_restore -f FILE.sql turns it into SQL"), path);
        }
        if (head.contains("-- PostgreSQL database dump")) {
            experiment.dumpFile = path;
            return {};
        }
        experiment.setupSql = TRY(readTextFile(path));
    }

    if (const auto statements = splitSql(experiment.setupSql); !statements) {
        return entry.place.refuse(statements.error().cause);
    }
    return {};
}

Result<QStringList> listValue(const Entry& entry) {
    if (entry.values.contains(QString(""))) {
        return entry.place.refuse(fill(Tr::tr("%1 has an empty item"), entry.key));
    }
    return entry.values;
}

Result<QStringList> folderList(const Entry& entry) {
    QStringList folders = TRY(listValue(entry));
    for (QString& folder : folders) {
        folder = resolvedPath(folder, entry.place);
    }
    return folders;
}

Result<void> readDuration(Draft& draft, const Entry& entry) {
    draft.experiment.timing.duration = TRY(timeValue(entry, 1s));
    return {};
}

Result<void> readWarmup(Draft& draft, const Entry& entry) {
    draft.warmupPercent.reset();
    if (entry.values.size() == 1 && entry.values.front().endsWith('%')) {
        draft.warmupPercent = TRY(numberValue({entry.key, {entry.values.front().chopped(1)}, entry.place}, 0, 1000));
    } else {
        draft.experiment.timing.warmup = TRY(timeValue(entry, 0s));
    }
    return {};
}

Result<void> readRepeats(Draft& draft, const Entry& entry) {
    draft.repeatsPlace = entry.place;
    draft.repeatsAutomatically = choiceValue(entry, {"auto"}).has_value();
    const auto count = draft.repeatsAutomatically ? 1 : wholeValue(entry, 1, mostRepeats);
    if (!count) {
        return entry.place.refuse(fill(Tr::tr("%1; it also takes \"auto\""), count.error().cause));
    }
    draft.experiment.repeats = *count;
    return {};
}

Result<void> readMaxRepeats(Draft& draft, const Entry& entry) {
    draft.maxRepeats = TRY(wholeValue(entry, firstRepeats, mostRepeats));
    return {};
}

Result<void> readBaseline(Draft& draft, const Entry& entry) {
    const int choice = TRY(choiceValue(entry, {"false", "true"}));
    draft.sweep.baseline = choice == 1;
    return {};
}

Result<void> refuseBlanked(Draft& /*draft*/, const Entry& entry) {
    return entry.place.refuse(
        Tr::tr("a password, a host or a home folder was blanked in this experiment; run its "
               "original file, or put them back in an exported copy and remove the line \"blanked\""));
}

const std::map<QString, KeyReader>& keyReaders() {
    using E = Experiment;
    const auto time = [](const Entry& entry) { return timeValue(entry, 1s); };
    const auto choice = [](const QStringList& names) { return [=](const Entry& e) { return choiceValue(e, names); }; };
    static const std::map<QString, KeyReader> readers{
        {"name", into(&E::name, textValue)},
        {"variant", into(&E::variant, textValue)},
        {"schema", into(&E::schema, choice(schemaNames))},
        {"setup", readSetup},
        {"setup_file", readSetup},
        {"design.by", intoRole(&Roles::by)},
        {"design.baseline", intoRole(&Roles::baseline)},
        {"design.x", intoRole(&Roles::x)},
        {"existing_server", into(&E::needsExistingServer, choice({"false", "true"}))},
        {"in_place", into(&E::isInPlace, choice({"false", "true"}))},
        {"template", into(&E::templateDatabase, textValue)},
        {"profile", into(&E::profiles, choice({"false", "true"}))},
        {"blanked", refuseBlanked},
        {"pgbench", into(&E::pgbench, pathValue)},
        {"baseline", readBaseline},
        {"duration", readDuration},
        {"placement", into(&E::placement, choice(placementNames))},
        {"warmup", readWarmup},
        {"repeats", readRepeats},
        {"max_repeats", readMaxRepeats},
        {"seed", into(&E::seed, [](const Entry& e) { return wholeValue(e, 0, 1'000'000'000); })},
        {"log", into(&E::log, choice(logNames))},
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

Result<void> readLabel(Experiment& experiment, const Entry& entry) {
    const QString name = entry.key.mid(labelsPrefix.size());
    const QString value = TRY(textValue(entry));
    if (name.isEmpty() || value.isEmpty()) {
        return entry.place.refuse(fill(Tr::tr("\"%1\" is not of the form KEY=VALUE"), name + '=' + value));
    }
    experiment.labels[name] = value;
    return {};
}

Result<void> readClusterSetting(Experiment& experiment, const Entry& entry) {
    const QString name = entry.key.mid(clusterPrefix.size()).toLower();
    if (name == "data_checksums") {
        const int choice = TRY(choiceValue(entry, {"off", "on", "false", "true"}));
        experiment.dataChecksums = choice % 2 == 1;
        return {};
    }
    TRY(checkSettingName(name, entry.place));
    const QString value = TRY(textValue(entry));
    experiment.cluster[name] = {{value}, entry.place};
    return {};
}

Result<void> readDiskFigure(Draft& draft, const DiskFigure& figure, const Entry& entry) {
    const QString text = TRY(textValue(entry));
    const auto value = figure.valueIn(text);
    if (!value) {
        return entry.place.refuse(fill(Tr::tr("%1 takes from %2 to %3, with the unit, not \"%4\""), entry.key,
                                       figure.textOf(figure.least), figure.textOf(figure.most), text));
    }
    draft.experiment.disk.*figure.field = *value;
    draft.diskPlace = entry.place;
    return {};
}

tl::unexpected<Error> refuseKey(const Entry& entry) {
    QStringList names = axisKeys() + recipeKeys +
                        QStringList{"settings", "variables", "cluster", "builds", "labels", "quick", "scripts"};
    std::ranges::copy(std::views::keys(keyReaders()), std::back_inserter(names));
    std::ranges::transform(diskFigures(), std::back_inserter(names), &DiskFigure::key);

    const QString table = entry.key.section('.', 0, 0);
    const QString unknown = table == "design" || table == "disk" ? entry.key : table;
    const QString cause = unknownName(Tr::tr("an experiment has no key \"%1\""), unknown, names);
    return entry.place.refuse(entry.place.line ? cause
                                               : fill(Tr::tr("%1 (a server setting is written settings.NAME)"), cause));
}

Result<void> applyEntry(Draft& draft, const Entry& entry) {
    if (const auto reader = keyReaders().find(entry.key); reader != keyReaders().end()) {
        return reader->second(draft, entry);
    }
    if (isAxis(entry.key)) {
        return setAxis(draft.sweep, entry);
    }
    if (const auto figure = std::ranges::find(diskFigures(), entry.key, &DiskFigure::key);
        figure != diskFigures().end()) {
        return readDiskFigure(draft, *figure, entry);
    }
    if (entry.key.startsWith(clusterPrefix)) {
        return readClusterSetting(draft.experiment, entry);
    }
    if (entry.key.startsWith(buildsPrefix) || isRecipeKey(entry.key)) {
        draft.ofBuilds.push_back(entry);
        return {};
    }

    if (entry.key.startsWith(labelsPrefix)) {
        return readLabel(draft.experiment, entry);
    }
    return refuseKey(entry);
}

Result<void> applyEntries(Draft& draft, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        TRY(applyEntry(draft, entry));
    }
    return {};
}

Result<void> checkReadsNoFile(const Document& document) {
    std::vector<Section> sections = document.scripts;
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

    const bool makesData = experiment.schema != Schema::None || !experiment.setupSql.isEmpty() ||
                           !experiment.dumpFile.isEmpty() || !experiment.templateDatabase.isEmpty();
    if (experiment.isInPlace && makesData) {
        return badInput(Tr::tr("a run in place makes nothing, so it can have no schema, setup or template"),
                        experiment.file);
    }

    TRY(checkNamesDiffer(experiment));
    for (const Sweep& sweep : experiment.sweeps) {
        TRY(checkAxesHaveEffect(experiment, sweep));
    }
    return {};
}

Result<void> checkDisks(const Experiment& experiment, const std::optional<Place>& diskPlace) {
    const bool emulates = experiment.sweeps.front().axes.contains(param::disks);
    for (const Sweep& sweep : experiment.sweeps) {
        if (!emulates && sweep.axes.contains(param::disks)) {
            return sweep.axes.at(param::disks)
                .place.refuse(
                    Tr::tr("an experiment runs on emulated disks or on real ones, so its main sweep needs disks too"));
        }
    }

    if (diskPlace && !emulates) {
        return diskPlace->refuse(Tr::tr("[disk] describes emulated disks, so the experiment needs disks = 1 or more"));
    }
    if (diskPlace && experiment.disk.farSeekS < experiment.disk.nearSeekS) {
        return diskPlace->refuse(Tr::tr("disk.far_seek cannot be shorter than disk.near_seek"));
    }
    if (emulates && !experiment.tablespaceDirs.isEmpty()) {
        return badInput(Tr::tr("tablespaces lie on emulated disks or in tablespace_dirs, not in both"),
                        experiment.file);
    }
    return {};
}

/// Builds from source are compared until the verdict is safe, unless the user has chosen a number of repeats.
Result<void> settleBuilds(Draft& draft, bool isPreset) {
    Experiment& experiment = draft.experiment;
    experiment.builds = TRY(readBuilds(draft.ofBuilds));
    const auto hasRecipe = [](const NamedBuild& build) { return build.recipe.has_value(); };
    const bool comparesSources = experiment.builds.size() > 1 && std::ranges::any_of(experiment.builds, hasRecipe);
    const bool areChosen = draft.repeatsPlace && !(isPreset && draft.repeatsPlace->line);
    if (areChosen ? draft.repeatsAutomatically : comparesSources) {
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

Result<Experiment> finish(Draft draft, const Document& document, const std::vector<Entry>& assignments) {
    Experiment& experiment = draft.experiment;
    if (draft.warmupPercent) {
        experiment.timing.warmup =
            std::chrono::ceil<std::chrono::seconds>(experiment.timing.duration * *draft.warmupPercent / 100);
    }

    experiment.scripts = TRY(readScripts(document.scripts));
    if (experiment.scripts.empty() && experiment.schema == Schema::Pgbench) {
        experiment.scripts.push_back({"tpcb-like"});
    }
    QStringList fixed;
    std::ranges::transform(assignments, std::back_inserter(fixed), &Entry::key);
    experiment.sweeps.push_back(draft.sweep);
    for (const Section& also : document.also) {
        const auto sweep = TRY(furtherSweep(draft.sweep, also, fixed));
        experiment.sweeps.push_back(sweep);
    }

    TRY(checkWhole(experiment));
    TRY(checkDisks(experiment, draft.diskPlace));
    return experiment;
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

Result<Experiment> parseExperiment(const ExperimentSource& source, const Overrides& overrides) {
    const Document document = TRY(readDocument(source));
    if (source.isStored) {
        TRY(checkReadsNoFile(document));
    }
    const std::vector<Entry> assignments = TRY(readAssignments(overrides, document));

    // A mistake in [quick] is reported even when the table is not used.
    Draft draft{.experiment = {.name = QFileInfo(source.file).completeBaseName(), .file = source.file}};
    Draft unused;
    TRY(applyEntries(draft, document.main.entries));
    TRY(applyEntries(overrides.quick ? draft : unused, document.quick.entries));
    TRY(applyEntries(draft, assignments));
    TRY(settleBuilds(draft, source.isPreset));
    return finish(draft, document, assignments);
}

} // namespace benchscope::bench
