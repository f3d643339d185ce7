#include "core/bench/experiment/experiment_text.h"

#include "core/bench/experiment/named_builds.h"
#include "core/data/secrets.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace benchscope::bench {
namespace {

QString tomlString(const QString& text) {
    static const QRegularExpression needsEscapes(R"('''|'\z|[\x00-\x08\x0b-\x1f\x7f])");
    if (text.contains(u'\n') && !text.contains(needsEscapes)) {
        return "'''\n" + text + "'''";
    }

    // JSON's escapes are TOML's too.
    const QString list = QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact));
    return list.sliced(1, list.size() - 2).replace(QChar(0x7f), "\\u007f");
}

QString tomlValue(const QString& text) {
    static const QRegularExpression bare(R"(\A(?:0|[1-9][0-9]{0,17}|true|false)\z)");
    return text.contains(bare) ? text : tomlString(text);
}

/// The lines of a TOML file.
class TomlLines {
public:
    void heading(const QString& text) { m_text += u'\n' + text + u'\n'; }

    /// An empty value is left out.
    void add(const QString& key, const QString& value) {
        if (!value.isEmpty()) {
            addList(key, {value});
        }
    }

    void addList(const QString& key, const QStringList& values) {
        if (!values.isEmpty()) {
            m_text += fill("%1 = %2\n", tomlKey(key), tomlValues(values));
        }
    }

    [[nodiscard]] const QString& text() const { return m_text; }

private:
    QString m_text;
};

/// Takes the secrets out of an experiment's texts, by putting those into a run. Each value of a sweep is tried in turn.
class ExperimentCleaner {
public:
    explicit ExperimentCleaner(const Experiment& experiment) : m_original(experiment), m_clean(experiment) {
        cleanTexts();
        for (Sweep& sweep : m_clean.sweeps) {
            cleanChoices(sweep.axes, {});
        }
        cleanChoices(m_clean.cluster, settingsPrefix);
        for (auto& [name, value] : m_clean.labels) {
            replace(value, cleanValue(variablesPrefix + name, value));
        }

        for (QString& host : m_clean.loadHosts) {
            replace(host, blankedPassword);
        }
        m_clean.sshOptions.clear();
    }

    [[nodiscard]] const Experiment& experiment() const { return m_clean; }
    [[nodiscard]] bool hasBlanked() const { return m_hasBlanked; }

private:
    void replace(QString& text, const QString& clean) {
        m_hasBlanked = m_hasBlanked || text != clean;
        text = clean;
    }

    /// The first values of the main sweep show what each variable is used for.
    [[nodiscard]] Run trialRun(const TextMap& changed) const {
        TextMap variables = changed;
        for (const auto& [key, choices] : m_original.sweeps.front().axes) {
            if (key.startsWith(variablesPrefix)) {
                variables.try_emplace(key.section('.', 1), choices.values.value(0));
            }
        }

        Run run{.job = m_original.name + u'/'};
        run.params.insert(variables.begin(), variables.end());
        run.provenance.setupSql = substituteVariables(m_original.setupSql, variables);
        run.provenance.scripts.push_back({{}, m_original.setupSql});
        for (const WorkloadScript& script : m_original.scripts) {
            run.provenance.scripts.push_back({script.name, script.text.value_or("")});
        }
        for (const Query& query : m_original.queries) {
            run.provenance.scripts.push_back({query.name, query.sql});
        }
        return run;
    }

    void cleanTexts() {
        Run run = trialRun({});
        removeSecrets(run, {.hosts = m_original.loadHosts});

        replace(m_clean.setupSql, run.provenance.scripts.front().text);
        for (std::size_t index = 0; index < m_clean.scripts.size(); ++index) {
            if (auto& text = m_clean.scripts[index].text) {
                replace(*text, run.provenance.scripts[index + 1].text);
            }
        }
        for (std::size_t index = 0; index < m_clean.queries.size(); ++index) {
            replace(m_clean.queries[index].sql, run.provenance.scripts[m_clean.scripts.size() + index + 1].text);
        }
    }

