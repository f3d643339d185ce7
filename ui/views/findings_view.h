#pragma once

#include "core/wording/findings.h"
#include "ui/views/view.h"

class QListWidget;

namespace benchscope {

/// The ranked findings. Choosing one shows its evidence and selects its runs.
class FindingsView : public View {
    Q_OBJECT
public:
    explicit FindingsView(StudyDocument& study);

signals:
    void findingChosen(const benchscope::Finding& finding);

private:
    void refresh(const Snapshot& snapshot) override;
    void choose(int row);

    QListWidget* m_list;
    std::vector<Finding> m_findings;
};

} // namespace benchscope
