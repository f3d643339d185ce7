#include "core/bench/experiment/keys.h"

#include "core/bench/experiment/axes.h"
#include "core/bench/experiment/named_builds.h"
#include "core/bench/experiment/values.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

#include <QFile>

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;

constexpr int mostRepeats = 1000;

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
    experiment.setupPlace = entry.textPlace();
    if (entry.key == "setup_file") {
        const QString path = resolvedPath(experiment.setupSql, entry.place);
        experiment.setupSql.clear();

        const QByteArray head = headOfFile(path);
        if (head.startsWith("PGDMP")) {
            return badInput(Tr::tr("this is an archive of pg_dump; pg_restore -f FILE.sql turns it into SQL"), path);
        }
        if (head.contains("-- PostgreSQL database dump")) {
            experiment.dumpFile = path;
            return {};
        }
        const auto text = readTextFile(path);
        if (!text) {
            return entry.place.refuse(text.error().sentence());
        }
        experiment.setupSql = *text;
        experiment.setupPlace = {path, 1};
    }

    if (const auto statements = splitSql(experiment.setupSql); !statements) {
        const QString cause = fill(Tr::tr("in the set-up SQL, %1"), statements.error().cause);
        return experiment.setupPlace.atLine(*statements.error().line).refuse(cause);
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
    draft.experiment.transactions.reset();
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
        {"transactions", into(&E::transactions, [](const Entry& e) { return wholeValue(e, 1, 1'000'000'000); })},
        {"executions", into(&E::executions, [](const Entry& e) { return wholeValue(e, 1, 1'000'000); })},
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

/// `rate = { find = "highest", p99_ms = 10 }`
Result<void> readRateSearch(Draft& draft, const Entry& entry) {
    const QString name = entry.key.mid(ratePrefix.size());
    if (name == "find") {
        TRY(choiceValue(entry, {"highest"}));
        draft.searchPlace = entry.place;
        return {};
    }
    if (!LatencyLimit::takes(name)) {
        const QStringList names{"find", "p50_ms", "p95_ms", "p99_ms", "p99.9_ms", "latency_avg_ms"};
        return entry.place.refuse(unknownName(Tr::tr("a search for the rate has no key \"%1\""), name, names));
    }

    const std::optional<LatencyLimit>& earlier = draft.experiment.rateLimit;
    if (earlier && earlier->metric != name && entry.place.line && draft.searchPlace->line) {
        return entry.place.refuse(Tr::tr("a search for the rate takes one limit"));
    }

    const double ms = TRY(millisecondsValue(entry));
    draft.experiment.rateLimit = {name, ms};
    draft.searchPlace = entry.place;
    return {};
}

QStringList ownKeys() {
    QStringList names = axisKeys() + recipeKeys;
    std::ranges::copy(std::views::keys(keyReaders()), std::back_inserter(names));
    std::ranges::transform(diskFigures(), std::back_inserter(names), &DiskFigure::key);
    return names;
}

tl::unexpected<Error> refuseKey(const Entry& entry) {
    static const TextMap pgbenchWords{
        {"protocol", param::queryMode},
        {"mode", param::queryMode},
        {"jobs", param::threads},
        {"time", "duration"},
        {"connect", param::reconnect},
        {"define", "[variables]"},
        {"script", "[[scripts]]"},
        {"file", "[[scripts]]"},
        {"builtin", "[[scripts]]"},
        {"sql", "[[scripts]]"},
        {"query", "[[queries]]"},
        {"random_seed", "seed"},
        {"pgbench_options", "reconnect, transactions, latency_limit, max_tries, fillfactor"}};
    const QString table = entry.key.section('.', 0, 0);
    const QString unknown = table == "design" || table == "disk" ? entry.key : table;
    const QString complaint = Tr::tr("an experiment has no key \"%1\"");

    if (const auto word = pgbenchWords.find(unknown); word != pgbenchWords.end()) {
        return entry.place.refuse(unknownName(complaint, unknown, {}, fill(Tr::tr("use %1"), word->second)));
    }

    const QStringList tables{"settings", "variables", "cluster", "builds", "labels", "quick", "scripts", "queries"};
    const QString otherwise =
        entry.place.line ? Tr::tr("a server setting goes under [settings], and a name of your own under [variables]")
                         : Tr::tr("a server setting is written settings.NAME, and a name of your own variables.NAME");
    return entry.place.refuse(unknownName(complaint, unknown, ownKeys() + tables, otherwise));
}

} // namespace

QString cureForStrayKey(const QString& name) {
    return ownKeys().contains(name) ? Tr::tr("it is a key of the experiment, so move it above the first [table]")
                                    : QString();
}

Result<void> applyEntry(Draft& draft, const Entry& entry) {
    if (const auto reader = keyReaders().find(entry.key); reader != keyReaders().end()) {
        return reader->second(draft, entry);
    }
    if (entry.key.startsWith(ratePrefix)) {
        return readRateSearch(draft, entry);
    }

    const bool isSetting = entry.key.startsWith(settingsPrefix) || entry.key.startsWith(clusterPrefix);
    const QString name = entry.key.section(u'.', 1);
    if (isSetting && name != "seed" && !cureForStrayKey(name).isEmpty()) {
        return entry.place.refuse(unknownName(Tr::tr("\"%1\" is no server setting"), name, {}, cureForStrayKey(name)));
    }
    if (entry.key == param::rate) {
        draft.experiment.rateLimit.reset();
        draft.searchPlace.reset();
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

} // namespace benchscope::bench
