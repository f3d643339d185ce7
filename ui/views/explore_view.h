#pragma once

#include "ui/views/view.h"

class QComboBox;

namespace benchscope {

/// Any metric against any parameter, with colours, panels and markers for others, and divided by a baseline if wanted.
class ExploreView : public View {
    Q_OBJECT
public:
    explicit ExploreView(StudyDocument& study);

    [[nodiscard]] FigureView* figureView() override { return m_chart; }
    [[nodiscard]] FigureJob figureJob() override;

private:
    LatestTask refresh(const Snapshot& snapshot) override;
    [[nodiscard]] ChartOptions chosenOptions();

    QComboBox* m_experiment;
    QComboBox* m_x;
    QComboBox* m_metric;
    QComboBox* m_colour;
    QComboBox* m_panels;
    QComboBox* m_markers;
    QComboBox* m_baseline;
    FigureView* m_chart;
};

} // namespace benchscope
