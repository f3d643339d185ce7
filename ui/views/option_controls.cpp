#include "ui/views/option_controls.h"

#include "core/data/text.h"
#include "ui/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace benchscope {
namespace {

template <typename Change>
void changeOptions(StudyDocument& study, Change change) {
    ChartOptions options = study.snapshot().options;
    change(options);
    study.setOptions(options);
}

} // namespace

QComboBox* scaleCombo(StudyDocument& study, std::optional<Scale> ChartOptions::* axis) {
    static const QList<std::optional<Scale>> scales{std::nullopt, Scale::Log, Scale::Linear};
    auto* combo = narrowCombo(axis == &ChartOptions::xScale ? "xScale" : "yScale", 5);
    combo->addItems({Tr::tr("auto"), Tr::tr("log"), Tr::tr("linear")});
    QObject::connect(combo, &QComboBox::activated, &study, [&study, axis](int index) {
        changeOptions(study, [&](ChartOptions& options) { options.*axis = scales[index]; });
    });
    QObject::connect(&study, &StudyDocument::shownChanged, combo, [&study, axis, combo] {
        combo->setCurrentIndex(static_cast<int>(scales.indexOf(study.snapshot().options.*axis)));
    });
    return combo;
}

QDoubleSpinBox* optionBox(StudyDocument& study, std::optional<double> ChartOptions::* option, double none,
                          const QString& noneText) {
    auto* box = new QDoubleSpinBox;
    box->setRange(none, 9'999'999);
    box->setValue(none);
    box->setSpecialValueText(noneText);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setKeyboardTracking(false);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance("0000000") + 24);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, &study, [&study, option, none](double value) {
        changeOptions(study, [&](ChartOptions& options) {
            options.*option = value == none ? std::nullopt : std::optional(value);
        });
    });
    return box;
}

QCheckBox* fitsBox(StudyDocument& study) {
    auto* box = named(new QCheckBox(Tr::tr("Fits")), "fits");
    box->setChecked(study.snapshot().options.fits);
    QObject::connect(box, &QCheckBox::toggled, &study,
                     [&study](bool on) { changeOptions(study, [&](ChartOptions& options) { options.fits = on; }); });
    return box;
}

} // namespace benchscope
