#include "ui/models/model_page.h"

#include "core/charts/routing_panels.h"
#include "core/data/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace benchscope {
namespace {

constexpr int numberWidth = 96;

} // namespace

ModelPage::ModelPage() : m_form(new QFormLayout(this)) {
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_form->setVerticalSpacing(4);
}

void ModelPage::addRow(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    m_form->addRow(label, field);
}

QComboBox* ModelPage::addChoice(const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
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
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setFixedWidth(numberWidth);
    connect(box, &QDoubleSpinBox::valueChanged, this, &ModelPage::changed);
    addRow(label, box);
    return box;
}

QLineEdit* ModelPage::addText(const QString& label, const QString& text, const QString& hint) {
    auto* edit = new QLineEdit(text);
    edit->setMaxLength(std::numeric_limits<int>::max()); // pasted bounds must never be cut short
    edit->setToolTip(hint);
    edit->setAccessibleDescription(hint);
    connect(edit, &QLineEdit::textChanged, this, &ModelPage::changed);
    addRow(label, edit);
    return edit;
}

QComboBox* ModelPage::addPlanChoice() {
    using enum PlanKind;
    return addChoice(Tr::tr("Plan"),
                     {planName(Simple), planName(Custom), planName(GenericBuild), planName(GenericReuse)});
}

QLabel* ModelPage::addNote(const QString& text) {
    auto* note = new QLabel(text);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    m_form->addRow(note);
    return note;
}

} // namespace benchscope
