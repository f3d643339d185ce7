#include "ui/models/partition_pages.h"

#include "core/charts/routing_panels.h"
#include "core/data/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace benchscope {
namespace {

struct Example {
    const char* strategy;
    const char* bounds;
};

constexpr std::array examples{Example{"hash", "16"}, Example{"range", "0..1000;1000..10000;10000..50000;default"},
                              Example{"list", "0 1 2;3 4;5;default"}, Example{"range/hash", "0..20000;20000..MAX/4"},
                              Example{"list/hash", "0 1 2;3 4;default/4"}};

Result<std::optional<Pruning>> pruningFor(const PartitionLayout& layout, const QString& where,
                                          const StatementCase& statement) {
    if (where.isEmpty()) {
        return std::nullopt;
    }

    TRY(checkColumns(layout, where));
    const Condition condition = TRY(parseCondition(where));
    return prune(layout, condition, statement);
}

} // namespace

LocksPage::LocksPage()
    : m_statement(addChoice(Tr::tr("Statement"), {"INSERT", "SELECT", "UPDATE"})), m_plan(addPlanChoice()),
      m_partitions(addCount(Tr::tr("Partitions"), 1, maxModelledPartitions, 1000)),
      m_indexes(addCount(Tr::tr("Indexes on each"), 0, maxModelledIndexes, 0)),
      m_maxLocks(addCount("max_locks_per_transaction", leastMaxLocksPerTransaction - 1, 1'000'000,
                          leastMaxLocksPerTransaction - 1)) {
    m_maxLocks->setSpecialValueText(Tr::tr("default"));
    addNote(Tr::tr("Up to PostgreSQL 11, a statement locks every partition before it picks one. From 12, only a "
                   "generic plan does."));
}

ModelPage::Job LocksPage::job() const {
    const bool hasMaxLocks = m_maxLocks->value() >= leastMaxLocksPerTransaction;
    const StatementCase statement{.statement = static_cast<StatementKind>(m_statement->currentIndex()),
                                  .plan = static_cast<PlanKind>(m_plan->currentIndex()),
                                  .partitions = m_partitions->value(),
                                  .indexes = m_indexes->value(),
                                  .maxLocksPerTransaction =
                                      hasMaxLocks ? std::optional(m_maxLocks->value()) : std::nullopt};
    return [statement](const Snapshot& snapshot, const Task&) {
        return locksFigureFor(statement, snapshot.shown(), snapshot.options);
    };
}

RoutingPage::RoutingPage()
    : m_strategy(addChoice(Tr::tr("Strategy"), {})),
      m_bounds(addText(Tr::tr("Bounds"), examples.front().bounds,
                       Tr::tr("With ; between partitions: 0..10;10..MAX;default, or 1 3;2 NULL, or a modulus."))),
      m_keys(addText(Tr::tr("Keys"), "0..100000", Tr::tr("The keys of the rows, without the upper end."))),
      m_skew(addNumber(Tr::tr("Skew (0 is uniform)"), 0, maxKeySkew, 2)),
      m_where(addText(Tr::tr("Prune for"), {},
                      Tr::tr("For each key column, with : between them: a number, NULL, LOWER..UPPER or *."))),
      m_statement(addChoice(Tr::tr("Statement"), {"SELECT", "UPDATE"})), m_plan(addPlanChoice()),
      m_version(
          addCount(Tr::tr("Server version"), oldestModelledVersion, newestModelledVersion, newestModelledVersion)) {
    m_skew->setStepType(QAbstractSpinBox::DefaultStepType);
    m_skew->setSingleStep(0.1);
    m_where->setPlaceholderText(Tr::tr("42, or 500..2000"));
    for (const Example& example : examples) {
        m_strategy->addItem(example.strategy, example.bounds);
    }

    // Each strategy keeps the bounds that were last typed for it.
    connect(m_bounds, &QLineEdit::textEdited, this,
            [this](const QString& bounds) { m_strategy->setItemData(m_strategy->currentIndex(), bounds); });
    connect(m_strategy, &QComboBox::currentIndexChanged, this,
            [this] { m_bounds->setText(m_strategy->currentData().toString()); });
}

ModelPage::Job RoutingPage::job() const {
    const StatementCase statement{.version = m_version->value(),
                                  .statement =
                                      m_statement->currentIndex() == 0 ? StatementKind::Select : StatementKind::Update,
                                  .plan = static_cast<PlanKind>(m_plan->currentIndex())};
    return [statement, strategy = m_strategy->currentText(), bounds = m_bounds->text(), range = m_keys->text(),
            skew = m_skew->value(), where = m_where->text().trimmed()](const Snapshot&, const Task&) -> Result<Figure> {
        const PartitionLayout layout = TRY(parseLayout(strategy, bounds));
        const auto keys = TRY(parseKeyDistribution(range, skew));
        const std::optional<Pruning> pruning = TRY(pruningFor(layout, where, statement));
        return Figure{spreadPanel(layout, spreadKeys(layout, keys), pruning)};
    };
}

} // namespace benchscope
