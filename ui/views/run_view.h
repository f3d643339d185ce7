#pragma once

#include "ui/views/view.h"

#include <array>

class QPlainTextEdit;

namespace benchscope {

/// The selected run: its figures and warnings, command and script, settings, and pgbench's output.
class RunView : public View {
    Q_OBJECT
public:
    explicit RunView(StudyDocument& study);

private:
    void refresh(const Snapshot& snapshot) override;

    std::array<QPlainTextEdit*, 4> m_pages{};
};

} // namespace benchscope
