#pragma once

#include "ui/document/study_document.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace benchscope {

/// Chooses automatic, log or linear for one of the study's axis scales.
[[nodiscard]] QComboBox* scaleCombo(StudyDocument& study, std::optional<Scale> ChartOptions::* axis);

/// The rate at or under which a second is a stall.
[[nodiscard]] QDoubleSpinBox* stallBox(StudyDocument& study);

/// Shows or hides the fitted curves.
[[nodiscard]] QCheckBox* fitsBox(StudyDocument& study);

} // namespace benchscope
