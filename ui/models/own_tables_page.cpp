#include "ui/models/own_tables_page.h"

#include "core/bench/builds/installation.h"
#include "core/bench/try_pruning.h"
#include "core/charts/catalogue.h"
#include "core/charts/partition_tree.h"
#include "core/data/text.h"
#include "ui/controls.h"

#include <QBuffer>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace benchscope {
namespace {

const char* const exampleDdl = R"(CREATE TABLE events (at date, tenant int, body text)
  PARTITION BY RANGE (at);

CREATE TABLE events_2025 PARTITION OF events
  FOR VALUES FROM ('2025-01-01') TO ('2026-01-01');
CREATE TABLE events_2026 PARTITION OF events
  FOR VALUES FROM ('2026-01-01') TO ('2027-01-01')
  PARTITION BY HASH (tenant);
CREATE TABLE events_2026_a PARTITION OF events_2026
  FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE events_2026_b PARTITION OF events_2026
  FOR VALUES WITH (MODULUS 2, REMAINDER 1);
)";

const char* const exampleQuery = "SELECT count(*) FROM events\n WHERE at >= '2026-03-01' AND tenant = 7";

} // namespace

OwnTablesPage::OwnTablesPage() : m_ddl(named(codeEdit({}), "ddl")), m_query(named(codeEdit({}), "query")) {
    m_ddl->setPlainText(exampleDdl);
    m_ddl->setMinimumHeight(13 * m_ddl->fontMetrics().lineSpacing());
    m_query->setPlainText(exampleQuery);
    m_query->setFixedHeight(5 * m_query->fontMetrics().lineSpacing());
    addRow(Tr::tr("Your tables, as DDL or from pg_dump -s"), m_ddl);
    addRow(Tr::tr("Your query, with its values written out"), m_query);
    named(addButton(Tr::tr("Ask a Throw-away Server"), [this] { ask(); }), "ask");

    m_plan = addChoice(Tr::tr("Plan"), planNames());
    m_build = addChoice(Tr::tr("Server"), {});
}

int OwnTablesPage::wantedWidth() const {
    return 58 * m_ddl->fontMetrics().averageCharWidth();
}

/// Looking for builds runs a program, which the window's start is spared.
void OwnTablesPage::showEvent(QShowEvent* /*event*/) {
    if (m_build->count() > 0) {
        return;
    }
    for (const bench::FoundBuild& found : bench::findLocalBuilds()) {
        m_build->addItem(found.build.name, found.build.folder);
    }
}

void OwnTablesPage::ask() {
    m_askedDdl = exactText(m_ddl);
    m_askedQuery = exactText(m_query);
    emit changed();
}

ModelPage::Job OwnTablesPage::job() const {
    return [ddl = m_askedDdl, query = m_askedQuery, folder = m_build->currentData().toString(),
            plan = static_cast<PlanKind>(m_plan->currentIndex())](const Snapshot&, const Task& task) -> Result<Figure> {
        if (ddl.isEmpty() && query.isEmpty()) {
            return messageFigure(Tr::tr("Paste your tables and a query, or keep these, and ask a throw-away server."));
        }

        QBuffer text;
        text.setData(ddl.toUtf8());
        text.open(QIODevice::ReadOnly);
        const PruningTrial trial = TRY(bench::tryPruning(text, {}, query, folder, task));
        return Figure{partitionTreeCard(trial, plan)};
    };
}

} // namespace benchscope
