#include "ui/models/model_page.h"

#include "core/data/text.h"
#include "core/inputs/published.h"
#include "core/wording/phrases.h"
#include "core/wording/query_text.h"
#include "ui/controls.h"
#include "ui/number_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace benchscope {
namespace {

QFormLayout* formIn(QWidget* widget) {
    auto* form = new QFormLayout(widget);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->setVerticalSpacing(4);
    return form;
}

} // namespace

ModelPage::ModelPage() : m_form(formIn(this)) {}

int ModelPage::wantedWidth() const {
    constexpr int usualWidth = 270;
    return usualWidth;
}

void ModelPage::addRow(const QString& label, QWidget* field) {
    m_form->addRow(labelFor(label, field), field);
}

QComboBox* ModelPage::addChoice(const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(choices);
    connect(box, &QComboBox::currentIndexChanged, this, &ModelPage::changed);
    addRow(label, box);
    return box;
}

QSpinBox* ModelPage::addCount(const QString& label, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    connect(box, &QSpinBox::valueChanged, this, &ModelPage::changed);
    addRow(label, box);
    return box;
}

QDoubleSpinBox* ModelPage::addNumber(const QString& label, double least, double most, int decimals) {
    auto* box = new NumberBox(least, most, decimals);
    connect(box, &QDoubleSpinBox::valueChanged, this, &ModelPage::changed);
    addRow(label, box);
    return box;
}

QLineEdit* ModelPage::addText(const QString& label, const QString& hint) {
    auto* edit = new QLineEdit;
    edit->setMaxLength(std::numeric_limits<int>::max()); // pasted bounds must never be cut short
    edit->setToolTip(hint);
    edit->setAccessibleDescription(hint);
    connect(edit, &QLineEdit::textChanged, this, &ModelPage::changed);
    addRow(label, edit);
    return edit;
}

QCheckBox* ModelPage::addSwitch(const QString& label) {
    auto* box = new QCheckBox(label);
    connect(box, &QCheckBox::toggled, this, &ModelPage::changed);
    m_form->addRow(box);
    return box;
}

QPushButton* ModelPage::addButton(const QString& text, const std::function<void()>& action) {
    QPushButton* button = plainButton(text);
    connect(button, &QPushButton::clicked, this, action);
    m_form->addRow(button);
    return button;
}

QLabel* ModelPage::addNote(const QString& text) {
    QLabel* note = plainLabel(text);
    m_form->addRow(note);
    return note;
}

void ModelPage::addHeading(const QString& text) {
    QLabel* heading = addNote(text);
    embolden(heading);
    heading->setContentsMargins(0, 12, 0, 0);
}

void ModelPage::foldRest(const QString& title) {
    auto* button = new QToolButton;
    button->setText(title);
    button->setCheckable(true);
    button->setArrowType(Qt::RightArrow);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_form->addItem(new QSpacerItem(0, 8, QSizePolicy::Minimum, QSizePolicy::Fixed));
    m_form->addRow(button);

    auto* rest = new QWidget;
    m_form->addRow(rest);
    rest->hide();
    m_form = formIn(rest);
    m_form->setContentsMargins({});
    connect(button, &QToolButton::toggled, rest, [button, rest](bool open) {
        button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        rest->setVisible(open);
    });
}

QStringList planNames() {
    using enum PlanKind;
    return {planName(Simple), planName(Custom), planName(GenericBuild), planName(GenericReuse)};
}

Result<Figure> ownOrPublishedCards(const Runs& own, const CardsOfRuns& cardsOf) {
    if (std::optional<Figure> cards = cardsOf(own)) {
        return std::move(*cards);
    }

    Runs published = TRY(publishedRuns("reference:partitions"));
    // With their own numbers, a click on a point would select unrelated runs of the study.
    for (Run& run : published) {
        run.id = -run.id;
    }

    Figure cards = cardsOf(published).value();
    cards.front().caveat = joinedSentences(
        {Tr::tr(
             "These are published figures from 2018, not yours. Run or import a sweep of partitions to see your own."),
         cards.front().caveat});
    return cards;
}

} // namespace benchscope
