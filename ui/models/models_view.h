#pragma once

#include "ui/views/view.h"

class QProgressBar;

namespace benchscope {

class BudgetPage;
class ModelPage;

/// What if: the controls of a question beside the cards that answer it. Nothing that it computes goes into the study.
class ModelsView : public View {
    Q_OBJECT
public:
    explicit ModelsView(StudyDocument& study, QWidget* parent = nullptr);

    [[nodiscard]] FigureView* figureView() override { return m_figure; }
    [[nodiscard]] FigureJob figureJob() override;

protected:
    LatestTask refresh(const Snapshot& snapshot) override;

private:
    void showPage(ModelPage* page);

    FigureView* m_figure;
    QProgressBar* m_progress;
    BudgetPage* m_budget;
    ModelPage* m_page = nullptr;
};

} // namespace benchscope
