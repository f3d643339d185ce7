#pragma once

#include <QString>

// Conditions on a row of pg_settings, which recording a run and repeating it must agree on.
namespace benchscope::pg_setting {

/// Checksums (the default from 18) and assertions cost time, but are fixed by initdb and the build, not by a source.
inline const QString isChanged = QStringLiteral(
    "(name IN ('data_checksums', 'debug_assertions') AND setting = 'on' "
    "OR source NOT IN ('default', 'override', 'environment variable') AND setting <> coalesce(boot_val, ''))");

/// Its text can hold a password or a path.
inline const QString isPrivate =
    QStringLiteral("(vartype = 'string' AND name ~* 'command|conninfo|pass|secret|token|key|_file$|_director')");

/// It differs from one installation to the next, and matters only where an experiment sets it.
inline const QString isLocal = QStringLiteral(
    "name ~* '^(unix_socket|ssl_|lc_)|timezone|^(datestyle|application_name|client_encoding|listen_addresses|port|"
    "log_checkpoints|log_lock_waits|log_autovacuum_min_duration|restart_after_crash|default_text_search_config)$'");

} // namespace benchscope::pg_setting
