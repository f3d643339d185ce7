#include "core/bench/session/explain.h"

#include "core/data/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace benchscope::bench {
namespace {

/// As the text of EXPLAIN names it.
QString operationOf(const QJsonObject& node) {
    QString type = node["Node Type"].toString();
    if (type == "ModifyTable") {
        return node["Operation"].toString();
    }

    if (const QString join = node["Join Type"].toString("Inner"); join != "Inner") {
        type = fill("%1 %2 Join", type.remove(" Join"), join);
    }
    if (type == "Aggregate") {
        const QMap<QString, QString> kinds{{"Hashed", "Hash"}, {"Sorted", "Group"}, {"Mixed", "Mixed"}};
        type.prepend(kinds.value(node["Strategy"].toString()));
    }
    if (const QString mode = node["Partial Mode"].toString("Simple"); mode != "Simple") {
        type.prepend(mode + u' ');
    }
    return node["Parallel Aware"].toBool() ? "Parallel " + type : type;
}

PlanStep stepOf(const QJsonObject& node) {
    const double loops = node["Actual Loops"].toDouble();
    return {.operation = operationOf(node),
            .table = node["Relation Name"].toString(),
            .index = node["Index Name"].toString(),
            .removed = node["Subplans Removed"].toInt(),
            .rows = node["Actual Rows"].toDouble() * loops,
            .buffers = node["Shared Hit Blocks"].toDouble() + node["Shared Read Blocks"].toDouble(),
            .wasExecuted = loops > 0};
}

} // namespace

/// A step with those under it.
struct Explainer::Branch {
    PlanStep step;
    std::vector<Branch> children;

    /// The same for branches that do the same to other partitions.
    [[nodiscard]] QString shape() const {
        QString text = step.name() + (step.wasExecuted ? "(" : " never (");
        for (const Branch& child : children) {
            text += child.shape();
        }
        return text + u')';
    }

    /// `alike` has the same shape.
    void absorb(const Branch& alike) {
        step.partitions += alike.step.partitions;
        step.removed += alike.step.removed;
        step.rows += alike.step.rows;
        step.buffers += alike.step.buffers;
        for (std::size_t place = 0; place < children.size(); ++place) {
            children[place].absorb(alike.children[place]);
        }
    }

    void appendTo(QueryPlan& plan, int depth) const {
        plan.emplace_back(step).depth = depth;
        for (const Branch& child : children) {
            child.appendTo(plan, depth + 1);
        }
    }
};