    [[nodiscard]] QString cleanValue(const QString& key, const QString& value) const {
        const QString name = key.section('.', 1);
        if (key.startsWith(settingsPrefix)) {
            Run run{.provenance = {.settings = {{name, value}}}};
            removeSecrets(run);
            return run.provenance.settings.at(name);
        }

        Run run = trialRun({{name, value}});
        removeSecrets(run);
        return toText(run.params.at(name));
    }

    void cleanChoices(std::map<QString, Choices>& axes, const QString& prefix) {
        for (auto& [key, choices] : axes) {
            for (QString& value : choices.values) {
                if ((prefix + key).contains('.')) {
                    replace(value, cleanValue(prefix + key, value));
                }
            }
        }
    }

    const Experiment& m_original;
    Experiment m_clean;
    bool m_hasBlanked = false;
};

const QRegularExpression& weightedScript() {
    static const QRegularExpression form(R"(\A(.+\.(?:sql|pgbench))(?:@(\d+))?\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    return form;
}

QString secondsText(std::chrono::seconds time) {
    return fill("%1s", time.count());
}

void writeMethod(TomlLines& file, const Experiment& experiment) {
    if (!experiment.queries.empty()) {
        file.add("executions", QString::number(experiment.executions));
    } else if (experiment.transactions) {
        file.add("transactions", QString::number(*experiment.transactions));
    } else {
        file.add("duration", secondsText(experiment.timing.duration));
        file.add("warmup", secondsText(experiment.timing.warmup));
    }
    if (experiment.rateLimit) {
        file.add(ratePrefix + "find", "highest");
        file.add(ratePrefix + experiment.rateLimit->metric, exactNumber(experiment.rateLimit->ms));
    }

    file.add("repeats", experiment.maxRepeats ? "auto" : QString::number(experiment.repeats));
    file.add("max_repeats", experiment.maxRepeats ? QString::number(*experiment.maxRepeats) : "");
    file.add("profile", experiment.profiles ? "true" : "");
    file.add("seed", QString::number(experiment.seed));
    file.add("placement", placementNames[static_cast<int>(experiment.placement)]);
    file.add("log", logNames[static_cast<int>(experiment.log)]);

    if (experiment.log == LogKind::Sampled) {
        file.add("sampling_rate", exactNumber(experiment.samplingRate));
    }
    if (experiment.timeLimit) {
        file.add("time_limit", secondsText(*experiment.timeLimit));
    }
    if (experiment.memoryLimitBytes) {
        file.add("memory_limit", exactNumber(*experiment.memoryLimitBytes / 1024) + "kB");
    }
}

void writeBuild(TomlLines& file, const NamedBuild& build) {
    if (!build.recipe) {
        file.add(buildsPrefix + build.name, withoutSecrets(build.folder));
        return;
    }

    for (auto [key, values] : recipeValues(*build.recipe)) {
        std::ranges::transform(values, values.begin(), withoutSecrets);
        file.addList(buildsPrefix + build.name + u'.' + key, values);
    }
}

void writeServers(TomlLines& file, const Experiment& experiment) {
    file.add("existing_server", experiment.needsExistingServer ? "true" : "");
    file.add("in_place", experiment.isInPlace ? "true" : "");
    file.add("template", experiment.templateDatabase);
    file.add("variant", experiment.variant);
    for (const NamedBuild& build : experiment.builds) {
        writeBuild(file, build);
    }
    file.add("pgbench", withoutSecrets(experiment.pgbench));

    for (const auto& [name, choices] : experiment.cluster) {
        file.addList(clusterPrefix + name, choices.values);
    }
    if (experiment.dataChecksums) {
        file.add("cluster.data_checksums", *experiment.dataChecksums ? "on" : "off");
    }

    if (experiment.sweeps.front().axes.contains(param::disks)) {
        for (const auto& [key, text] : diskTexts(experiment.disk)) {
            file.add(key, text);
        }
    }

    QStringList folders;
    std::ranges::transform(experiment.tablespaceDirs, std::back_inserter(folders), withoutSecrets);
    file.addList("tablespace_dirs", folders);
    file.addList("tablespace_names", experiment.tablespaceNames);
    file.addList("load_hosts", experiment.loadHosts);
    file.add("load_pgbench", experiment.loadHosts.isEmpty() ? QString() : withoutSecrets(experiment.loadPgbench));
}

void writeFurtherSweep(TomlLines& file, const Sweep& sweep, const Sweep& main) {
    // An override may have left it no value to run.
    if (std::ranges::any_of(sweep.axes, [](const auto& axis) { return axis.second.values.isEmpty(); })) {
        return;
    }

    file.heading("[[also]]");
    file.add("min_version", sweep.minVersion > 0 ? QString::number(sweep.minVersion) : QString());
    for (const auto& [key, choices] : sweep.axes) {
        if (!main.axes.contains(key) || main.axes.at(key).values != choices.values) {
            file.addList(key, choices.values);
        }
    }
}

} // namespace

