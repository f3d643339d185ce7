#include "core/bench/experiment/axes.h"

#include "core/bench/experiment/keys.h"
#include "core/bench/experiment/values.h"
#include "core/data/params.h"
#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope::bench {
namespace {

constexpr qsizetype maxValues = 1000;

/// No variable may have one of these names. The other keys give way to a variable, unless they are used too.
const QStringList knownAxisKeys{param::partitions, param::scale,   param::clients,     param::threads,  param::rate,
                                param::strategy,   param::indexes, param::tablespaces, param::queryMode};

/// The usual spelling of one value of an axis.
Result<QString> checkedValue(const Entry& entry) {
    static const std::map<QString, std::pair<int, int>> wholeRanges{
        {param::clients, {1, 10'000}},    {param::threads, {1, 10'000}},     {param::partitions, {1, 100'000}},
        {param::scale, {1, 100'000'000}}, {param::indexes, {0, 32}},         {param::tablespaces, {1, 1000}},
        {param::disks, {1, 64}},          {param::maxTries, {1, 1'000'000}}, {param::fillfactor, {10, 100}}};
    static const std::map<QString, QStringList> words{{param::strategy, {"range", "list", "hash"}},
                                                      {param::queryMode, {"simple", "extended", "prepared"}},
                                                      {param::reconnect, {"false", "true"}}};
    if (const auto range = wholeRanges.find(entry.key); range != wholeRanges.end()) {
        const int value = TRY(wholeValue(entry, range->second.first, range->second.second));
        return QString::number(value);
    }

    if (const auto names = words.find(entry.key); names != words.end()) {
        const int position = TRY(choiceValue(entry, names->second));
        return names->second[position];
    }
    if (entry.key == param::rate) {
        return numberValue(entry, 0, 1e8).map(exactNumber);
    }
    if (entry.key == param::latencyLimit) {
        const double ms = TRY(millisecondsValue(entry));
        return QString::number(ms, 'g', 8) + "ms";
    }
    return textValue(entry);
}

Result<void> checkVariableName(const QString& name, const Place& place) {
    static const QRegularExpression form(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    static const QStringList taken{param::experiment, param::variant, "keys", "tablespace_list", "client_id"};
    if (!form.match(name).hasMatch()) {
        return place.refuse(fill(Tr::tr("the name of a variable has only letters, digits and _, unlike \"%1\""), name));
    }
    if (taken.contains(name) || knownAxisKeys.contains(name)) {
        return place.refuse(fill(Tr::tr("\"%1\" has a meaning of its own and cannot name a variable; "
                                        "keys of the experiment go above the first [table]"),
                                 name));
    }
    return {};
}

Result<void> applyAlsoEntry(Sweep& sweep, const Entry& entry) {
    if (entry.key == "min_version") {
        sweep.minVersion = TRY(wholeValue(entry, 10, 99));
        return {};
    }
    if (isAxis(entry.key)) {
        return setAxis(sweep, entry);
    }

    const QStringList keys = axisKeys() + QStringList{"min_version", "settings", "variables"};
    return entry.place.refuse(
        unknownName(Tr::tr("[[also]] has no key \"%1\""), entry.key, keys, cureForStrayKey(entry.key)));
}

} // namespace

QStringList axisKeys() {
    return {param::partitions, param::scale,     param::clients,      param::threads, param::rate,
            param::strategy,   param::indexes,   param::tablespaces,  param::disks,   param::queryMode,
            param::fillfactor, param::reconnect, param::latencyLimit, param::maxTries};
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
    if (isSetting) {
        TRY(checkSettingName(name, entry.place));
    } else if (entry.key.contains('.')) {
        TRY(checkVariableName(name, entry.place));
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
    Mistakes mistakes;
    for (const Entry& entry : also.entries) {
        mistakes.check(applyAlsoEntry(sweep, entry));
    }
    TRY(mistakes.outcome());

    for (auto& [key, choices] : sweep.axes) {
        if (fixed.contains(key, Qt::CaseInsensitive) && main.axes.contains(key)) {
            const QStringList& allowed = main.axes.at(key).values;
            choices.values.removeIf([&](const QString& value) { return !allowed.contains(value); });
        }
    }
    return sweep;
}

std::optional<Place> placeOfAxis(const Experiment& experiment, const QString& key, const QStringList& harmless) {
    for (const Sweep& sweep : experiment.sweeps) {
        const auto axis = sweep.axes.find(key);
        const auto isHarmless = [&](const QString& value) { return harmless.contains(value); };
        if (axis != sweep.axes.end() && !std::ranges::all_of(axis->second.values, isHarmless)) {
            return axis->second.place;
        }
    }
    return std::nullopt;
}

} // namespace benchscope::bench
