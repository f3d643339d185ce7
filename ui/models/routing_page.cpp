#include "ui/models/routing_page.h"

#include "core/charts/routing_panels.h"
#include "core/data/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace benchscope {
namespace {

constexpr int mostRoutedPartitions = 10'000;
constexpr int mostRoutedKeys = 1'000'000;
/// Even keys would give three equal charts, which teach nothing.
constexpr double firstSkew = 0.8;
constexpr int firstVersionWithHash = 11;

struct BoundsExample {
    const char* strategy;
    const char* bounds;
};

constexpr std::array boundsExamples{BoundsExample{"range", "0..100;100..2000;default"},
                                    BoundsExample{"list", "0 1 2;3 4;5;default"}, BoundsExample{"hash", "0%2;1%4;3%4"},
                                    BoundsExample{"range/hash", "0..2000;2000..MAX/4"},
                                    BoundsExample{"list/hash", "0 1 2;3 4;default/4"}};

} // namespace

RoutingPage::RoutingPage()
    : m_partitions(addCount(Tr::tr("Partitions"), 2, mostRoutedPartitions, RoutingQuestion().partitions)),
      m_keys(addCount(Tr::tr("Different keys, from 0"), 2, mostRoutedKeys, RoutingQuestion().keys)),
      m_skew(addNumber(Tr::tr("Skew (0 is uniform)"), 0, maxKeySkew, 2)),
      m_where(addText(Tr::tr("Keys that a query asks for"), Tr::tr("A number, NULL or LOWER..UPPER."))) {
    m_skew->setStepType(QAbstractSpinBox::DefaultStepType);
    m_skew->setSingleStep(0.1);
    m_skew->setValue(firstSkew);
    m_where->setPlaceholderText(Tr::tr("42, or 500..2000"));

    foldRest(Tr::tr("More choices"));
    m_statement = addChoice(Tr::tr("Statement"), {"SELECT", "UPDATE"});
    m_plan = addChoice(Tr::tr("Plan"), planNames());
    m_version = addCount(Tr::tr("Server version"), firstVersionWithHash, newestModelledVersion, newestModelledVersion);
    addOwnBounds();
}

void RoutingPage::addOwnBounds() {
    addHeading(Tr::tr("A table of your own"));
    m_strategy = addChoice(Tr::tr("Strategy"), {});
    m_bounds = addText(Tr::tr("Bounds"),
                       Tr::tr("With ; between partitions: 0..10;10..MAX;default, or 1 3;2 NULL, or a modulus."));

    connect(m_strategy, &QComboBox::currentIndexChanged, this,
            [this] { m_bounds->setPlaceholderText(m_strategy->currentData().toString()); });
    for (const BoundsExample& example : boundsExamples) {
        m_strategy->addItem(example.strategy, example.bounds);
    }
}

ModelPage::Job RoutingPage::job() const {
    const RoutingQuestion question{
        .partitions = m_partitions->value(),
        .keys = m_keys->value(),
        .skew = m_skew->value(),
        .where = m_where->text().trimmed(),
        .statement = {.version = m_version->value(),
                      .statement = m_statement->currentIndex() == 0 ? StatementKind::Select : StatementKind::Update,
                      .plan = static_cast<PlanKind>(m_plan->currentIndex())},
        .ownStrategy = m_strategy->currentText(),
        .ownBounds = m_bounds->text().trimmed()};
    return [question](const Snapshot&, const Task& task) -> Result<Figure> {
        const Panel card = TRY(routingCard(question, task));
        return Figure{card};
    };
}

} // namespace benchscope