Result<Explainer> Explainer::open(Connection& session) {
    const Rows rows = TRY(session.query(R"(
        SELECT c.oid, inhparent, nspname, relname, pg_table_is_visible(c.oid), pg_get_expr(relpartbound, 0),
               CASE WHEN relkind = 'p' THEN pg_get_partkeydef(c.oid)
                    WHEN c.oid IN (SELECT inhparent FROM pg_inherits) THEN 'INHERITS' END
          FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
               LEFT JOIN pg_inherits ON inhrelid = c.oid AND inhseqno = 1
         WHERE inhparent IS NOT NULL OR relkind = 'p' OR c.oid IN (SELECT inhparent FROM pg_inherits)
         ORDER BY c.oid)"));

    Explainer explainer(session);
    for (const QStringList& row : rows) {
        const QString& oid = row[0];
        const QString& parentOid = row[1];
        const QString& schema = row[2];
        const QString& name = row[3];
        const bool isOnSearchPath = row[4] == "t";

        Relation& relation = explainer.m_byOid[oid];
        relation.node = {.name = isOnSearchPath ? name : schema + u'.' + name,
                         .bound = QString(row[5]).remove("FOR VALUES "),
                         .key = row[6]};
        relation.parentOid = parentOid;
        explainer.m_oids[{schema, name}] = oid;

        if (!parentOid.isEmpty()) {
            explainer.m_byOid[parentOid].childOids << oid;
        }
    }
    return explainer;
}

const Explainer::Relation* Explainer::find(const QString& schema, const QString& name) const {
    const auto oid = m_oids.find({schema, name});
    return oid == m_oids.end() ? nullptr : &m_byOid.at(oid->second);
}

const Explainer::Relation& Explainer::rootOf(const Relation& relation) const {
    return relation.parentOid.isEmpty() ? relation : rootOf(m_byOid.at(relation.parentOid));
}

PartitionNode Explainer::treeOf(const Relation& relation) const {
    PartitionNode tree = relation.node;
    for (const QString& oid : relation.childOids) {
        tree.children.push_back(treeOf(m_byOid.at(oid)));
    }
    return tree;
}

std::vector<PartitionNode> Explainer::trees(const std::set<QString>& names) const {
    std::vector<PartitionNode> found;
    for (const Relation& relation : std::views::values(m_byOid)) {
        if (relation.parentOid.isEmpty() && names.contains(relation.node.name)) {
            found.push_back(treeOf(relation));
        }
    }
    std::ranges::sort(found, {}, &PartitionNode::name);
    return found;
}

/// A branch is pruned if the Append above it ran, and passed it over.
Explainer::Branch Explainer::branchOf(const QJsonObject& node, bool isPruned, Explained& explained) const {
    Branch branch{stepOf(node)};
    PlanStep& step = branch.step;
    explained.subplansRemoved += step.removed;

    const Relation* table = find(node["Schema"].toString(), step.table);
    if (table != nullptr) {
        step.table = rootOf(*table).node.name;
    }
    if (table != nullptr && table->node.key.isEmpty() && node["Node Type"] != "ModifyTable") {
        step.partitions = 1;
        if (step.wasExecuted) {
            explained.scanned.insert(table->node.name);
        } else if (!isPruned) {
            explained.unreached.insert(table->node.name);
        }
    }

    std::map<QString, std::size_t> places;
    for (const QJsonValue& item : node["Plans"].toArray()) {
        QJsonObject below = item.toObject();
        // The node of a bitmap's index names no schema, and stands for the table of the node above.
        if (below["Node Type"].toString().startsWith("Bitmap") && !below.contains("Schema")) {
            below["Schema"] = node["Schema"];
            below["Of Partition"] = table != nullptr || node["Of Partition"].toBool();
        }

        const bool isMember = below["Parent Relationship"] == "Member";
        const bool isPassedOver = isMember && step.wasExecuted && below["Actual Loops"].toDouble() == 0;
        Branch child = branchOf(below, isPruned || isPassedOver, explained);
        const auto [place, isNew] = places.try_emplace(child.shape(), branch.children.size());
        if (isNew || !isMember || step.operation.startsWith("Bitmap")) {
            branch.children.push_back(std::move(child));
        } else {
            branch.children[place->second].absorb(child);
        }
    }

    // An index that was made on one partition alone has a name that no sibling shares.
    if (table != nullptr || node["Of Partition"].toBool()) {
        const Relation* index = find(node["Schema"].toString(), step.index);
        step.index = index == nullptr ? QString() : rootOf(*index).node.name;
    }
    return branch;
}

Result<void> Explainer::readLocks(Explained& explained) {
    // The system's own relations have lower numbers.
    const Rows locks =
        TRY(m_session->query("SELECT relation, fastpath, pg_stat_get_xact_tuples_inserted(relation) > 0, "
                             "(SELECT relkind NOT IN ('i', 'I') FROM pg_class WHERE oid = relation) FROM pg_locks "
                             "WHERE pid = pg_backend_pid() AND locktype = 'relation' AND relation >= 16384"));

    for (const QStringList& lock : locks) {
        const bool isFastpath = lock[1] == "t";
        const bool gotRow = lock[2] == "t";
        const bool isTable = lock[3] == "t";
        ++explained.locks.relation;
        explained.locks.fastpath += isFastpath ? 1 : 0;

        const auto found = m_byOid.find(lock[0]);
        if (found != m_byOid.end() && isTable) {
            explained.trees.insert(rootOf(found->second).node.name);
            if (gotRow) {
                explained.written.insert(found->second.node.name);
            }
        }
    }
    return {};
}

Result<Explained> Explainer::explain(const QString& statement) {
    // Timing each node can double the execution. Only VERBOSE names the schemas.
    Explained explained;
    TRY(m_session->execute("BEGIN"));
    const auto answer = m_session->value("EXPLAIN (ANALYZE, TIMING OFF, BUFFERS, VERBOSE, FORMAT JSON)\n" + statement);
    const Result<void> locked = answer ? readLocks(explained) : failure(answer);
    const Result<void> undone = m_session->execute("ROLLBACK");
    TRY(locked);
    TRY(undone);

    const QJsonObject whole = QJsonDocument::fromJson(answer->toUtf8())[0].toObject();
    const QJsonObject top = whole["Plan"].toObject();
    if (top.isEmpty()) {
        return benchmarkFailed(Tr::tr("the server gave no plan for it"));
    }

    explained.planningMs = whole["Planning Time"].toDouble();
    explained.executionMs = whole["Execution Time"].toDouble();
    explained.bufferHits = top["Shared Hit Blocks"].toDouble();
    explained.bufferReads = top["Shared Read Blocks"].toDouble();
    explained.hasParameters = answer->contains("$1") && !answer->contains("(returns $");
    branchOf(top, false, explained).appendTo(explained.plan, 0);
    return explained;
}

QString prepareSql(const ParameterisedSql& statement) {
    return "PREPARE benchscope AS\n" + statement.sql;
}

QString executeSql(const ParameterisedSql& statement) {
    return statement.arguments.isEmpty() ? "EXECUTE benchscope"
                                         : fill("EXECUTE benchscope(%1)", statement.arguments.join(", "));
}

} // namespace benchscope::bench
