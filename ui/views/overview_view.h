#pragma once

#include "core/wording/findings.h"
#include "ui/views/view.h"

class QComboBox;

namespace benchscope {

/// The three charts side by side, or any one chart of the catalogue.
class OverviewView : public View {
    Q_OBJECT
public:
    explicit OverviewView(StudyDocument& study);

    [[nodiscard]] FigureView* figureView() override { return m_charts; }
    [[nodiscard]] FigureJob figureJob() override;
    /// Brings up the finding's chart.
    void showFinding(const Finding& finding);

private:
    void refresh(const Snapshot& snapshot) override;

    QComboBox* m_kind;
    FigureView* m_charts;
};

} // namespace benchscope
