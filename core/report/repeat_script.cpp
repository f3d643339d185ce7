#include "core/report/repeat_script.h"

#include "core/data/keys.h"
#include "core/data/secrets.h"
#include "core/data/server_settings.h"
#include "core/data/shell_words.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/design/factor.h"
#include "core/report/wrap.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

const QString helpers = QStringLiteral(R"sh(set -eu
database=benchscope_repeat_$$
folder=$(mktemp -d)
spaces=0
variant=${1-}
repeated=no
skipped=no

wanted() { [ -z "$variant" ] || [ "$variant" = "$1" ]; }
announce() { printf '\n== %s\n' "$1"; }
skip() { printf '%s\n' "$@" >&2; skipped=yes; }
control() { psql -X -q -v ON_ERROR_STOP=1 -d "${PGDATABASE:-postgres}" "$@"; }
work() { psql -X -q -v ON_ERROR_STOP=1 -d "$database" "$@"; }
set_up() { (export PGOPTIONS="${PGOPTIONS-} $setup_options"; "$@"); }
measure() { (export PGOPTIONS="${PGOPTIONS-} $options"; "$@"); }

drop_database() {
    if [ -f "$folder/created" ]; then control -c "DROP DATABASE $database"; rm "$folder/created"; fi
}
new_database() {
    drop_database
    control -c "CREATE DATABASE $database TEMPLATE template0"
    : >"$folder/created"
}
has_tablespaces() {
    if [ "$1" -gt 0 ] && [ -z "${TABLESPACE_DIR-}" ]; then skip "$lacks_tablespaces"; return 1; fi
    while [ "$spaces" -lt "$1" ]; do
        name=benchscope_space_$((spaces + 1))
        mkdir "$TABLESPACE_DIR/$name" || exit
        echo "CREATE TABLESPACE $name LOCATION :'place'" | control -v place="$TABLESPACE_DIR/$name" || exit
        spaces=$((spaces + 1))
    done
}

# Runs a query on "differing": the settings in which a session is unlike the measured ones.
ask() { { cat "$folder/settings"; printf '%s\n' "$1"; } | work -At; }
options_where() {
    ask "SELECT string_agg('-c ' || name || '=' || regexp_replace(wanted, '([\\s\\\\])', '\\\\\\1', 'g'), ' ')
           FROM differing WHERE is_settable AND $1"
}
has_settings() {
    options=$(options_where true) || exit
    setup_options=$(options_where "name !~ '_timeout\$|^default_transaction_read_only\$'") || exit
    left=$(measure ask "SELECT format('  %s was %s, but this server has %s', name, wanted, coalesce(actual, 'none'))
                          FROM differing ORDER BY name" 2>&1) && [ -z "$left" ] && return
    skip "$lacks_settings" "$left"
    return 1
}

clean_up() {
    drop_database
    while [ "$spaces" -gt 0 ]; do
        control -c "DROP TABLESPACE benchscope_space_$spaces"
        rmdir "$TABLESPACE_DIR/benchscope_space_$spaces"
        spaces=$((spaces - 1))
    done
    rm -rf "$folder"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP
)sh");

QString comment(const QString& text) {
    return "# " + withoutControls(text).simplified() + '\n';
}

/// A quoted here-document expands nothing, so it needs only an end mark that the text lacks.
QString hereDocument(const QString& command, const QString& text) {
    QString mark = "END_OF_TEXT";
    while (text.contains(mark)) {
        mark += '_';
    }
    return fill("%1 <<'%2'\n%3%2\n", command, mark, text.endsWith('\n') ? text : text + '\n');
}

/// Whatever a study says that the program and the database were, only pgbench is started, on the scratch database.
QString pgbenchLine(const QStringList& command) {
    return "pgbench " + shellLine(command.mid(1, command.size() - 2)) + " \"$database\"";
}

/// A setting that was not recorded had its default, so the comparison goes both ways.
QString settingsQuery(const Run& run) {
    std::map<QString, QString> settings = run.provenance.settings;
    if (const auto searchPath = textParam(run.params, "search_path")) {
        settings.emplace("search_path", *searchPath);
    }
    QStringList rows{"('', '')"};
    for (const auto& [name, value] : settings) {
        rows << fill("(%1, %2)", quoteLiteral(name), quoteLiteral(value));
    }

    return fill(R"(WITH measured (name, value) AS (VALUES %1),
differing AS (
    SELECT name, coalesce(value, boot_val, '') AS wanted, current_setting(name, true) AS actual,
           coalesce(context IN ('user', 'superuser', 'backend', 'superuser-backend'), name ~ '[.]') AS is_settable
      FROM measured FULL JOIN pg_settings USING (name)
     WHERE name <> '' AND name !~ '%2' AND CASE
           WHEN value IS NOT NULL THEN value IS DISTINCT FROM current_setting(name, true)
           ELSE %3
                AND NOT %4
                AND NOT %5 END)
)",
                rows.join(",\n    "),
                "^(cluster_name|ssl|log_line_prefix|log_destination|log_file.*|logging_collector)$",
                pg_setting::isChanged, pg_setting::isPrivate, pg_setting::isLocal);
}

/// Whether SQL or a script does anything that dropping its database would not undo.
bool reachesOutside(const QString& text) {
    static const QRegularExpression sign(
        R"(\b(?:CREATE|ALTER|DROP|ON) \s+ (?:ROLE|USER|GROUP|DATABASE|TABLESPACE|SYSTEM|SUBSCRIPTION|SERVER|PARAMETER)\b
         | \b(?:DROP|REASSIGN) \s+ OWNED\b | \b(?:GRANT|REVOKE)\b (?![^;]*\bON\b)
         | \bCOPY\b [^;]* \b(?:PROGRAM|TO\s*E?')
         | \b(?:dblink|lo_export|pg_\w*replication_\w+|pg_reload_conf|pg_(?:terminate|cancel)_backend|pg_stat_reset_shared)
         | \\(?:set)?shell\b)",
        QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::CaseInsensitiveOption);
    return text.contains(sign);
}

/// The runner passes the server in the last word only.
bool namesServer(const QStringList& command) {
    static const QRegularExpression option(R"(\A(?:-[CilnNqrSv]*[hpUd]|--(?:ho|po|us|db)))");
    return std::ranges::any_of(command, [](const QString& word) { return word.contains(option); });
}

std::optional<QString> whyNotRepeatable(const Run& run) {
    const Provenance& provenance = run.provenance;
    if (isTimedQuery(run)) {
        return Tr::tr("its query was timed alone, which only benchscope run does");
    }
    if (!wasMadeHere(run) || provenance.command.isEmpty()) {
        return Tr::tr("it was imported, so its data and its server's settings are not known");
    }

    if (run.origin == Origin::Emulated) {
        return Tr::tr("it ran on emulated disks, which only benchscope run makes");
    }

    if (provenance.facts.contains(fact::database)) {
        return Tr::tr("it ran on tables that the study does not hold");
    }

    QStringList texts{provenance.setupSql};
    std::ranges::transform(provenance.scripts, std::back_inserter(texts), &Script::text);
    if (std::ranges::any_of(texts, reachesOutside) || !splitSql(provenance.setupSql) ||
        namesServer(provenance.command) || std::ranges::any_of(provenance.setupCommands, namesServer)) {
        return Tr::tr("its set-up or scripts reach beyond their own database");
    }

    texts << provenance.command.first(provenance.command.size() - 1);
    std::ranges::copy(std::views::values(provenance.settings), std::back_inserter(texts));
    if (std::ranges::any_of(texts, holdsBlank)) {
        return Tr::tr("it needs a password, a host or a home folder, which are not stored");
    }
    return std::nullopt;
}

QString stepsOf(const Run& run) {
    static const QRegularExpression unsafe(R"(^\.*$|/)");
    const Provenance& provenance = run.provenance;

    QString steps;
    for (const QStringList& command : provenance.setupCommands) {
        steps += "set_up " + pgbenchLine(command) + '\n';
    }
    if (!provenance.setupSql.isEmpty()) {
        steps += hereDocument("set_up work -o /dev/null", provenance.setupSql);
    }
    steps += "control -c CHECKPOINT || true\n";

    steps += "mkdir \"$folder/run\"\n";
    for (const Script& script : provenance.scripts) {
        const QString file = shellWord(QString(script.name).replace(unsafe, "_"));
        steps += hereDocument("cat >\"$folder\"/run/" + file, script.text);
    }
    steps += "(cd \"$folder/run\" && measure " + pgbenchLine(provenance.command) + ")\n";
    return steps + "rm -r \"$folder/run\"\nrepeated=yes\n";
}

QString blockOf(const Run& run) {
    const Provenance& provenance = run.provenance;
    QString block = fill("if wanted %1; then\n", shellWord(textParam(run.params, param::variant).value_or("")));
    block += shellLine({"announce", withoutControls(displayName(run))}) + '\n';
    if (const auto version = provenance.facts.find(fact::serverVersion); version != provenance.facts.end()) {
        block += comment(fill(Tr::tr("Measured on PostgreSQL %1."), version->second));
    }

    if (const auto reason = whyNotRepeatable(run)) {
        if (!provenance.command.isEmpty()) {
            block += comment(shellLine(provenance.command));
        }
        return block + shellLine({"skip", fill(Tr::tr("Not run: %1."), *reason)}) + "\nfi\n";
    }

    const bool hasOwnTablespaces = provenance.setupSql.contains("benchscope_space_1");
    const double tablespaces = hasOwnTablespaces ? numberParam(run.params, param::tablespaces).value_or(0) : 0;
    block += "new_database\n" + hereDocument("cat >\"$folder/settings\"", settingsQuery(run));
    block += fill("if has_settings && has_tablespaces %1; then\n", std::llround(tablespaces));
    return block + stepsOf(run) + "fi\nfi\n";
}

QString noticeLine(const QString& text) {
    return shellLine({"printf", "%s\\n", withoutControls(text)}) + " >&2";
}

} // namespace

