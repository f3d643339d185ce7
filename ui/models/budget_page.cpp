#include "ui/models/budget_page.h"

#include "core/charts/budget_cards.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/document/study_document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace benchscope {
namespace {

/// The first item stands for no choice.
template <typename Value>
std::optional<Value> chosenItem(const QComboBox* box, int first = 0) {
    if (box->currentIndex() == 0) {
        return {};
    }
    return static_cast<Value>(first + box->currentIndex() - 1);
}

/// The least value stands for no choice.
std::optional<int> chosenCount(const QSpinBox* box) {
    return box->value() == box->minimum() ? std::nullopt : std::optional(box->value());
}

} // namespace

BudgetPage::BudgetPage(StudyDocument& study)
    : m_study(study), m_budget(named(addNumber(Tr::tr("Budget for a transaction (ms)"), 0.001, 1e7, 3), "budgetMs")),
      m_stated(addSwitch(Tr::tr("Use it in answers and mails"))), m_setup(addChoice(Tr::tr("Answer for"), {})) {
    m_budget->setToolTip(Tr::tr("Type it, or drag the line in the chart."));
    addLockChoices();
    reset();

    connect(m_budget, &QDoubleSpinBox::valueChanged, this, [this](double ms) { storeBudget(ms); });
    connect(m_stated, &QCheckBox::clicked, this,
            [this](bool stated) { storeBudget(stated ? std::optional(m_budget->value()) : std::nullopt); });
    connect(&study, &StudyDocument::shownChanged, this, &BudgetPage::followStudy);
    connect(&study, &StudyDocument::replaced, this, &BudgetPage::reset);
}

void BudgetPage::addLockChoices() {
    const QString asRun = Tr::tr("as in the runs");
    QStringList versions{asRun};
    for (int version = oldestModelledVersion; version <= newestModelledVersion; ++version) {
        versions << fill("PostgreSQL %1", version);
    }

    addHeading(Tr::tr("Lock model"));
    m_version = addChoice(Tr::tr("Server version"), versions);
    m_version->setMaxVisibleItems(m_version->count());
    m_statement = addChoice(Tr::tr("Statement"), {asRun, "INSERT", "SELECT", "UPDATE"});
    m_plan = addChoice(Tr::tr("Plan"), QStringList{asRun} + planNames());
    m_indexes = addCount(Tr::tr("Indexes on each"), -1, maxModelledIndexes, -1);
    m_indexes->setSpecialValueText(asRun);
    m_maxLocks = addCount("max_locks_per_transaction", leastMaxLocksPerTransaction - 1, 1'000'000, 0);
    m_maxLocks->setSpecialValueText(asRun);
}

void BudgetPage::moveBudget(double ms) {
    m_budget->setValue(significant(ms, 2));
}

void BudgetPage::offerSetupsOf(const Figure& figure) {
    QStringList labels;
    for (const ChartSeries& line : figure.front().charts.front().series) {
        labels << line.label;
    }

    QStringList offered;
    for (int index = 1; index < m_setup->count(); ++index) {
        offered << m_setup->itemText(index);
    }
    if (labels != offered) {
        refill(m_setup, labels, Tr::tr("the slowest set-up"));
    }
    m_setup->setEnabled(labels.size() > 1);
}

void BudgetPage::storeBudget(std::optional<double> ms) {
    ChartOptions options = m_study.snapshot().options;
    options.budgetMs = ms;
    m_study.setOptions(options);
}

void BudgetPage::followStudy() {
    const std::optional<double> ms = m_study.snapshot().options.budgetMs;
    m_stated->setChecked(ms.has_value());

    // Setting the same value again would rewrite what the user is typing.
    if (ms && *ms != m_budget->value()) {
        const QSignalBlocker quiet(m_budget);
        m_budget->setValue(*ms);
    }
}

void BudgetPage::reset() {
    refill(m_setup, QStringList(), Tr::tr("the slowest set-up"));
    for (QComboBox* choice : {m_version, m_statement, m_plan}) {
        choice->setCurrentIndex(0);
    }
    for (QSpinBox* count : {m_indexes, m_maxLocks}) {
        count->setValue(count->minimum());
    }

    const QSignalBlocker quiet(m_budget);
    m_budget->setValue(BudgetQuestion().budgetMs);
    followStudy();
}

ModelPage::Job BudgetPage::job() const {
    const BudgetQuestion question{.budgetMs = m_budget->value(),
                                  .setup = m_setup->currentData().toString(),
                                  .locks = {.version = chosenItem<int>(m_version, oldestModelledVersion),
                                            .statement = chosenItem<StatementKind>(m_statement),
                                            .plan = chosenItem<PlanKind>(m_plan),
                                            .indexes = chosenCount(m_indexes),
                                            .maxLocksPerTransaction = chosenCount(m_maxLocks)}};
    return [question](const Snapshot& snapshot, const Task&) {
        return ownOrPublishedCards(snapshot.shown(),
                                   [&](const Runs& runs) { return budgetCards(runs, question, snapshot.options); });
    };
}

} // namespace benchscope
