#include "core/import/monitoring/sampled_columns.h"

#include "core/import/words/pattern.h"

namespace benchscope::reading {

QString viewWithColumns(const QStringList& columns) {
    static const std::vector<std::pair<QString, QRegularExpression>> views{
        {"pg_stat_statements", anyCase("^(?:total_exec_time|shared_blks_hit)$")},
        {"pg_stat_wal", anyCase("^wal_(?:records|fpi|bytes|buffers_full)$")},
        {"pg_stat_bgwriter", anyCase("^(?:buffers_(?:clean|alloc|checkpoint|backend)|checkpoints_(?:timed|req))$")},
        {"pg_stat_checkpointer", anyCase("^num_(?:timed|requested)$")},
        {"pg_stat_database", anyCase("^(?:xact_(?:commit|rollback)|numbackends|tup_returned)$")},
        {"pg_stat_io", anyCase("^(?:writebacks|extends|evictions)$")},
        {"pg_stat_all_tables", anyCase("^(?:seq_scan|n_tup_(?:ins|upd|del)|n_(?:live|dead)_tup)$")},
        {"pg_statio_all_tables", anyCase("^heap_blks_(?:read|hit)$")}};
    const auto found = std::ranges::find_if(views, [&](const auto& view) { return columns.indexOf(view.second) >= 0; });
    return found == views.end() ? QString() : found->first;
}

SampleKind kindOfColumn(const QString& column, const QString& view) {
    static const QRegularExpression counter = anyCase(
        R"(^(?:wal_(?:records|fpi|fpi_bytes|bytes|buffers_full|(?:write|sync)(?:_time)?)|)"
        R"(buffers_(?:clean|alloc|checkpoint|backend|backend_fsync|written)|maxwritten_clean|slru_written|)"
        R"(checkpoints_(?:timed|req)|checkpoint_(?:write|sync)_time|(?:num|restartpoints)_(?:timed|req|requested|done)|)"
        R"(xact_(?:commit|rollback)|(?:\w+_)?blks_(?:read|hit|dirtied|written)|(?:\w+_)?blk_(?:read|write)_time|)"
        R"(tup_(?:returned|fetched|inserted|updated|deleted)|n_tup_\w+|(?:seq|idx)_(?:scan|tup_read|tup_fetch)|)"
        R"(conflicts|deadlocks|checksum_failures|temp_(?:files|bytes)|(?:auto)?(?:vacuum|analyze)_count|)"
        R"((?:session|active|idle_in_transaction|total_exec|total_plan)_time|sessions_(?:abandoned|fatal|killed)|)"
        R"(\w*lsn)$)");
    static const QRegularExpression level = anyCase(
        words("size|numbackends|live|dead|since|percent|pct|util|usage|temp|temperature|free|used|avail|"
              "available|mem|memory|rss|cached?|dirty|lag|age|per|rate|ratio|avg|mean|min|max|stddev|load|queue|"
              "depth|connections|active|waiting|latency")
            .pattern() +
        "|%|/s|^op_bytes$|^count$");
    if (column.contains(counter)) {
        return SampleKind::Counter;
    }
    if (column.contains(level)) {
        return SampleKind::Level;
    }

    // Elsewhere, these words could be rates already.
    static const QRegularExpression counterOfView = anyCase(
        R"(^(?:(?:read|write|writeback|extend|fsync|sync)(?:s|_time|_bytes)|hits|evictions|reuses|calls|plans|rows|sessions)$)");
    return !view.isEmpty() && column.contains(counterOfView) ? SampleKind::Counter : SampleKind::Unknown;
}

bool namesClock(const QString& column) {
    static const QRegularExpression clock = onlyWords(
        R"((?:#\s*)?(?:(?:clock|current|statement|transaction|local|unix|sample|sampled|snapshot|snap|captured|collected) )?)"
        R"((?:t|ts|at|now|time|time stamp|date|date time|epoch|clock|extract|date part)(?: (?:s|ms|utc))?)");
    return column.contains(clock);
}

bool namesOtherTime(const QString& column) {
    static const QRegularExpression other = anyCase("^last_|_(?:reset|start|change|since|start_time)$|^reply_time$");
    return column.contains(other);
}

bool namesId(const QString& column) {
    static const QRegularExpression id = anyCase("^(?:(?:\\w+_)?[po]?id|(?:dat|rel|indexrel|query|user|db|usesys)id)$");
    return column.contains(id);
}

} // namespace benchscope::reading
