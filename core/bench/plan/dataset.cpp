#include "core/bench/plan/dataset.h"

#include "core/bench/builds/digest.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

namespace benchscope::bench {
namespace {

QStringList tablespacesOf(const Plan& plan, const Point& point) {
    QStringList names;
    for (int index = 0; index < point.whole(param::tablespaces).value_or(0); ++index) {
        names << (plan.existingServer ? plan.experiment.tablespaceNames.value(index)
                                      : fill("benchscope_space_%1", index + 1));
    }
    return names;
}

QString arrayText(const QStringList& items) {
    QStringList quoted;
    for (QString item : items) {
        quoted << '"' + item.replace('\\', "\\\\").replace('"', "\\\"") + '"';
    }
    return '{' + quoted.join(',') + '}';
}

/// Writes the SQL of the built-in schemas, whose tables have one partition for each value of `aid`.
struct KeyedTables {
    const Point& point;
    int serverMajor;
    QStringList tablespaces;

    [[nodiscard]] QString forEachKey(const QString& columns, int step = 1) const {
        return fill("SELECT %1\n  FROM generate_series(1, %2%3) n \\gexec\n", columns, point.variables().at("keys"),
                    step == 1 ? QString() : fill(", %1", step));
    }

    [[nodiscard]] bool isPartitioned() const { return point.values.contains(param::partitions); }
    [[nodiscard]] bool hasTablespaces() const { return !tablespaces.value(0).isEmpty(); }

    [[nodiscard]] QString storageOptions() const {
        return point.whole(param::fillfactor) ? fill(" WITH (fillfactor = %1)", point.text(param::fillfactor))
                                              : QString();
    }

    [[nodiscard]] QString partitionsOf(const QString& table) const {
        static const TextMap bounds{{"range", "FROM (%s) TO (%s)', n, n, n + 1"},
                                    {"list", "IN (%s)', n, n"},
                                    {"hash", "WITH (MODULUS :partitions, REMAINDER %s)', n, n - 1"}};
        QString statement =
            "format('CREATE TABLE " + table + "_%s PARTITION OF " + table + " FOR VALUES " +
            QString(bounds.at(point.text(param::strategy))).replace(":partitions", point.text(param::partitions)) + ')';
        if (!storageOptions().isEmpty()) {
            statement += "\n  || " + quoteLiteral(storageOptions());
        }
        if (hasTablespaces()) {
            statement += fill("\n  || ' TABLESPACE ' || quote_ident((%1::text[])[1 + mod(n - 1, %2)])",
                              quoteLiteral(arrayText(tablespaces)), tablespaces.size());
        }
        return forEachKey(statement);
    }

    /// An index goes to the default tablespace, wherever its table lies.
    [[nodiscard]] QString indexMoves(const QString& table) const {
        if (!hasTablespaces() || point.whole(param::indexes).value_or(0) == 0) {
            return {};
        }
        return fill(
            "SELECT format('ALTER INDEX %s SET TABLESPACE %I', indexrelid::regclass, spcname)\n"
            "  FROM pg_index JOIN pg_class t ON t.oid = indrelid JOIN pg_tablespace s ON s.oid = t.reltablespace\n"
            " WHERE t.oid = '%1'::regclass\n"
            "    OR t.oid IN (SELECT inhrelid FROM pg_inherits WHERE inhparent = '%1'::regclass) \\gexec\n",
            table);
    }

    [[nodiscard]] QString create(const QString& table, const QString& columns) const {
        return tablesAndIndexes(table, columns) + indexMoves(table);
    }

    [[nodiscard]] QString tablesAndIndexes(const QString& table, const QString& columns) const {
        const int indexes = point.whole(param::indexes).value_or(0);
        const QString definition = fill("CREATE TABLE %1 (%2)", table, columns);
        const QString parentIndexes = fill("CREATE INDEX ON %1 (aid);\n", table).repeated(indexes);
        if (!isPartitioned()) {
            return definition + storageOptions() +
                   (hasTablespaces() ? " TABLESPACE " + quoteIdentifier(tablespaces.front()) : "") + ";\n" +
                   parentIndexes;
        }

        const QString parent = fill("%1 PARTITION BY %2 (aid);\n", definition, point.text(param::strategy).toUpper());
        if (serverMajor >= 11) {
            return parent + parentIndexes + partitionsOf(table);
        }
        return parent + partitionsOf(table) +
               forEachKey("format('CREATE INDEX ON " + table + "_%s (aid)', n)").repeated(indexes);
    }

    [[nodiscard]] QString history() const { return create("history", "aid int, delta int, mtime timestamp"); }

    /// No statement touches every partition, so that the lock table of an existing server suffices.
    [[nodiscard]] QString accounts() const {
        const QString keys = point.variables().at("keys");
        const QString table = create("accounts", "aid int, abalance int");
        if (!isPartitioned()) {
            return table + fill("INSERT INTO accounts SELECT generate_series(1, %1), 0;\nANALYZE accounts;\n", keys);
        }
        return table +
               forEachKey("format('INSERT INTO accounts SELECT generate_series(%s, %s), 0', n, least(n + 499, " + keys +
                              "))",
                          500) +
               forEachKey("format('ANALYZE accounts_%s', n)");
    }
};

QStringList initialisation(const Point& point) {
    QStringList command{"pgbench", "-i", "-q", "-s", point.text(param::scale)};
    if (point.values.contains(param::fillfactor)) {
        command << "-F" << point.text(param::fillfactor);
    }
    if (point.values.contains(param::partitions)) {
        command << "--partitions=" + point.text(param::partitions)
                << "--partition-method=" + point.text(param::strategy);
    }
    return command;
}

} // namespace

QByteArray Dataset::key() const {
    QStringList parts = command + tablespaces + QStringList{sql, QString::number(disks), original, dump};
    for (const auto& [name, value] : settings) {
        parts << name << value;
    }
    return digestOf(parts);
}

Dataset datasetOf(const Plan& plan, const Job& job) {
    Dataset dataset{.tablespaces = tablespacesOf(plan, job.point),
                    .settings = job.point.settings(),
                    .disks = job.point.whole(param::disks).value_or(0),
                    .original = plan.experiment.templateDatabase,
                    .dump = plan.experiment.dumpFile};
    // Any setting can shape what the user's SQL makes. The built-in schemas heed only these.
    if (plan.experiment.setupSql.isEmpty()) {
        std::erase_if(dataset.settings, [](const auto& setting) {
            return !setting.first.startsWith("default_") && setting.first != "search_path";
        });
    }

    const KeyedTables tables{job.point, plan.builds[job.build].postgres.major, dataset.tablespaces};
    switch (plan.experiment.schema) {
    case Schema::Pgbench:
        dataset.command = initialisation(job.point);
        break;
    case Schema::Accounts:
        dataset.sql = tables.accounts() + tables.history();
        break;
    case Schema::History:
        dataset.sql = tables.history();
        break;
    case Schema::None:
        break;
    }
    TextMap variables = job.point.variables();
    variables["tablespace_list"] = arrayText(dataset.tablespaces.isEmpty() ? QStringList{""} : dataset.tablespaces);
    dataset.sql += substituteVariables(plan.experiment.setupSql, variables);
    return dataset;
}

} // namespace benchscope::bench
