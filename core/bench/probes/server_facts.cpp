#include "core/bench/probes/server_facts.h"

#include "core/data/keys.h"
#include "core/data/secrets.h"
#include "core/data/server_settings.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

namespace benchscope::bench {
namespace {

/// Those that the run was meant to have, and those that differ from the defaults.
Result<Rows> settingsToRecord(Connection& session, const TextMap& intended) {
    QStringList names{"''"};
    for (const QString& name : std::views::keys(intended)) {
        names << quoteLiteral(name);
    }

    // On an existing server the search path is ours.
    return session.query(fill("SELECT name, CASE WHEN %1 THEN %2 ELSE current_setting(name) END FROM pg_settings "
                              "WHERE lower(name) IN (%3) OR (%4 OR source = 'client') AND NOT %1 AND NOT %5 "
                              "AND NOT (name = 'search_path' AND source = 'client')",
                              pg_setting::isPrivate, quoteLiteral(blankedPassword), names.join(", "),
                              pg_setting::isChanged, pg_setting::isLocal));
}

/// Without a tablespace's name, that of the data directory, which only some roles may see.
std::optional<Volume> volumeOfTablespace(Connection& session, const QString& name) {
    const QString own =
        session.value("SELECT pg_tablespace_location(oid) FROM pg_tablespace WHERE spcname = " + quoteLiteral(name))
            .value_or(QString());
    return volumeOf(own.startsWith('/') ? own : session.value("SHOW data_directory").value_or(QString()));
}

} // namespace

Result<void> checkSettingsApplied(Connection& session, const TextMap& intended) {
    for (const auto& [name, value] : intended) {
        const auto rows = TRY(session.query(
            "SELECT current_setting(name), source FROM pg_settings WHERE lower(name) = " + quoteLiteral(name)));
        if (rows.empty()) {
            return benchmarkFailed(
                fill(Tr::tr("the setting %1 did not apply: neither the server nor a loaded library knows it"), name));
        }
        const QString& actual = rows.front()[0];
        const QString& source = rows.front()[1];
        // The server respells values ("1024kB" as "1MB"), and replaces -1 or 0 where they leave it the choice.
        const bool isAutomatic = source == "override" && (value == "-1" || value == "0");
        if (source != "command line" && source != "client" && actual != value && !isAutomatic) {
            return benchmarkFailed(fill(Tr::tr("the setting %1 = %2 did not apply: the server has %3 (source: %4)"),
                                        name, value, actual, source));
        }
    }
    return {};
}

Result<std::vector<Volume>> describeServer(Connection& session, const TextMap& intended, const QStringList& tablespaces,
                                           Provenance& provenance) {
    const auto settings = TRY(settingsToRecord(session, intended));
    for (const QStringList& row : settings) {
        provenance.settings[row[0]] = row[1];
    }

    provenance.facts[fact::serverVersion] = session.serverVersion();
    std::vector<Volume> volumes;
    if (!isLocal(session)) {
        return volumes;
    }

    provenance.facts.merge(machineFacts(session.backendPid()));
    QStringList devices;
    QStringList fileSystems;
    for (const QString& name : tablespaces.isEmpty() ? QStringList{""} : tablespaces) {
        const auto volume = volumeOfTablespace(session, name);
        if (!volume) {
            return volumes;
        }
        if (!devices.contains(volume->device)) {
            volumes.push_back(*volume);
        }
        devices << volume->device;
        fileSystems << volume->fileSystem;
    }

    provenance.facts[fact::tablespaceDevices] = devices.join(", ");
    provenance.facts[fact::tablespaceFileSystems] = fileSystems.join(", ");
    return volumes;
}

} // namespace benchscope::bench
