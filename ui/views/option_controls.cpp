#include "ui/views/option_controls.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/number_box.h"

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

QDoubleSpinBox* stallBox(StudyDocument& study) {
    static constexpr double automatic = -1;
    auto* box = named(new NumberBox(automatic, 9'999'999, 0), "stallTps");
    box->setValue(automatic);
    box->setSpecialValueText(Tr::tr("auto"));
    box->setToolTip(Tr::tr("A second at or under this rate is a stall. Enter -1 to derive it from the data."));
    box->setKeyboardTracking(false);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance("0000000") + 24);

    QObject::connect(box, &QDoubleSpinBox::valueChanged, &study, [&study](double value) {
        const std::optional<double> stallTps = value == automatic ? std::nullopt : std::optional(value);
        changeOptions(study, [&](ChartOptions& options) { options.stallTps = stallTps; });
    });
    QObject::connect(&study, &StudyDocument::shownChanged, box, [&study, box] {
        const QSignalBlocker quiet(box);
        box->setValue(study.snapshot().options.stallTps.value_or(automatic));
    });
    return box;
}

QCheckBox* fitsBox(StudyDocument& study) {
    auto* box = named(new QCheckBox(Tr::tr("Fits")), "fits");
    box->setChecked(study.snapshot().options.fits);
    QObject::connect(box, &QCheckBox::toggled, &study,
                     [&study](bool on) { changeOptions(study, [&](ChartOptions& options) { options.fits = on; }); });
    QObject::connect(&study, &StudyDocument::replaced, box,
                     [&study, box] { box->setChecked(study.snapshot().options.fits); });
    return box;
}

} // namespace benchscope
