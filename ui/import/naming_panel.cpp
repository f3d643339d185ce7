#include "ui/import/naming_panel.h"

#include "core/data/text.h"
#include "ui/controls.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

namespace benchscope {
namespace {

/// Puts the text in the field, unless the user has typed there. Typing replaces it.
void suggest(QLineEdit* field, const QString& text) {
    constexpr const char* suggestion = "suggestion";
    if (field->text() == field->property(suggestion).toString() && !field->isModified()) {
        const QSignalBlocker quiet(field);
        field->setText(text);
        field->setCursorPosition(0);
        if (field == field->window()->focusWidget()) {
            field->selectAll();
        }
    }
    field->setProperty(suggestion, text);
}

QString typedOr(const QLineEdit* field, const QString& fallback) {
    const QString typed = field->text().trimmed();
    return typed.isEmpty() ? fallback : typed;
}

} // namespace

void ImportNames::applyTo(Params& params) const {
    if (!group.isEmpty()) {
        params[param::experiment] = paramValue(param::experiment, group);
    }
    if (!variant.isEmpty()) {
        const auto own = textParam(params, param::variant);
        params[param::variant] = keepsOwnVariants && own ? variant + ", " + *own : variant;
    }
}

NamingPanel::NamingPanel(QWidget* parent)
    : QWidget(parent), m_name(named(new QLineEdit, "name")), m_group(named(new QLineEdit, "group")),
      m_groupLabel(labelFor(Tr::tr("&Group:"), m_group)), m_earlierCount(named(new QLabel, "question")),
      m_earlierName(named(new QLineEdit, "earlierName")),
      m_earlierLabel(labelFor(Tr::tr("Call the &earlier ones:"), m_earlierName)), m_relations(new QButtonGroup(this)),
      m_repeated(narrowCombo("repeated")) {
    QLabel* lead = labelFor(Tr::tr("Call &these:"), m_name);
    embolden(lead, 1.3);
    QFont large = lead->font();
    large.setBold(false);
    m_name->setFont(large);

    const int fieldWidth = 34 * fontMetrics().averageCharWidth();
    m_name->setFixedWidth(fieldWidth * 5 / 4);
    m_earlierName->setFixedWidth(fieldWidth * 3 / 4);
    m_group->setMaximumWidth(fieldWidth * 5 / 2);
    m_group->setPlaceholderText(Tr::tr("optional"));

    auto* row = new QHBoxLayout;
    row->addWidget(lead);
    row->addWidget(m_name);
    row->addSpacing(16);
    row->addWidget(m_earlierLabel);
    row->addWidget(m_earlierName);
    row->addWidget(m_groupLabel);
    row->addWidget(m_group, 1);
    row->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(makeQuestion());
    setFocusProxy(m_name);
    offer({});

    connect(m_earlierName, &QLineEdit::textChanged, this, &NamingPanel::listEarlierVariants);
    for (const QLineEdit* field : {m_name, m_group, m_earlierName}) {
        connect(field, &QLineEdit::textChanged, this, &NamingPanel::changed);
    }
    connect(m_repeated, &QComboBox::currentIndexChanged, this, &NamingPanel::changed);
    connect(m_relations, &QButtonGroup::idClicked, this, [this] {
        m_isChosen = true;
        followRelation();
    });
}

QWidget* NamingPanel::makeQuestion() {
    m_question = new QWidget;
    auto* row = new QHBoxLayout(m_question);
    row->setContentsMargins(0, 4, 0, 0);
    row->addWidget(m_earlierCount);

    const auto addChoice = [&](Relation relation, const QString& name, const QString& text) {
        auto* choice = named(new QRadioButton(text), name);
        m_relations->addButton(choice, static_cast<int>(relation));
        row->addSpacing(12);
        row->addWidget(choice);
    };
    addChoice(Relation::NewVariant, "newVariant", Tr::tr("a new &variant"));
    addChoice(Relation::Repeats, "repeats", {});
    row->addWidget(m_repeated);
    addChoice(Relation::OwnGroup, "ownGroup", Tr::tr("a group of their &own"));
    row->addStretch();

    m_repeated->setAccessibleName(Tr::tr("The variant that they repeat"));
    return m_question;
}

void NamingPanel::offer(const Likeness& likeness) {
    m_likeness = likeness;
    const Likeness::Earlier& earlier = likeness.earlier;
    m_earlierCount->setText(Tr::tr("The study has %n run(s) like these. The new ones are:", nullptr, earlier.count));
    m_question->setVisible(earlier.count > 0);

    // Several variants of the input's own each repeat their namesake.
    const bool repeatsOne = likeness.ownVariants.size() <= 1;
    m_repeated->setVisible(repeatsOne);
    m_relations->button(static_cast<int>(Relation::Repeats))
        ->setText(repeatsOne ? Tr::tr("more &repeats of") : Tr::tr("more &repeats"));

    if (!m_isChosen) {
        // Whoever has typed a name while the input was read does not mean repeats.
        const bool isNamed = m_name->isModified() && likeness.likely == Relation::Repeats;
        m_relations->button(static_cast<int>(isNamed ? Relation::NewVariant : likeness.likely))->setChecked(true);
    }
    followRelation();
}

void NamingPanel::followRelation() {
    const Relation chosen = relation();
    const QStringList& own = m_likeness.ownVariants;
    const QString ownName = own.size() == 1 ? own.front() : QString();
    const QString hint = own.size() > 1 ? own.mid(0, 3).join(", ") : Tr::tr("before, master, 16 GB…");
    suggest(m_name, chosen == Relation::NewVariant ? m_likeness.newName : ownName);
    m_name->setPlaceholderText(chosen == Relation::NewVariant ? m_likeness.newName : hint);
    if (chosen == Relation::Repeats && m_name == focusWidget()) {
        m_relations->checkedButton()->setFocus(Qt::TabFocusReason);
    }
    m_name->setEnabled(chosen != Relation::Repeats);

    // A sweep that is merely carried on needs no name.
    const bool needsName = chosen == Relation::NewVariant || m_likeness.earlier.sharesPoint;
    suggest(m_earlierName, needsName ? m_likeness.earlierName : QString());
    m_earlierName->setPlaceholderText(chosen == Relation::NewVariant ? m_likeness.earlierName : Tr::tr("optional"));
    const bool namesEarlier = chosen != Relation::OwnGroup && !m_likeness.earlier.unnamed.empty();
    m_earlierLabel->setVisible(namesEarlier);
    m_earlierName->setVisible(namesEarlier);

    suggest(m_group, m_likeness.ownGroup);
    m_groupLabel->setVisible(chosen == Relation::OwnGroup);
    m_group->setVisible(chosen == Relation::OwnGroup);

    m_repeated->setEnabled(chosen == Relation::Repeats);
    listEarlierVariants();
    emit changed();
}

/// The likeliest comes first. The runs that have no variant yet have an empty key.
void NamingPanel::listEarlierVariants() {
    constexpr qsizetype mostVariants = 100;
    const QStringList& variants = m_likeness.earlier.variants;
    QStringList listed = variants.last(std::min(variants.size(), mostVariants));
    if (!m_likeness.earlier.unnamed.empty()) {
        listed << QString();
    }
    if (const QString own = m_likeness.ownVariants.value(0); variants.contains(own)) {
        listed.removeOne(own);
        listed << own;
    }

    LabelledKeys items;
    for (const QString& variant : std::views::reverse(listed)) {
        items.emplace_back(variant, variant.isEmpty() ? typedOr(m_earlierName, Tr::tr("the earlier ones")) : variant);
    }
    refill(m_repeated, items);
}

Relation NamingPanel::relation() const {
    return m_likeness.earlier.count == 0 ? Relation::OwnGroup : static_cast<Relation>(m_relations->checkedId());
}

QString NamingPanel::earlierName() const {
    if (relation() == Relation::OwnGroup || m_likeness.earlier.unnamed.empty()) {
        return {};
    }
    return typedOr(m_earlierName, relation() == Relation::NewVariant ? m_likeness.earlierName : QString());
}

ImportNames NamingPanel::names() const {
    ImportNames names{.keepsOwnVariants = m_likeness.ownVariants.size() > 1,
                      .group = m_likeness.earlier.group,
                      .earlierVariant = earlierName()};
    if (!names.earlierVariant.isEmpty()) {
        names.earlier = m_likeness.earlier.unnamed;
    }

    if (relation() == Relation::OwnGroup) {
        names.variant = m_name->text().trimmed();
        names.group = typedOr(m_group, m_likeness.earlier.count > 0 ? m_likeness.ownGroup : QString());
    } else if (relation() == Relation::NewVariant) {
        names.variant = typedOr(m_name, m_likeness.newName);
    } else if (!names.keepsOwnVariants) {
        const QString repeated = m_repeated->currentData().toString();
        names.variant = repeated.isEmpty() ? names.earlierVariant : repeated;
    }
    return names;
}

bool NamingPanel::hasTakenName() const {
    const QString name = typedOr(m_name, m_likeness.newName);
    return relation() == Relation::NewVariant && (name == earlierName() || m_likeness.earlier.variants.contains(name));
}

} // namespace benchscope
