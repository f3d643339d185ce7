#pragma once

#include "ui/compare/compare_state.h"
#include "ui/views/table_model.h"
#include "ui/views/view.h"

class QBoxLayout;
class QComboBox;
class QPlainTextEdit;
class QTabWidget;
class QTableView;

namespace benchscope {

/// Is B really faster? The verdict over a forest plot of all metrics, beside the points and the settings that differ.
class CompareView : public View {
    Q_OBJECT
public:
    explicit CompareView(StudyDocument& study, QWidget* parent = nullptr);

    [[nodiscard]] FigureView* figureView() override;
    [[nodiscard]] FigureJob figureJob() override;

protected:
    LatestTask refresh(const Snapshot& snapshot) override;

private:
    [[nodiscard]] QBoxLayout* makeChoices();
    [[nodiscard]] QComboBox* makeChoice(const QString& name, QString ComparePicks::* pick);
    void declareDirection(int item);
    void display(CompareState state);
    void followSelection();

    ComparePicks m_picks;
    std::vector<std::vector<qint64>> m_rowRuns;
    TableModel m_verdictRows;
    TableModel m_differenceRows;
    QComboBox* m_experiment;
    QComboBox* m_parameter;
    QComboBox* m_baseline;
    QComboBox* m_metric;
    /// Only for a metric that has no direction of its own.
    QComboBox* m_better;
    FigureView* m_chart;
    FigureView* m_ratios;
    QPlainTextEdit* m_method;
    QTabWidget* m_tables;
    QTableView* m_verdicts;
    QTableView* m_differences;
};

} // namespace benchscope
