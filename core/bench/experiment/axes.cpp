#include "core/bench/experiment/axes.h"

#include "core/bench/experiment/values.h"
#include "core/data/params.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope::bench {
namespace {

constexpr qsizetype maxValues = 1000;

/// The usual spelling of one value of an axis.
Result<QString> checkedValue(const Entry& entry) {
    static const std::map<QString, std::pair<int, int>> wholeRanges{
        {param::clients, {1, 10'000}},    {param::threads, {1, 10'000}}, {param::partitions, {1, 100'000}},
        {param::scale, {1, 100'000'000}}, {param::indexes, {0, 32}},     {param::tablespaces, {1, 1000}},
        {param::disks, {1, 64}}};
    static const std::map<QString, QStringList> words{{param::strategy, {"range", "list", "hash"}},
                                                      {param::queryMode, {"simple", "extended", "prepared"}}};
    if (const auto range = wholeRanges.find(entry.key); range != wholeRanges.end()) {
        const int value = TRY(wholeValue(entry, range->second.first, range->second.second));
        return QString::number(value);
    }

    if (const auto names = words.find(entry.key); names != words.end()) {
        return choiceValue(entry, names->second).map([&](int position) { return names->second[position]; });
    }
    if (entry.key == param::rate) {
        return numberValue(entry, 0, 1e8).map(exactNumber);
    }
    return textValue(entry);
}

Result<void> checkVariableName(const QString& name, const Place& place) {
    static const QRegularExpression form(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    static const QStringList taken =
        axisKeys() + QStringList{param::experiment, param::variant, "keys", "tablespace_list", "client_id"};
    if (!form.match(name).hasMatch()) {
        return place.refuse(fill(Tr::tr("the name of a variable has only letters, digits and _, unlike \"%1\""), name));
    }
    // A user may well count real disks so. `checkNamesDiffer` refuses it beside emulated ones.
    if (taken.contains(name) && name != param::disks) {
        return place.refuse(fill(Tr::tr("\"%1\" has a meaning of its own and cannot name a variable; "
                                        "keys of the experiment go above the first [table]"),
                                 name));
    }
    return {};
}

bool schemaUses(Schema schema, const QString& key) {
    if (schema == Schema::Pgbench) {
        return key == param::scale || key == param::partitions || key == param::strategy;
    }
    return schema != Schema::None && axisKeys().contains(key);
}

/// The swept keys and variables, by their bare names, that the experiment's own SQL and scripts depend on.
std::set<QString> namesInTexts(const Experiment& experiment, const Sweep& sweep) {
    std::set<QString> names = mentionedVariables(experiment.setupSql);
    for (const WorkloadScript& script : experiment.scripts) {
        names.merge(script.text ? mentionedVariables(*script.text) : std::set{param::scale});
    }
    if (names.contains("keys")) {
        names.insert(sweep.axes.contains(param::partitions) ? param::partitions : param::scale);
    }
    if (names.contains("tablespace_list")) {
        names.insert(param::tablespaces);
    }
    return names;
}

Result<void> checkShape(const Experiment& experiment, const Sweep& sweep) {
    const bool hasKeyedSchema = experiment.schema == Schema::Accounts || experiment.schema == Schema::History;
    const bool hasPartitions = sweep.axes.contains(param::partitions);
    if (hasKeyedSchema && hasPartitions == sweep.axes.contains(param::scale)) {
        return badInput(Tr::tr("this schema needs either partitions, or scale for the rows of a plain table"),
                        experiment.file);
    }
    if (sweep.baseline && !(hasKeyedSchema && hasPartitions)) {
        return badInput(Tr::tr("baseline needs partitions, and the schema accounts or history"), experiment.file);
    }
    if (const auto strategy = sweep.axes.find(param::strategy); strategy != sweep.axes.end() && !hasPartitions) {
        return strategy->second.place.refuse(Tr::tr("strategy needs partitions"));
    }
    return {};
}

} // namespace

QStringList axisKeys() {
    return {param::partitions, param::scale,   param::clients,     param::threads, param::rate,
            param::strategy,   param::indexes, param::tablespaces, param::disks,   param::queryMode};
}

bool isAxis(const QString& key) {
    return axisKeys().contains(key) || key.startsWith(settingsPrefix) || key.startsWith(variablesPrefix);
}

Result<void> checkSettingName(const QString& name, const Place& place) {
    static const QRegularExpression form(R"(\A[A-Za-z_][A-Za-z0-9_.]*\z)");
    static const QStringList ownedByCluster{"listen_addresses", "port",     "unix_socket_directories",
                                            "data_directory",   "hba_file", "config_file",
                                            "application_name"};
    if (!form.match(name).hasMatch()) {
        return place.refuse(fill(Tr::tr("\"%1\" is not the name of a server setting"), name));
    }
    if (ownedByCluster.contains(name, Qt::CaseInsensitive)) {
        return place.refuse(fill(Tr::tr("Benchscope sets %1 itself"), name));
    }
    return {};
}

Result<void> setAxis(Sweep& sweep, const Entry& entry) {
    const QString name = entry.key.section('.', 1);
    const bool isSetting = entry.key.startsWith(settingsPrefix);
    if (entry.key.contains('.')) {
        TRY((isSetting ? checkSettingName : checkVariableName)(name, entry.place));
    }
    if (entry.values.isEmpty() || entry.values.size() > maxValues) {
        return entry.place.refuse(fill(Tr::tr("%1 takes from 1 to %2 values"), entry.key, maxValues));
    }

    Choices choices{.place = entry.place};
    for (const QString& text : entry.values) {
        const auto value = TRY(checkedValue({entry.key, {text}, entry.place}));
        choices.values << value;
    }

    choices.values.removeDuplicates();
    sweep.axes[isSetting ? entry.key.toLower() : entry.key] = choices;
    return {};
}

Result<Sweep> furtherSweep(const Sweep& main, const Section& also, const QStringList& fixed) {
    Sweep sweep{.axes = main.axes};
    for (const Entry& entry : also.entries) {
        Result<void> applied;
        if (entry.key == "min_version") {
            applied = wholeValue(entry, 10, 99).map([&](int version) { sweep.minVersion = version; });
        } else if (isAxis(entry.key)) {
            applied = setAxis(sweep, entry);
        } else {
            applied = entry.place.refuse(unknownName(Tr::tr("[[also]] has no key \"%1\""), entry.key,
                                                     axisKeys() + QStringList{"min_version", "settings", "variables"}));
        }
        if (!applied) {
            return failure(applied);
        }
    }

    for (auto& [key, choices] : sweep.axes) {
        if (fixed.contains(key, Qt::CaseInsensitive) && main.axes.contains(key)) {
            const QStringList& allowed = main.axes.at(key).values;
            choices.values.removeIf([&](const QString& value) { return !allowed.contains(value); });
        }
    }
    return sweep;
}

Result<void> checkNamesDiffer(const Experiment& experiment) {
    const auto isSetting = [&](const QString& name) {
        const auto sweepsIt = [&](const Sweep& sweep) { return sweep.axes.contains(settingsPrefix + name); };
        return experiment.cluster.contains(name) || std::ranges::any_of(experiment.sweeps, sweepsIt);
    };

    for (const QString& label : std::views::keys(experiment.labels)) {
        const auto isVariable = [&](const Sweep& sweep) { return sweep.axes.contains(variablesPrefix + label); };
        if (knownParam(label) || isSetting(label) || std::ranges::any_of(experiment.sweeps, isVariable)) {
            return badInput(
                fill(Tr::tr("\"%1\" has a meaning of its own in the experiment, and cannot name a label"), label),
                experiment.file);
        }
    }

    for (const Sweep& sweep : experiment.sweeps) {
        for (const auto& [key, choices] : sweep.axes) {
            const QString name = key.section('.', 1);
            if (key == variablesPrefix + param::disks && sweep.axes.contains(param::disks)) {
                return choices.place.refuse(Tr::tr("on emulated disks, no variable can be called disks"));
            }
            if (key.startsWith(variablesPrefix) && isSetting(name.toLower())) {
                return choices.place.refuse(
                    fill(Tr::tr("\"%1\" names both a setting and a variable; give the variable another name"), name));
            }
        }
    }
    return {};
}

Result<void> checkAxesHaveEffect(const Experiment& experiment, const Sweep& sweep) {
    static const QStringList alwaysRead{param::clients, param::threads, param::rate, param::queryMode, param::disks};
    const std::set<QString> inTexts = namesInTexts(experiment, sweep);
    for (const auto& [key, choices] : sweep.axes) {
        const QString name = key.section('.', -1);
        const bool isRead = alwaysRead.contains(key) || key.startsWith(settingsPrefix) ||
                            schemaUses(experiment.schema, key) || inTexts.contains(name);
        if (!isRead) {
            return choices.place.refuse(
                fill(Tr::tr("%1 would change nothing in %2: no schema uses it, and no SQL mentions :%3"), key,
                     experiment.name, key == param::tablespaces ? "tablespace_list" : name));
        }
    }
    return checkShape(experiment, sweep);
}

} // namespace benchscope::bench