QString tomlKey(const QString& key) {
    static const QRegularExpression bare(R"(\A[A-Za-z0-9_-]*\z)");
    if (key.startsWith(buildsPrefix) && isRecipeKey(key)) {
        const QString build = key.section(u'.', 1, -2);
        return buildsPrefix + (build.contains(bare) ? build : tomlString(build)) + u'.' + key.section(u'.', -1);
    }

    const QString name = key.section(u'.', 1);
    return name.contains(bare) ? key : key.section(u'.', 0, 0) + u'.' + tomlString(name);
}

QString tomlValues(const QStringList& values) {
    QStringList items;
    std::ranges::transform(values, std::back_inserter(items), tomlValue);
    return items.size() == 1 ? items.front() : u'[' + items.join(", ") + u']';
}

bool namesScript(const QString& argument) {
    return argument.contains(weightedScript());
}

ExperimentSource experimentOfScripts(const QStringList& arguments) {
    TomlLines file;
    for (const QString& argument : arguments) {
        const QRegularExpressionMatch parts = weightedScript().match(argument);
        file.heading("[[scripts]]");
        file.add("file", QFileInfo(parts.captured(1)).absoluteFilePath());
        file.add("weight", parts.captured(2));
    }
    return {file.text(), QFileInfo(weightedScript().match(arguments.front()).captured(1)).fileName()};
}

QString experimentText(const Experiment& experiment) {
    const ExperimentCleaner cleaner(experiment);
    const Experiment& clean = cleaner.experiment();
    const Sweep& main = clean.sweeps.front();

    TomlLines file;
    file.add("blanked", cleaner.hasBlanked() ? "true" : "");
    file.add("name", clean.name);
    file.add("schema", schemaNames[static_cast<int>(clean.schema)]);
    file.add("baseline", main.baseline ? "true" : "");
    for (const auto& [key, choices] : main.axes) {
        file.addList(key, choices.values);
    }
    for (const auto& [name, value] : clean.labels) {
        file.add(labelsPrefix + name, value);
    }
    file.add("design.by", clean.roles.by);
    file.add("design.baseline", clean.roles.baseline);
    file.add("design.x", clean.roles.x);

    writeMethod(file, clean);
    writeServers(file, clean);
    file.add("setup", clean.setupSql);
    file.add("setup_file", withoutSecrets(clean.dumpFile));

    for (const WorkloadScript& script : clean.scripts) {
        file.heading("[[scripts]]");
        file.add(script.text ? "name" : "builtin", script.name);
        file.add("weight", script.weight == 1 ? QString() : QString::number(script.weight));
        file.add("sql", script.text.value_or(""));
    }
    for (const Query& query : clean.queries) {
        file.heading("[[queries]]");
        file.add("name", query.name);
        file.add("sql", query.sql);
    }
    for (const Sweep& sweep : clean.sweeps | std::views::drop(1)) {
        writeFurtherSweep(file, sweep, main);
    }
    return file.text();
}

} // namespace benchscope::bench
