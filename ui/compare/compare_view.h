#pragma once

#include "ui/compare/compare_state.h"
#include "ui/views/view.h"

class QBoxLayout;
class QComboBox;
class QPlainTextEdit;
class QTabWidget;
class QTableWidget;

namespace benchscope {

/// Is B really faster? A ratio chart with intervals, the verdicts, and the settings that differ.
class CompareView : public View {
    Q_OBJECT
public:
    explicit CompareView(StudyDocument& study, QWidget* parent = nullptr);

    [[nodiscard]] FigureView* figureView() override { return m_chart; }

protected:
    void refresh(const Snapshot& snapshot) override;

private:
    [[nodiscard]] QBoxLayout* makeChoices();
    [[nodiscard]] QComboBox* addChoice(QBoxLayout* row, const QString& label, QString ComparePicks::* pick);
    void display(CompareState state);
    void followSelection();

    ComparePicks m_picks;
    std::vector<std::vector<qint64>> m_rowRuns;
    QComboBox* m_experiment = nullptr;
    QComboBox* m_parameter = nullptr;
    QComboBox* m_baseline = nullptr;
    QComboBox* m_metric = nullptr;
    FigureView* m_chart;
    QPlainTextEdit* m_answer;
    QTabWidget* m_tables;
    QTableWidget* m_verdicts;
    QTableWidget* m_differences;
};

} // namespace benchscope
