#pragma once

#include "ui/document/study_document.h"

#include <QAction>

namespace benchscope {

/// Rename, note, set a parameter, exclude and delete, for the selected runs. `parent` owns them and their dialogs.
[[nodiscard]] QList<QAction*> makeRunActions(StudyDocument& study, QWidget* parent);

} // namespace benchscope