QString repeatScript(std::span<const Run> runs) {
    QString script = "#!/bin/sh\n";
    script +=
        comment(Tr::tr("Repeats these runs with psql and pgbench, on the server that PGHOST, PGPORT and PGUSER name."));
    script +=
        comment(Tr::tr("Each run gets a scratch database and the measured settings. One that cannot is not run."));
    script += comment(Tr::tr("For runs with tablespaces, be the server's user and set TABLESPACE_DIR to a folder."));
    script += comment(Tr::tr("With a variant's name as its argument, it repeats only the runs of that variant."));
    script += comment(Tr::tr("pgbench's figures include the warm-up, which Benchscope leaves out."));
    script +=
        comment(Tr::tr("pgbench and its backends are not kept on the same cores, which matters with few clients."));
    script += helpers;
    script +=
        "lacks_settings=" + shellWord(Tr::tr("Not run: the server cannot give a session the measured settings.")) +
        '\n';
    script += "lacks_tablespaces=" + shellWord(Tr::tr("Not run: TABLESPACE_DIR names no folder.")) + '\n';

    if (const QStringList variants = factorOf(refsOf(runs), param::variant).levels; variants.size() > 1) {
        const QString warning = fill(Tr::tr("All variants will run on one server. If they are different builds, give "
                                            "this script the name of one: %1"),
                                     shellLine(variants));
        script += "\n[ -n \"$variant\" ] || " + noticeLine(warning) + '\n';
    }
    for (const Run& run : runs) {
        if (isUsable(run)) {
            script += '\n' + blockOf(run);
        }
    }
    return script + fill("\n[ $repeated = yes ] || { %1; exit 2; }\n[ $skipped = no ]\n",
                         noticeLine(Tr::tr("Nothing was repeated.")));
}

} // namespace benchscope
