#pragma once

#include "ui/views/table_model.h"
#include "ui/views/view.h"

class QComboBox;
class QLineEdit;
class QTableView;

namespace benchscope {

struct ProfileSheet;

/// A point's flame graph, alone or against another's, beside its functions and the cost of one along the sweep.
class ProfileView : public View {
    Q_OBJECT
public:
    explicit ProfileView(StudyDocument& study);

    [[nodiscard]] FigureView* figureView() override;
    [[nodiscard]] FigureJob figureJob() override;

    void choose(const FlameChoice& choice);

private:
    LatestTask refresh(const Snapshot& snapshot) override;
    [[nodiscard]] ChartOptions chosenOptions() const;
    void showSheet(ProfileSheet sheet);
    void searchFor(const QString& text);

    FlameChoice m_choice;
    QComboBox* m_point;
    QComboBox* m_against;
    QLineEdit* m_search;
    FigureView* m_flames;
    FigureView* m_growth;
    TableModel m_functions;
    QTableView* m_table;
    QWidget* m_side = nullptr;
};

} // namespace benchscope
