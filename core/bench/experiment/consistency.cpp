#include "core/bench/experiment/consistency.h"

#include "core/bench/experiment/axes.h"
#include "core/data/params.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/import/source/limits.h"

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;

bool schemaUses(Schema schema, const QString& key) {
    if (schema == Schema::Pgbench) {
        return key == param::scale || key == param::partitions || key == param::strategy || key == param::fillfactor;
    }
    return schema != Schema::None && axisKeys().contains(key);
}

/// The swept keys and variables, by their bare names, that the experiment's own SQL and scripts depend on.
std::set<QString> namesInTexts(const Experiment& experiment, const Sweep& sweep) {
    std::set<QString> names = mentionedVariables(experiment.setupSql);
    for (const WorkloadScript& script : experiment.scripts) {
        names.merge(script.text ? mentionedVariables(*script.text) : std::set{param::scale});
    }
    for (const Query& query : experiment.queries) {
        names.merge(mentionedVariables(query.sql));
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

/// Settings, variables and labels of one name would be one parameter of the runs.
Result<void> checkNamesDiffer(const Experiment& experiment) {
    const auto isSetting = [&](const QString& name) {
        const auto sweepsIt = [&](const Sweep& sweep) { return sweep.axes.contains(settingsPrefix + name); };
        return experiment.cluster.contains(name) || std::ranges::any_of(experiment.sweeps, sweepsIt);
    };

    const auto isKeyInUse = [&](const QString& name) {
        const auto sweepsIt = [&](const Sweep& sweep) { return sweep.axes.contains(name); };
        return std::ranges::any_of(experiment.sweeps, sweepsIt) ||
               (name == param::query && !experiment.queries.empty());
    };

    for (const QString& label : std::views::keys(experiment.labels)) {
        const auto isVariable = [&](const Sweep& sweep) { return sweep.axes.contains(variablesPrefix + label); };
        if (knownParam(label) || isKeyInUse(label) || isSetting(label) ||
            std::ranges::any_of(experiment.sweeps, isVariable)) {
            return badInput(
                fill(Tr::tr("\"%1\" has a meaning of its own in the experiment, and cannot name a label"), label),
                experiment.file);
        }
    }

    for (const Sweep& sweep : experiment.sweeps) {
        for (const auto& [key, choices] : sweep.axes) {
            const QString name = key.section('.', 1);
            if (key.startsWith(variablesPrefix) && isKeyInUse(name)) {
                return choices.place.refuse(
                    fill(Tr::tr("\"%1\" names both a key and a variable; give the variable another name"), name));
            }
            if (key.startsWith(variablesPrefix) && isSetting(name.toLower())) {
                return choices.place.refuse(
                    fill(Tr::tr("\"%1\" names both a setting and a variable; give the variable another name"), name));
            }
        }
    }
    return {};
}

/// Refuses a sweep over something that neither the schema nor a script would notice.
Result<void> checkAxesHaveEffect(const Experiment& experiment, const Sweep& sweep) {
    static const QStringList alwaysRead{param::clients, param::threads,   param::rate,         param::queryMode,
                                        param::disks,   param::reconnect, param::latencyLimit, param::maxTries};
    const std::set<QString> inTexts = namesInTexts(experiment, sweep);
    Mistakes mistakes;
    for (const auto& [key, choices] : sweep.axes) {
        const QString name = key.section('.', -1);
        const bool isRead = alwaysRead.contains(key) || key.startsWith(settingsPrefix) ||
                            schemaUses(experiment.schema, key) || inTexts.contains(name);
        if (!isRead) {
            const QString cause =
                fill(Tr::tr("%1 would change nothing in %2: no schema uses it, and no SQL mentions :%3"), key,
                     experiment.name, key == param::tablespaces ? "tablespace_list" : name);
            const QString cure = key == name ? QString() : cureForStrayKey(name);
            const QString complaint = cure.isEmpty() ? cause : fill(Tr::tr("%1; %2"), cause, cure);
            mistakes.add(choices.place.refuse(complaint));
        }
    }

    mistakes.check(checkShape(experiment, sweep));
    return mistakes.outcome();
}

Result<void> checkQueries(const Experiment& experiment) {
    if (experiment.queries.empty()) {
        return {};
    }

    Mistakes mistakes;
    const std::map<QString, QStringList> harmless{{param::clients, {"1"}},   {param::threads, {"1"}},
                                                  {param::rate, {"0"}},      {param::reconnect, {"false"}},
                                                  {param::latencyLimit, {}}, {param::maxTries, {}}};
    for (const auto& [key, values] : harmless) {
        if (const auto place = placeOfAxis(experiment, key, values)) {
            mistakes.add(place->refuse(fill(Tr::tr("queries are timed alone, so %1 is only for [[scripts]]"), key)));
        }
    }
    if (const auto place = placeOfAxis(experiment, param::queryMode, {"simple", "prepared"})) {
        mistakes.add(place->refuse(Tr::tr("queries run as simple or as prepared")));
    }
    if (!experiment.scripts.empty() || experiment.profiles || experiment.rateLimit || experiment.transactions ||
        !experiment.loadHosts.isEmpty()) {
        const QString cause = Tr::tr("queries are timed alone, and so without [[scripts]], a profile, a search for the "
                                     "rate, transactions or load_hosts");
        mistakes.add(badInput(cause, experiment.file));
    }
    return mistakes.outcome();
}

Result<void> checkRateSearch(const Draft& draft) {
    const Experiment& experiment = draft.experiment;
    if (!draft.searchPlace) {
        return {};
    }

    const Place& place = *draft.searchPlace;
    if (!experiment.rateLimit) {
        return place.refuse(Tr::tr("a search for the rate needs a limit, such as p99_ms = 10"));
    }
    if (experiment.rateLimit->metric != "latency_avg_ms" && !experiment.logsTransactions()) {
        return place.refuse(Tr::tr("a percentile needs log = \"transactions\" or \"sampled\""));
    }
    if (draft.repeatsAutomatically || experiment.profiles || experiment.transactions) {
        return place.refuse(
            Tr::tr("a search for the rate goes without repeats = \"auto\", a profile and transactions"));
    }
    return {};
}

Result<void> checkWhole(const Experiment& experiment) {
    if (experiment.scripts.empty() && experiment.queries.empty()) {
        return badInput(Tr::tr("the experiment needs a [[scripts]] or a [[queries]] table"), experiment.file);
    }
    if (experiment.transactions && experiment.timing.warmup > 0s) {
        return badInput(Tr::tr("pgbench cannot warm up for a time before a number of transactions; set warmup = 0"),
                        experiment.file);
    }
    if (const auto place = placeOfAxis(experiment, param::reconnect, {"false"}); place && experiment.profiles) {
        return place->refuse(Tr::tr("backends that last one transaction cannot be profiled"));
    }
    if (!experiment.loadHosts.isEmpty() && !experiment.logsTransactions()) {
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

    return checkNamesDiffer(experiment);
}

Result<void> checkDisks(const Experiment& experiment, const std::optional<Place>& diskPlace) {
    const bool emulates = experiment.sweeps.front().axes.contains(param::disks);
    for (const Sweep& sweep : experiment.sweeps) {
        const auto disks = sweep.axes.find(param::disks);
        if (!emulates && disks != sweep.axes.end()) {
            return disks->second.place.refuse(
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

} // namespace

void checkConsistency(const Draft& draft, Mistakes& mistakes) {
    const Experiment& experiment = draft.experiment;
    mistakes.check(checkWhole(experiment));
    mistakes.check(checkQueries(experiment));
    mistakes.check(checkRateSearch(draft));
    mistakes.check(checkDisks(experiment, draft.diskPlace));
    for (const Sweep& sweep : experiment.sweeps) {
        mistakes.check(checkAxesHaveEffect(experiment, sweep));
    }
}

} // namespace benchscope::bench
